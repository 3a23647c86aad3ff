// Copying, exporting and pasting shapes.
#include "app/base/utf8.hpp"
#include "app/canvas/shapes/editing.hpp"
#include "app/canvas/shapes/shape_canvas.hpp"
#include "app/canvas/shapes/shape_edits.hpp"
#include "app/explain/test_program.hpp"
#include "app/io/file_error.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/scene/scene_size.hpp"
#include "app/scene/sprite_pair.hpp"

namespace hitlab {

namespace {

/// A copy that would hide its original moves aside, and gets a name of its own.
ShapeList beside_originals(const ShapeList& pasted, const Scene& scene, Vec2 step) {
    constexpr int max_steps = 100;
    std::vector<ListedShape> entries = pasted.entries();
    const auto hides_another = [&] {
        const Box& box = entries.front().named.bounds();
        return std::ranges::any_of(scene.shapes.all(), [&](const SceneShape& other) {
            return magnitude(other.bounds().min - box.min) +
                       magnitude(other.bounds().max - box.max) <
                   magnitude(step) / 100;
        });
    };
    if (!hides_another()) return pasted;
    for (int i = 0; i < max_steps && hides_another(); ++i) {
        for (ListedShape& entry : entries)
            entry.named = {entry.named.name(), moved(entry.named.shape(), step)};
    }
    NameGiver names(scene.shapes);
    for (ListedShape& entry : entries)
        entry.named = {names.next(entry.named.name()), entry.named.shape()};
    return pasted.with_entries(std::move(entries));
}

/// An export is named after its sprite or its document's file, so that a game can hold several.
/// The title is used because it is the file's name even in a document that came through a link.
std::optional<std::string> export_stem(const Document& document, std::optional<Side> underlay) {
    if (underlay)
        return path_text(path_from(sprites_of(document.scene()).sprites[*underlay].name).stem()) +
               "_hitbox";
    const std::filesystem::path file = path_from(document.origin().title.verbatim);
    return file.has_extension() ? std::optional(path_text(file.stem())) : std::nullopt;
}

}  // namespace

/// Which shape is hit or nearest is a part of the answer, so a hidden one needs a selection.
const SceneShape* ShapeCanvas::shape_to_copy() const {
    if (editor_.selected().shapes.size() > 1) return nullptr;
    if (const auto selection = editor_.selection())
        return scene().shapes.is_in_play(*selection) ? &scene().shapes[*selection] : nullptr;
    if (scene().shapes.size() == 1 && scene().shapes.is_in_play(0)) return &scene().shapes[0];
    const std::optional<ShapeResult>& subject = result().subject;
    return subject && !context_.display.is_hidden() ? &subject->shape : nullptr;
}

void ShapeCanvas::copy(CopyCommand what) const {
    const SceneShape* shape = shape_to_copy();
    if (shape == nullptr) return;
    const std::string name = excerpt(shape->name());
    if (what == CopyCommand::shape) {
        const CopyStyle& style = context_.profile.preferences.copy_style;
        ShapeText copied = shape_text(shape->shape(), style);
        context_.post(action::CopyText{std::move(copied.text)});
        const Text done = tr("Copied “{0}” as {1}.", name, name_of(style.notation));
        return context_.post(Notice{copied.loss ? tr("{0} {1}", done, *copied.loss) : done});
    }
    const bool js = what == CopyCommand::js_test;
    context_.post(action::CopyText{test_program(
        shape->shape(), scene().point, js ? Language::js : Language::cpp, context_.words())});
    context_.post(Notice{tr("Copied the test of “{0}” as a {1} program.", name,
                            name_of(js ? Notation::js : Notation::cpp))});
}

/// As a scene file, which keeps all that there is to a shape.
EditError ShapeCanvas::copy_whole() const {
    std::vector<ListedShape> copied;
    for (const std::size_t i : editor_.selected().shapes)
        copied.push_back(
            {scene().shapes.entry(i).named, {.frame = scene().shapes.traits(i).frame}});
    if (const SceneShape* shape = copied.empty() ? shape_to_copy() : nullptr)
        copied.push_back({*shape});
    if (copied.empty()) return tr("nothing is selected");
    context_.post(action::CopyText{
        scene_json({.shapes = ShapeList().with_entries(copied), .y_axis = scene().y_axis})});
    context_.post(Notice{copied.size() == 1 ? tr("Copied “{0}”.", excerpt(copied[0].named.name()))
                                            : tr("Copied {0} shapes.", copied.size())});
    return std::nullopt;
}

EditError ShapeCanvas::export_shapes(ExportTarget target) const {
    const std::optional<std::string> stem = export_stem(context_.document, underlay_side());
    ExportOptions options{stem.value_or(target == ExportTarget::library ? "scene" : "shapes"), 1};
    if (scene().underlay || scene().y_axis == YAxis::down)
        options.pixels_per_metre = context_.profile.preferences.copy_style.pixels_per_metre;
    // The name that is offered must not be that of the map or the drawing that the scene came from.
    if (stem && !underlay_side() && is_drawing(target)) options.stem += "_shapes";
    try {
        const ExportedText file =
            exported(context_.document.scene(), target, options, context_.words());
        context_.post(Export{tr("Export for {0}", std::string(export_target_names[target])),
                             options.stem,
                             {{export_extensions[target], [text = file.text] { return text; }}},
                             file.warning});
        return std::nullopt;
    } catch (const FileError& error) {
        return error.cause();
    }
}

EditError ShapeCanvas::paste(const action::PasteShapes& pasted) {
    Scene from = pasted.scene;
    if (from.shapes.size() == 0) return tr("what was pasted has no area");
    // What belonged to one frame goes to the frame that is showing, and to no frame if there is no
    // sheet.
    std::vector<ListedShape> entries = from.shapes.entries();
    const std::optional<int> first_frame = entries.front().traits.frame;
    if (first_frame && std::ranges::all_of(entries, [&](const ListedShape& entry) {
            return entry.traits.frame == first_frame;
        })) {
        for (ListedShape& entry : entries)
            entry.traits.frame =
                frame_count(scene()) > 1 ? std::optional(frame_shown(scene())) : std::nullopt;
        from.shapes = from.shapes.with_entries(std::move(entries));
    }
    // A reader calls a shape with no name by its kind and 1.
    const SceneShape first = from.shapes.entry(0).named;
    const ShapeKind kind = kind_of(first.shape());
    if (!pasted.has_own_names && from.shapes.size() == 1 &&
        first.name() == std::string(kind_ids[kind]) + " 1")
        from.shapes = from.shapes.with(
            0, {unused_name(scene().shapes, context_.words()(name_of(kind))), first.shape()});
    from.shapes = beside_originals(from.shapes, scene(), step_aside(editor_));
    return add_shapes(from);
}

EditError ShapeCanvas::add_shapes(const Scene& from) {
    Scene next = context_.document.scene();
    if (next.shapes.size() == 0 && from.y_axis == YAxis::down) next.y_axis = YAxis::down;
    return editor_.add_all(std::move(next), from.shapes.entries(), Edit::paste);
}

}  // namespace hitlab
