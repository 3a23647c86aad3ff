// A function's grades, as the rest of the program reads any verdict.
#pragma once

#include "app/explain/explanation.hpp"
#include "app/grading/grades.hpp"

namespace hitlab {

class CodeExplanation final : public Explanation {
public:
    /// Until the student has begun, the headline invites them to.
    CodeExplanation(Grades grades, bool is_begun)
        : grades_(std::move(grades)), is_begun_(is_begun) {}

    [[nodiscard]] Headline headline(const Translator& words) const override;
    [[nodiscard]] std::optional<double> measure(MeasureId id) const override;

    [[nodiscard]] const Grades& grades() const { return grades_; }
    [[nodiscard]] bool is_begun() const { return is_begun_; }

private:
    Grades grades_;
    bool is_begun_;
};

/// All that there is to say to the student, a sentence at a time. `failure` is the one to tell of.
std::vector<std::string> remarks_on(const Grades& grades, const Translator& words,
                                    std::size_t failure = 0);

}  // namespace hitlab
