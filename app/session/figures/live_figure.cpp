#include "app/session/figures/live_figure.hpp"

#include <algorithm>
#include <cmath>

#include "app/render/figure/figure.hpp"
#include "app/session/description.hpp"

namespace hitlab {

LiveFigure::LiveFigure(ScreenState start, Translator words, Vec2 size)
    : start_(std::move(start)),
      profile_{std::move(words), {.reduced_motion = true}},
      size_(size),
      measure_(figure_measure()) {
    reset();
}

void LiveFigure::reset() {
    workspace_ = std::make_unique<Workspace>(WorkspaceContext{profile_, unheard_}, Work{start_},
                                             size_, Owner::lesson);
    profile_.words.set_y_axis(workspace_->view().camera().y_axis);
    if (status().playing) toggle_running();
    if (has_second_picture()) apply(action::Resize{canvas_size()});
}

void LiveFigure::apply(const Action& action) {
    workspace_->apply(action);
    unheard_.clear();
}

/// A figure can show a second picture beside the first only if that picture is made of marks alone.
/// The views of two shapes are the only ones whose second picture is made that way.
bool LiveFigure::has_second_picture() const {
    return workspace_->view_type().lessons.moves_b &&
           status().second_canvas == SecondCanvas::beside;
}

Vec2 LiveFigure::canvas_size() const {
    return has_second_picture() ? Vec2{std::floor(size_.x / 2), size_.y} : size_;
}

void LiveFigure::resize(Vec2 size) {
    if (std::exchange(size_, size) != size) apply(action::Resize{canvas_size()});
}

/// A figure cannot be panned, so nothing may be dragged out of it.
Pointer LiveFigure::pointer_at(Vec2 at) const {
    constexpr double margin = 6;
    const Vec2 within{std::max(std::min(at.x, canvas_size().x - margin), margin),
                      std::max(std::min(at.y, size_.y - margin), margin)};
    return {.at = workspace_->view().camera().to_world(within),
            .reach = pointer_kind_ == PointerKind::finger ? finger_reach : 1};
}

/// A shape may fill most of a figure, and a finger that lands on it is usually scrolling. So of
/// whole shapes a finger moves only B.
bool LiveFigure::is_meant_for_a_finger(Vec2 at) const {
    const ViewType& type = workspace_->view_type();
    if (type.content == ViewContent::sprites || std::ranges::any_of(markers_, [&](Vec2 marker) {
            return length(marker - at) <= grab_radius * finger_reach;
        }))
        return true;
    const Scene* scene = status().scene;
    if (!type.lessons.moves_b && type.lessons.movable == nullptr) return false;
    if (scene == nullptr) return type.lessons.movable != nullptr;
    return scene->shapes.size() > 0 && in_range(pointer_at(at).at) &&
           (!contains(scene->shapes[0].shape(), pointer_at(at).at) ||
            (scene->shapes.size() > 1 && contains(scene->shapes[1].shape(), pointer_at(at).at)));
}

bool LiveFigure::hover(Vec2 at, PointerKind kind) {
    if (at.x > canvas_size().x) return false;
    pointer_kind_ = kind;
    apply(action::Move{pointer_at(at)});
    const ViewStatus now = status();
    if (now.hold == Hold::presses) return kind != PointerKind::finger || now.playing;
    return now.cursor != Cursor::arrow &&
           (kind != PointerKind::finger || is_meant_for_a_finger(at));
}

bool LiveFigure::press(Vec2 at, PointerKind kind) {
    const bool takes_hold = hover(at, kind);
    takes_hold ? apply(action::Press{pointer_at(at)}) : apply(action::Leave{});
    return takes_hold;
}

void LiveFigure::drag(Vec2 at) { apply(action::Move{pointer_at(at)}); }

/// Nothing stays selected, so the arrow keys always move the same thing.
void LiveFigure::release() {
    apply(action::Release{});
    apply(action::Escape{});
    apply(action::Escape{});
    apply(action::Leave{});
}

void LiveFigure::cancel() {
    apply(action::CancelDrag{});
    apply(action::Leave{});
}

void LiveFigure::nudge(Vec2 heading, Stride stride) {
    apply(action::Nudge{heading, stride});
    apply(action::LetGo{heading.x < 0 ? Key::left : Key::right});
}

std::size_t LiveFigure::step_count() const {
    return status().step() ? workspace_->view().explanation()->step_count() : 0;
}

double LiveFigure::duration() const {
    if (const std::optional<Moment>& chosen = workspace_->display().moment)
        return chosen->animation->seconds;
    return step_count() > 1 ? std::min(1.2 * static_cast<double>(step_count()), 30.0) : 0;
}

double LiveFigure::moment() const {
    if (const std::optional<Moment>& chosen = workspace_->display().moment) return chosen->t;
    return step_count() > 1 ? static_cast<double>(status().step().value_or(0)) /
                                  static_cast<double>(step_count() - 1)
                            : 1;
}

void LiveFigure::seek(double t) {
    if (std::isnan(t) || t < 0 || t > 1) return;
    apply(action::ShowMoment{t});
    if (step_count() > 1)
        apply(action::GoToStep{
            static_cast<std::size_t>(std::lround(t * static_cast<double>(step_count() - 1)))});
}

std::optional<Action> LiveFigure::run_command() const {
    CommandList commands;
    workspace_->view().add_commands(commands);
    const std::optional<Action> action = commands.action_for(plain_key(' '));
    return action && !action->as<StepCommand>() ? action : std::nullopt;
}

void LiveFigure::toggle_running() {
    if (const std::optional<Action> command = run_command()) apply(*command);
}

void LiveFigure::tick(double seconds) { apply(action::Tick{seconds}); }

Situation LiveFigure::situation() const {
    return {workspace_->view().explanation(), status().mistake()};
}

std::optional<Statement> LiveFigure::statement(Law law) const {
    const SharedExplanation explanation = workspace_->view().explanation();
    if (law == nullptr || !explanation) return std::nullopt;
    return statement_at(law, *explanation, workspace_->display().moment_for(*explanation), words());
}

/// A figure has no banner, so the verdict's word comes last.
std::string LiveFigure::description() const {
    const SharedExplanation explanation = workspace_->view().explanation();
    const std::string text = describe_picture(*workspace_, words());
    return explanation && !workspace_->display().is_hidden() && !status().playing
               ? text + " " + explanation->headline(words()).word + "."
               : text;
}

std::string LiveFigure::svg(Medium medium) {
    View& view = workspace_->view();
    Picture picture = view.draw(MarkSheet(view.camera(), measure_), {medium, Detail::draft});
    markers_.clear();
    for (const Mark& mark : picture.marks) {
        if (const auto* marker = std::get_if<Marker>(&mark)) markers_.push_back(marker->at);
    }
    for (const Picture& second :
         has_second_picture() ? view.side_figures() : std::vector<Picture>())
        picture = side_by_side(std::move(picture), second);
    return figure_svg(picture, {.palette = Palette::from_page},
                      medium == Medium::figure ? description() : "");
}

}  // namespace hitlab
