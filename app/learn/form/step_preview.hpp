// What the form shows of a step that is being made: its picture, and its worked-out answer.
#pragma once

#include "app/learn/lesson.hpp"
#include "app/widgets/ui.hpp"

namespace hitlab {

class StepPreview {
public:
    /// Call it before the rest. Typing changes neither picture nor answer, so then it is quick.
    void update(const DraftStep& step, const LessonDraft& draft);

    /// Why the step cannot be done, if it cannot.
    [[nodiscard]] const std::optional<Text>& trouble() const { return trouble_; }
    /// The answer and the reason for it, a sentence each.
    [[nodiscard]] std::vector<std::string> answer(const Translator& words) const;
    /// Null if there is not even a picture.
    [[nodiscard]] const LessonStep* step() const { return step_ ? &*step_ : nullptr; }
    [[nodiscard]] const Situation& situation() const { return situation_; }

    /// Takes up `width`. It draws the picture once it is in sight.
    void show_picture(Ui& ui, double width);

private:
    struct Appearance {
        double width = 0;
        Theme theme{};
        std::string language{};
        bool operator==(const Appearance&) const = default;
    };

    std::optional<DraftStep> of_;  ///< Without its words.
    std::optional<LessonStep> step_;
    Situation situation_;
    std::optional<Text> trouble_;
    Appearance appearance_;
    std::shared_ptr<const Image> image_;
};

}  // namespace hitlab
