#include "app/workbench/workbench.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "app/editor/shape_edits.hpp"

namespace hitlab {
namespace {

constexpr double zoom_notch = 1.5;

bool Layers::* layer_of(Command command) {
    switch (command) {
        case Command::toggle_grid: return &Layers::grid;
        case Command::toggle_boxes: return &Layers::boxes;
        case Command::toggle_ray: return &Layers::ray;
        case Command::toggle_construction: return &Layers::construction;
        case Command::toggle_band: return &Layers::band;
        case Command::toggle_field: return &Layers::field;
        default: return nullptr;
    }
}

template <class Enum>
void flip(Enum& value, Enum one, Enum other) {
    value = value == one ? other : one;
}

}  // namespace

Workbench::Workbench(Words words, std::optional<Document> document)
    : words_(std::move(words)),
      keeper_(document ? *document : example_document(0, words_)),
      editor_(keeper_.document().saved),
      findings_(examine(scene(), editor_.selection())) {
    if (document && document->greeting) notice_ = {*document->greeting};
}

void Workbench::apply(const Action& action) {
    const std::optional<std::size_t> selection = editor_.selection();
    const std::optional<Notice> earlier = std::exchange(notice_, std::nullopt);
    if (const Objection objection = perform(action)) {
        notice_ = {tr("Not changed: {0}.", *objection), Notice::Tone::objection};
    }
    const bool changed = scene() != findings_.scene;
    if (!notice_ && !changed && !std::holds_alternative<action::DismissNotice>(action))
        notice_ = earlier;
    if (scene().shapes == findings_.scene.shapes && scene().point != findings_.scene.point) {
        point_was_moved_ = true;
    }
    if (changed || selection != editor_.selection())
        findings_ = examine(scene(), editor_.selection());
}

Objection Workbench::perform(const Action& action) {
    using namespace action;
    const Scene& settled = editor_.history().scene();
    const auto act = Overloaded{
        [&](Command command) { return is_enabled(command) ? perform(command) : std::nullopt; },
        [&](const Press& a) { editor_.press(a.pointer); },
        [&](const PressToPan& a) { editor_.press_to_pan(a.at); },
        [&](const DoubleClick& a) { return editor_.double_click(a.pointer); },
        [&](const Move& a) { editor_.move(a.pointer); },
        [&](Release) { return editor_.release(); },
        [&](Leave) { editor_.leave(); },
        [&](CancelDrag) { editor_.cancel(); },
        [&](const Resize& a) { editor_.resize(a.canvas_size); },
        [&](const Zoom& a) { editor_.zoom(a.factor, a.anchor); },
        [&](const Pan& a) { editor_.pan(a.offset); },
        [&](const Nudge& a) { return editor_.nudge(a.heading, a.stride); },
        [&](const Select& a) { editor_.select(a.shape, a.focus); },
        [&](const SetPoint& a) { return editor_.set_point(a.point); },
        [&](SetEpsilon a) { return editor_.set_epsilon(a.epsilon); },
        [&](SetRule a) { editor_.set_rule(a.rule); },
        [&](AddShape a) { return editor_.add(unused_name(words_(name_of(a.kind))), a.kind); },
        [&](const Replace& a) { return editor_.replace(a.index, a.shape, a.edit); },
        [&](const Rename& a) { return editor_.rename(a.index, a.name); },
        [&](const Mistype& a) { return Objection(tr("“{0}” is not a number", excerpt(a.text))); },
        [&](OpenExample a) {
            return follow(keeper_.open(example_document(a.index, words_), settled));
        },
        [&](const OpenFiles& a) { return follow(keeper_.open(a.paths, settled)); },
        [&](const SaveTo& a) { return follow(keeper_.save_to(a.path, settled)); },
        [&](Answer a) { return follow(keeper_.answer(a, settled)); },
        [&](DismissNotice) {}};
    return std::visit(
        [&](const auto& alternative) -> Objection {
            if constexpr (std::is_void_v<decltype(act(alternative))>) {
                act(alternative);
                return std::nullopt;
            } else {
                return act(alternative);
            }
        },
        action);
}

Objection Workbench::perform(Command command) {
    using enum Command;
    const Scene& settled = editor_.history().scene();
    const std::size_t subject = findings_.subject ? findings_.subject->index : 0;
    switch (command) {
        case new_scene: return follow(keeper_.open(blank_document(), settled));
        case open: keeper_.show(Dialog::open_file); break;
        case save: return follow(keeper_.save(settled));
        case save_as: keeper_.show(Dialog::save_file); break;
        case quit: return follow(keeper_.quit(settled));
        case help: keeper_.show(Dialog::help); break;
        case undo: editor_.undo(); break;
        case redo: editor_.redo(); break;
        case draw_polygon:
            editor_.start_draft({.name = unused_name(words_(name_of(ShapeKind::polygon)))});
            break;
        case cut_hole: editor_.start_draft({.hole_in = editor_.selection()}); break;
        case finish: return editor_.finish_draft();
        case escape: editor_.escape(); break;
        case duplicate: return editor_.duplicate(unused_name(scene().shapes[subject].name()));
        case remove: return editor_.remove();
        case remove_shape: editor_.remove_shape(); break;
        case insert_vertex: return editor_.insert_vertex();
        case reverse_ring: return editor_.reverse_ring();
        case next_handle: editor_.cycle_focus(Way::forward, subject); break;
        case previous_handle: editor_.cycle_focus(Way::back, subject); break;
        case zoom_in:
        case zoom_out: {
            // About P while it is in view, since that is what the user is looking at.
            const Camera& camera = editor_.camera();
            const Vec2 anchor = holds(camera.view(), scene().point) ? scene().point : camera.center;
            editor_.zoom(command == zoom_in ? zoom_notch : 1 / zoom_notch, anchor);
            break;
        }
        case fit: editor_.fit(); break;
        case toggle_snapping: flip(preferences_.snapping, Snapping::on, Snapping::off); break;
        case toggle_working: preferences_.working = !preferences_.working; break;
        case toggle_theme: flip(preferences_.theme, Theme::light, Theme::dark); break;
        case next_language: change_language(); break;
        default: preferences_.layers.*layer_of(command) = !is_on(command); break;
    }
    return std::nullopt;
}

Objection Workbench::follow(Outcome outcome) {
    const Document& document = keeper_.document();
    if (outcome == Outcome::quit) quit_ = true;
    if (outcome == Outcome::saved) notice_ = {tr("Saved {0}.", document.title)};
    if (outcome == Outcome::opened) {
        editor_ = Editor(document.saved, editor_.camera().size);
        if (document.greeting) notice_ = {*document.greeting};
    }
    return std::nullopt;
}

void Workbench::change_language() {
    const std::vector<std::string> codes = languages();
    const auto next = std::ranges::find(codes, words_.language()) + 1;
    words_ = Words(next == codes.end() ? codes.front() : *next);

    // The names in an example that has not been edited are ours, so they change too.
    const Document& document = keeper_.document();
    if (!document.example) return;
    const ShapeList before = document.saved.shapes;
    keeper_.open(example_document(*document.example, words_), document.saved);
    editor_.relabel(before, keeper_.document().saved.shapes);
}

/// "circle 2", for a stem of "circle" or "circle 1".
std::string Workbench::unused_name(const std::string& stem) const {
    std::set<std::string_view> names;
    for (const SceneShape& shape : scene().shapes.all()) names.insert(shape.name());
    const std::size_t last = stem.find_last_not_of("0123456789");
    const std::string base =
        last != std::string::npos && stem[last] == ' ' ? stem.substr(0, last) : stem;
    for (int number = names.contains(base) ? 2 : 1;; ++number) {
        std::string name = base + " " + std::to_string(number);
        if (!names.contains(name)) return name;
    }
}

bool Workbench::is_unsaved() const {
    return has_unsaved_changes(keeper_.document(), editor_.history().scene());
}

bool Workbench::is_enabled(Command command) const {
    const std::optional<std::size_t> selection = editor_.selection();
    const Shape* shape =
        selection && !editor_.draft() ? &scene().shapes[*selection].shape() : nullptr;
    switch (command) {
        case Command::undo:
            return editor_.history().undoable() || editor_.draft() || editor_.is_pressed();
        case Command::redo: return editor_.history().redoable().has_value();
        case Command::finish: return editor_.draft().has_value();
        case Command::next_handle:
        case Command::previous_handle: return !editor_.draft();
        case Command::duplicate:
        case Command::remove_shape: return shape != nullptr;
        case Command::insert_vertex:
        case Command::cut_hole: return shape != nullptr && kind_of(*shape) != ShapeKind::circle;
        case Command::reverse_ring:
            return shape != nullptr &&
                   !ring_at(*shape, editor_.focus().value_or(Handle{}).vertex).empty();
        default: return true;
    }
}

bool Workbench::is_on(Command command) const {
    if (const auto layer = layer_of(command)) return preferences_.layers.*layer;
    if (command == Command::toggle_snapping) return preferences_.snapping == Snapping::on;
    if (command == Command::draw_polygon) return editor_.draft() && !editor_.draft()->hole_in;
    return false;
}

}  // namespace hitlab
