// A lesson, as its file describes it.
#pragma once

#include "app/canvas/view.hpp"
#include "app/learn/annotation.hpp"
#include "app/learn/measure.hpp"

namespace hitlab {

struct Choice {
    Phrase text{};
    Phrase why{};                     ///< The reason that is shown to whoever picks it.
    std::vector<Annotation> marks{};  ///< They are drawn with that reason.
};

/// Its answer is a measure's value, or else a fixed one: a number, or the place of a choice.
struct Prediction {
    const Measure* measure = nullptr;
    double fixed = 0;
    std::vector<Choice> choices{};
    std::vector<double> among{};
    std::optional<double> within{};
    /// What a fixed answer is a value of, if anything, so that a wrong one can be given its reason.
    const Measure* about = nullptr;
};

struct Condition {
    const Measure* measure = nullptr;
    double min = 0;
    double max = 0;
};

struct Goal {
    std::vector<Condition> conditions{};
    ScreenState solution{};
};

struct Section {
    Phrase title{};
    std::string minutes{};
};

struct LessonStep {
    std::string id{};
    bool has_own_id = true;  ///< If not, the id is its number, which changes when steps are moved.
    Fingerprint fingerprint{};  ///< It is empty in a built-in lesson.
    std::optional<Section> section{};
    Phrase title{};
    Phrase text{};
    ScreenState setup{};

    ViewId named_view = usual_view;  ///< As its file has it. A view's own keys may lead to another.
    bool walk = false;
    /// Its words stay true wherever P or B goes, so its question follows the picture.
    bool is_live = false;
    /// Its words stay true whatever is dragged, even a vertex.
    bool is_free = false;
    Law law = nullptr;
    std::string listing{};
    Phrase say{};  ///< For the teacher, on the printable sheet.
    std::vector<Control> controls{};
    std::variant<std::monostate, Prediction, Goal> task{};
    Phrase prompt{};
    Phrase hint{};
    Phrase explanation{};
    std::vector<Annotation> marks{};
    bool hatches = true;  ///< Where its mistake is wrong, once that gives nothing away.
    bool shows_card =
        false;  ///< With the panels omitted, the precise test's card stands by the text.

    [[nodiscard]] bool sets_code() const {
        return type_of(setup.view).has_editor() && std::holds_alternative<Goal>(task);
    }
    [[nodiscard]] bool has_task() const { return task.index() > 0; }
};

struct Lesson {
    std::string id{};
    Phrase title{};
    Phrase summary{};
    bool presenting = false;
    std::map<std::string, Phrase> names{};
    std::vector<LessonStep> steps{};
    std::string source{};    ///< The text of a teacher's file, for a link to carry.
    std::string edition{};   ///< It changes with any change to that text.
    bool has_own_id = true;  ///< If not, the id is the file's name.
    bool is_assignment = false;
    Phrase part{};  ///< The heading of a part of the path, if it is the first lesson of one.
    Phrase part_summary{};
    bool is_side_trip = false;         ///< The path goes on without it.
    std::vector<std::string> needs{};  ///< The ids of the built-in lessons that it stands on.
    Phrase aims{};
    Phrase background{};  ///< What students need to know first.
    std::string cover{};  ///< The id of the step whose picture stands for it on the path.

    [[nodiscard]] bool is_built_in() const { return source.empty(); }
};

/// Is this the id of a lesson that has none of its own?
inline bool is_name_of_file_or_link(std::string_view id) {
    return id.starts_with("link-") || id.ends_with(".json");
}

/// The step that is added at the end of an assignment.
inline constexpr std::string_view hand_in_id = "hand-in";

/// A button to answer with.
struct Option {
    double value = 0;
    Phrase label{};
};

/// None where a number has to be typed.
std::vector<Option> options_of(const Prediction& prediction, const Situation& situation);

Value right_answer(const Prediction& prediction, const Situation& situation);
bool accepts(const Prediction& prediction, const Situation& situation, double given);
std::string answer_text(const Prediction& prediction, const Situation& situation,
                        const Translator& words);

bool is_met(const Goal& goal, const Situation& situation);

/// With the lesson's names for them in one language.
ShapeList renamed(const ShapeList& shapes, const Lesson& lesson, const Translator& words);

/// For shapes that have their names in one language already.
ShapeList renamed(const ShapeList& shapes, const Lesson& lesson, const Translator& from,
                  const Translator& to);

}  // namespace hitlab
