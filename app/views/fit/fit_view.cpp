#include "app/views/fit/fit_view.hpp"
#include <algorithm>
#include "app/base/strings.hpp"
#include "app/canvas/analysis.hpp"
#include "app/canvas/shapes/footprint.hpp"
#include "app/scene/ownership.hpp"
#include "app/scene/reloading.hpp"
#include "app/scene/sprite_pair.hpp"
#include "app/views/fit/hitbox_entries.hpp"
#include "app/views/fit/underlaying.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/widgets.hpp"
#include "core/masks/turning.hpp"

namespace hitlab {
namespace {

std::optional<PixelSize> cell_of(const Scene& scene) {
    if (!scene.underlay) return std::nullopt;
    return sprites_of(scene).sprites[scene.underlay->side].image->size;
}

/// Does the document hold a map or another file's shapes, with no sprite, that are not a hitbox for
/// this sprite?
bool holds_a_level(const Document& document, const Sprite& sprite) {
    const Scene& scene = document.scene();
    if (scene.underlay) return false;
    if (!scene.tile_layers.empty()) return true;
    const bool has_file = document.origin().file || !document.origin().outlines.empty();
    const Box bounds = scene.shapes.bounds();
    return has_file && !is_empty(bounds) &&
           !belongs_on(footprint_of(sprite, Underlay{}.anchor, scene.y_axis).box(), scene.shapes);
}

/// A file does not say whether its frames share one hitbox, but its hitboxes show that.
Frames frames_for(const Scene& opened, Frames before) {
    if (frame_count(opened) < 2 || !has_hitbox(opened.shapes)) return before;
    if (std::ranges::none_of(opened.shapes.entries(), is_frames_own_hitbox)) return Frames::all;
    return before == Frames::all ? Frames::current : before;
}

/// A new document for a sprite that came from a file. Opening it lays the sprite under the shapes.
Work work_for_sprite(const Sprite& sprite) {
    const Scene blank{.epsilon = mouse_epsilon};
    return {.screen = {ViewId::fit,
                       with_sprites(blank, with_sprite(sprites_of(blank), Side::a, sprite))},
            .origin = {.title = sprite.name, .imports = {sprite.file->path}},
            .then = {action::DocumentOpened{}}};
}

}  // namespace

FitView::FitView(const ViewContext& context, const FitState& state)
    : context_(context), options_(state.options), canvas_(context, state.canvas, state.options) {}

void FitView::save(ScreenState& state) const {
    state.edit<FitState>() = {canvas_.state(), options_};
}

Reply FitView::apply(const Action& action) {
    using namespace action;
    if (action.as<std::variant<Press, Exit, Escape, SheetCommand, SetFrame>>()) played_.reset();
    const std::optional<PixelSize> cell = cell_of(context_.document.scene());
    if (Reply reply = canvas_.apply(action)) {
        const bool may_cut = action.as<std::variant<SetCell, SheetCommand, Release>>().has_value();
        if (may_cut && cell != cell_of(context_.document.scene())) refit_after_cut();
        return reply;
    }
    return route(
        action,
        [&](const SetUnderlay& set) {
            set_underlay(context_.document.scene(), set.underlay, Edit::set_underlay);
        },
        [&](Propose wanted) { return propose(wanted.hitbox, Edit::propose); },
        [&](FitToFrames wanted) { return fit_to_frames(wanted.frames); },
        [&](SetOutlineVertices wanted) { return set_outline_vertices(wanted.count); },
        [&](SetPieceVertices wanted) { return set_piece_vertices(wanted.count); },
        [&](const SetOrigin& wanted) { return set_origin(wanted.origin); },
        [&](SetPixelsPerMetre wanted) {
            CopyStyle style = context_.profile.preferences.copy_style;
            style.pixels_per_metre = wanted.pixels;
            EditError error = find_scale_fault(wanted.pixels);
            if (!error) context_.post(SetCopyStyle{style});
            return error;
        },
        [&](FitCommand command) {
            played_ = command == FitCommand::play && !played_ ? std::optional(0.0) : std::nullopt;
            if (command == FitCommand::worst_frame && canvas_.fitting())
                show_frame(canvas_.fitting()->worst().frame);
        },
        [&](Tick tick) { play(tick.seconds); },
        [&](DocumentOpened) {
            options_.frames = frames_for(context_.document.scene(), options_.frames);
        },
        [&](const TakeImages& images) { return take_image(images); },
        [&](const TakeOutline& outline) { return take_outline(outline.scene); },
        [&](Lens lens) {
            const Document& document = context_.document;
            if (context_.shows_stand_in) {
                const Work example{{.scene = document.scene()},
                                   {.title = document.origin().title},
                                   document.is_unsaved(),
                                   false,
                                   {lens}};
                return context_.post(Confirmation{tr("Make this your scene?"),
                                                  tr("The test of P is shown on your own scene. "
                                                     "This example would take its place."),
                                                  tr("Replace my scene"),
                                                  {example}});
            }
            context_.post(ViewId::shapes);
            context_.post(lens);
        });
}

void FitView::update() {
    canvas_.set_options(options_);
    canvas_.update();
}

void FitView::set_underlay(Scene next, std::optional<Underlay> underlay, Edit edit) {
    Scene before = context_.document.scene();
    if (before.underlay && !underlay) taken_away_ = {before.underlay->side, before.y_axis};
    if (!before.underlay && underlay && taken_away_ && has_hitbox(before.shapes)) {
        before.underlay = Underlay{taken_away_->first};
        before.y_axis = taken_away_->second;
    }
    // An example's shapes are no sprite's own, unless they have been given a hitbox since.
    const bool may_belong = !context_.document.origin().example ||
                            (edit == Edit::set_underlay && has_hitbox(before.shapes));
    if (underlay && !before.underlay && !next.draft && context_.document.shows_unedited_example())
        next.shapes = {};
    const ShapeList shapes = next.shapes;
    Underlaid laid = with_underlay(before, std::move(next), underlay, may_belong);
    if (laid.hidden > 0 || shapes.size() != context_.document.scene().shapes.size())
        canvas_.editor().select(std::nullopt);
    if (laid.hidden > 0) context_.post(hidden_shapes_notice(laid.hidden));
    canvas_.editor().commit(std::move(laid.scene), edit);
}

/// The new sprite and all that follows from it are one step of undo. But a level is no place for a
/// sprite, which then opens as a document of its own.
Reply FitView::take_image(const action::TakeImages& images) {
    if (images.sprites.size() != 1) return {};
    if (context_.shows_stand_in) {  // The user's sprite goes in the user's scene.
        context_.post(action::ShowUsersScene{});
        context_.post(images);
        return Reply::done();
    }
    Sprite sprite = images.sprites.front();
    if (!context_.in_lesson && sprite.file && holds_a_level(context_.document, sprite)) {
        context_.post(work_for_sprite(sprite));
        return Reply::done();
    }
    const Scene& scene = context_.document.scene();
    const Underlay underlay = scene.underlay.value_or(Underlay{});
    const Sprite& old = sprites_of(scene).sprites[underlay.side];
    if (old.is_edited)
        context_.post(Notice{tr("This replaced a sprite that you painted. Undo brings it back.")});
    // A file of the same name has been redrawn, so it keeps its cut and its origin.
    replaced_.insert_or_assign(old.name, old);
    if (const auto found = replaced_.find(sprite.name); found != replaced_.end()) {
        const Sprite& known = found->second;
        sprite = {known.name, known.image, known.at, known.pose, false, known.sheet, sprite.file};
        sprite = reloaded(std::move(sprite), images.sprites.front().image);
    }
    if (sprite.name == old.name && !old.is_edited && has_hitbox(scene.shapes))
        context_.post(
            Notice{tr("“{0}” has the same name as before, so it keeps its cut and its hitboxes.",
                      excerpt(sprite.name))});
    set_underlay(with_sprites(scene, with_sprite(sprites_of(scene), underlay.side, sprite)),
                 underlay, Edit::replace_sprite);
    return Reply::done();
}

/// A file that is no hitbox for the sprite, such as a map, is a document of its own.
Reply FitView::take_outline(const Scene& outline) {
    const std::optional<Fitting>& fitting = canvas_.fitting();
    if (context_.in_lesson || !fitting || !outline.tile_layers.empty() ||
        outline.shapes.size() > few_shapes ||
        !belongs_on(fitting->inputs().footprint.box(), outline.shapes))
        return {};
    if (canvas_.add_shapes(outline)) return {};
    context_.post(
        Notice{tr("The file's shapes lie over the sprite, so they have been added to this "
                  "scene. To open the file by itself, undo that and go to Explore.")});
    return Reply::done();
}

EditError FitView::set_origin(Vec2 origin) {
    const Scene& scene = context_.document.scene();
    if (!scene.underlay) return std::nullopt;
    if (!(magnitude(origin) <= max_image_side) || corner_of(pixel_at(origin * 2)) != origin * 2)
        return tr("expected {0}, at most {1} in size", tr("multiples of 0.5"), max_image_side);
    SpritePair pair = sprites_of(scene);
    pair.sprites[scene.underlay->side].pose.origin = origin;
    canvas_.editor().commit(with_shapes_following(scene, with_sprites(scene, pair)),
                            Edit::set_origin);
    return std::nullopt;
}

void FitView::show_frame(int frame) {
    if (const std::optional<Underlay> underlay = context_.document.scene().underlay)
        canvas_.apply(action::SetFrame{underlay->side, 1.0 * frame});
}

/// Frames with no solid pixel are passed over.
void FitView::play(double seconds) {
    constexpr double seconds_per_frame = 0.125;
    const std::optional<Fitting>& fitting = canvas_.fitting();
    if (!fitting || fitting->frame_count() < 2) played_.reset();
    if (!played_) return;
    *played_ += seconds;
    if (*played_ < seconds_per_frame) return;
    played_ = 0;
    const std::vector<int>& frames = fitting->solid_frames();
    const auto next = std::ranges::upper_bound(frames, frame_shown(canvas_.scene()));
    show_frame(next != frames.end() ? *next : frames.front());
}

/// The lenses lead to the test of P in the view A point.
void FitView::add_commands(CommandList& commands) const {
    canvas_.add_commands(commands);
    const bool has_frames = canvas_.fitting() && canvas_.fitting()->frame_count() > 1;
    commands.add({FitCommand::play,
                  CommandGroup::keyboard,
                  played_ ? tr("Pause") : tr("Play the frames"),
                  {plain_key('o')},
                  has_frames,
                  played_.has_value()});
    commands.add({FitCommand::worst_frame,
                  CommandGroup::keyboard,
                  tr("Go to the worst frame"),
                  {plain_key('w')},
                  has_frames});
    add_lens_commands(commands, std::nullopt);
    commands.add({Lens::microscope, CommandGroup::more, tr("Microscope"), {plain_key('z')}});
}

ViewStatus FitView::status() const {
    ViewStatus status = canvas_.status();
    status.playing = played_.has_value();
    return status;
}

SharedExplanation FitView::explanation() const { return canvas_.explanation(); }

const Camera& FitView::camera() const { return canvas_.camera(); }

Text FitView::position_text(Vec2 on_canvas) const { return canvas_.position_text(on_canvas); }

Picture FitView::draw(MarkSheet sheet, PictureStyle style) {
    return canvas_.draw(std::move(sheet), style, {});
}

void FitView::main_controls(Ui& ui) {
    if (!ui.in_lesson) command_button(ui, FileCommand::open, tr("Open a PNG…"));
}

void FitView::tools(Ui& ui, const Box& box) {
    left_pane(ui, "fit panel", box, [&] {
        stand_in_picker(ui, context_, fit_view_type().stand_ins);
        shape_tools(ui, canvas_, scene_panel_);
    });
}

void FitView::control(Ui& ui, Control control) { shape_control(ui, canvas_, control); }

}  // namespace hitlab
