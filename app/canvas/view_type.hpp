// A view's row in the list of views. It says all that the rest of the program needs to know of a
// view without making one, so no other code asks which view it has.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/canvas/analysis.hpp"
#include "app/canvas/view.hpp"
#include "app/canvas/viewport.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/scene/examples.hpp"

namespace hitlab {

/// All that a question can be about.
struct Situation {
    SharedExplanation explanation{};
    std::optional<Mistake> mistake{};
};

/// The parts of a view's state that a lesson or a link can set. A view may lack any of them.
struct ViewParts {
    std::optional<Framing>* framing = nullptr;
    Box* area = nullptr;  ///< What is kept in view, besides the shapes.
    AnalysisState* analysis = nullptr;
};

/// What a student would move to meet a goal.
struct Movable {
    Vec2 start;
    Box area;                                      ///< Where a solution is looked for.
    std::function<std::string(Vec2)> solution_at;  ///< As the "solution" of a lesson file's step.
    double finest_step = 0;
    Text description{};  ///< "a move by (3, 0)"
};

/// What lessons need of a view. A view leaves out what it has no use for.
struct ViewInLessons {
    Keys keys{};  ///< The keys of a lesson's step that are this view's own.
    void (*read_keys)(const Json& step, ScreenState& state) = nullptr;  ///< Throws FileError.
    ViewParts (*parts)(ScreenState& state) = nullptr;
    SharedExplanation (*explanation)(const ScreenState& state) = nullptr;
    std::optional<Movable> (*movable)(const ScreenState& state) = nullptr;  ///< Otherwise it is P.
    std::size_t (*extra_shapes)(const ScreenState& state) = nullptr;        ///< Those in no scene.
    bool moves_b = false;              ///< The student tries things out by moving the second shape.
    std::optional<ViewId> steps_in{};  ///< The view that shows this one's steps and mistakes.
    std::optional<ViewId> carried_as{};  ///< The next step's view, if this one holds for one step.
};

/// A stand-in is a scene of the view's own. It is shown while the user's scene does not suit the
/// view, so that a visit never has to change that scene.
struct StandIns {
    bool (*suits)(const Document& users) = nullptr;
    /// The first is shown until another is chosen.
    std::vector<Example> (*examples)(const Scene& users, const Translator& words) = nullptr;
};

/// What fills the window.
enum class ViewBody : std::uint8_t { picture, editor, page };

/// The part of the document that the picture is of.
enum class ViewContent : std::uint8_t { none, shapes, sprites };

struct ViewType {
    ViewId id{};
    Text label{};
    std::vector<KeyPress> shortcuts{};
    MainPlace place = MainPlace::explore;
    Text shared_tab{};          ///< The name of its tab, if it shares that with other views.
    std::string_view lesson{};  ///< The id of the lesson that a newcomer is pointed to.
    ViewBody body = ViewBody::picture;
    ViewContent content = ViewContent::none;
    ViewId saved_as{};  ///< The view that a scene opens in if it is saved from this one.
    bool stays_on_opening = false;  ///< It shows any file of shapes that is opened from it.
    /// Changes files that are imported straight into this view, before they become a document.
    void (*prepare_import)(Work& work) = nullptr;
    StandIns stand_ins{};
    ViewInLessons lessons{};

    // view_type() fills these in.
    std::unique_ptr<View> (*make)(const ViewContext& context, const ScreenState& state) = nullptr;
    std::string (*write)(const ScreenState& state) = nullptr;
    /// It is given the parts of all the views, by their ids. Throws FileError.
    void (*read)(const Json& parts, ScreenState& state) = nullptr;
    /// Copies what should outlast the document, such as the lens.
    void (*carry_over)(const ScreenState& from, ScreenState& to) = nullptr;

    [[nodiscard]] const Text& tab() const { return shared_tab.empty() ? label : shared_tab; }
    [[nodiscard]] bool shares_tab_with(const ViewType& other) const {
        return tab().english == other.tab().english;
    }
    [[nodiscard]] bool has_canvas() const { return body != ViewBody::page; }
    [[nodiscard]] bool has_editor() const { return body == ViewBody::editor; }
};

/// For a view whose part of the state has json(), from_json() and for_another_document().
template <class Concrete, class Part>
ViewType view_type(ViewType row) {
    row.id = Part::view;
    row.make = [](const ViewContext& context, const ScreenState& state) -> std::unique_ptr<View> {
        return std::make_unique<Concrete>(context, state.part<Part>());
    };
    row.write = [](const ScreenState& state) { return state.part<Part>().json(); };
    row.read = [](const Json& parts, ScreenState& state) {
        if (const auto own = parts.find(view_ids[Part::view]))
            state.edit<Part>() = Part::from_json(*own);
    };
    row.carry_over = [](const ScreenState& from, ScreenState& to) {
        to.edit<Part>() = from.part<Part>().for_another_document();
    };
    return row;
}

/// The shapes, with some room round them.
inline Box area_round(const ShapeList& shapes) {
    const Box bounds = shapes.bounds();
    return is_empty(bounds) ? bounds : grown(bounds, magnitude(size_of(bounds)) / 4);
}

/// {"key": [x, y]}
inline std::string setting(std::string_view key, Vec2 value) {
    return ObjectText().add(key, json_of(value)).text();
}

}  // namespace hitlab
