#include "app/learn/form/step_preview.hpp"

#include "app/explain/headline.hpp"
#include "app/learn/class_sheet.hpp"
#include "app/learn/form/draft_lesson.hpp"
#include "app/learn/view_list.hpp"
#include "app/render/figure/figure.hpp"
#include "app/widgets/picture_widget.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

constexpr Vec2 preview_canvas{360, 240};

DraftStep without_words(DraftStep step) {
    step.question = step.title = "?";
    step.text = step.explanation = step.hint = "";
    if (std::holds_alternative<DraftChoices>(step.task)) step.task = {};
    return step;
}

LessonStep read_alone(const DraftStep& step, const LessonDraft& draft) {
    const LessonDraft alone{draft.id, "?", false, {step}, draft.original, draft.language};
    return lesson_from(alone)->steps.front();
}

}  // namespace

void StepPreview::update(const DraftStep& step, const LessonDraft& draft) {
    DraftStep bare = without_words(step);
    if (of_ == bare) return;
    *this = {};
    of_ = bare;
    // A step whose question cannot be asked still has its picture.
    for (int tries = 0; tries < 2 && !step_; ++tries, bare.task = {}) {
        try {
            step_ = read_alone(bare, draft);
            situation_ = situation_of(step_->setup);
        } catch (const FileError& error) {
            const Text& cause = error.cause();  // After the number of the step, which is 1.
            if (!trouble_) trouble_ = cause.arguments.size() == 2 ? cause.arguments[1] : cause;
        }
    }
}

std::vector<std::string> StepPreview::answer(const Translator& words) const {
    if (!step_) return {};
    if (step_->sets_code()) return {words(tr("hitlab runs the student's function to mark it."))};
    if (const auto* goal = std::get_if<Goal>(&step_->task))
        return {words(tr("One solution: {0}", solution_text(step_->setup, goal->solution)))};
    std::vector<std::string> sentences;
    if (const auto* prediction = std::get_if<Prediction>(&step_->task))
        sentences.push_back(words(tr("Answer: {0}", answer_text(*prediction, situation_, words))));
    if (std::holds_alternative<DraftPractice>(of_->task)) {
        sentences.insert(sentences.begin(), words(tr("First question: {0}",
                                                     filled(step_->prompt, situation_, words))));
    } else if (situation_.explanation) {
        Translator upright = words;
        upright.set_y_axis(step_->setup.scene.y_axis);
        const Headline headline = situation_.explanation->headline(upright);
        const auto* asked = std::get_if<Prediction>(&step_->task);
        sentences.push_back(
            asked != nullptr && asked->measure == &measure_of(MeasureId::distance)
                ? reason_for(*asked->measure, *situation_.explanation, upright)
                : words(tr("hitlab finds: {0}. {1}", headline.word, headline.sentence)));
    }
    return sentences;
}

void StepPreview::show_picture(Ui& ui, double width) {
    const Box box = place({width, std::round(width * preview_canvas.y / preview_canvas.x)});
    ui.record(
        {.role = WidgetRole::canvas, .name = ui.words(tr("The step's picture")), .place = box});
    if (!step_ || !ImGui::IsItemVisible()) return;
    const Appearance wanted{width, ui.theme, ui.words.language()};
    if (std::exchange(appearance_, wanted) != wanted)
        image_ = std::make_shared<const Image>(
            figure_image(picture_of(step_->setup, preview_canvas, ui.words),
                         {ui.theme, width / preview_canvas.x}));
    show_image(ui, image_, box);
    ui.outline(box, Role::rule, 6);
}

}  // namespace hitlab
