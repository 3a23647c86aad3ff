// The workbench's actions and commands in the comparison of masks and in the swarm.
#include "app/sprites/gallery.hpp"
#include "app/workbench/workbench.hpp"

namespace hitlab {
namespace {

std::optional<Tool> tool_of(MaskCommand command) {
    switch (command) {
        case MaskCommand::move_tool: return Tool::move;
        case MaskCommand::paint_tool: return Tool::paint;
        case MaskCommand::erase_tool: return Tool::erase;
        case MaskCommand::probe_tool: return Tool::probe;
        default: return std::nullopt;
    }
}

}  // namespace

void Workbench::perform(MaskCommand command) {
    using enum MaskCommand;

    switch (command) {
        case move_tool:
        case paint_tool:
        case erase_tool:
        case probe_tool:
            sprites_.apply(action::SetTool{tool_of(command).value_or(Tool::move)});
            break;
        case flip_x: sprites_.apply(action::FlipSprite{Flip::x}); break;
        case flip_y: sprites_.apply(action::FlipSprite{Flip::y}); break;
        case other_sprite: sprites_.apply(action::SelectSprite{other(sprites_.selected())}); break;
    }
}

bool Workbench::is_chosen(MaskCommand command) const { return tool_of(command) == sprites_.tool(); }

void Workbench::perform(SwarmCommand command) {
    swarm_.set_playing(command == SwarmCommand::play && !swarm_.is_playing());
    if (command == SwarmCommand::step) swarm_.step();
}

Objection Workbench::make_sprite_from_shape(int pixels) {
    const std::optional<ShapeFindings>& subject = findings_.subject;
    const std::optional<Sprite> sprite =
        subject ? sprite_of(subject->shape.name(), subject->shape.shape(), pixels) : std::nullopt;
    if (!sprite) return tr("the shape has no size to make a mask of");
    return sprites_.apply(action::SetSprite{sprites_.selected(), *sprite});
}

Objection Workbench::set_swarm_count(double count) {
    if (!(count >= fewest_in_swarm) || count > most_in_swarm)
        return tr("a swarm has from {0} to {1} sprites", fewest_in_swarm, most_in_swarm);
    const auto whole = static_cast<int>(std::round(count));
    if (whole != std::ssize(swarm_.sprites())) swarm_.set_count(whole);
    return std::nullopt;
}

bool Workbench::shows_offset_map() const {
    return view_ == View::masks && reveal_ == Reveal::shown && !is_on(GameCommand::pick_frame) &&
           (is_on(Layer::offset_map) || mistake());
}

/// The rows are the right test's, so they make way for a mistake.
bool Workbench::shows_bits() const {
    return view_ == View::masks && is_on(Layer::bits) && !mistake() &&
           !is_on(GameCommand::pick_frame);
}

void Workbench::fit_beside_map() {
    sprites_.keep_clear({shows_offset_map() ? offset_map_margin : bit_strip_margin,
                         mistake() ? 0 : bit_strip_height});
}

/// One image takes the place of the sprite that it is dropped on, else of the selected one.
void Workbench::open_images(std::span<const std::filesystem::path> paths) {
    const Side side =
        view_ == View::masks ? sprites_.hovered().value_or(sprites_.selected()) : Side::a;
    if (const auto pair = keeper_.open_images(paths, sprites_.history().state(), side)) {
        show(View::masks);
        sprites_.replace(*pair);
    }
}

}  // namespace hitlab
