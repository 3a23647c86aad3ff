// A function's grades, as the rest of the program reads any verdict.
#pragma once

#include "app/explain/explanation.hpp"
#include "app/grading/grades.hpp"

namespace hitlab {

class CodeExplanation final : public Explanation {
public:
    explicit CodeExplanation(Grades grades) : grades_(std::move(grades)) {}

    [[nodiscard]] Headline headline(const Translator& words) const override;
    [[nodiscard]] std::optional<double> measure(MeasureId id) const override;

    [[nodiscard]] const Grades& grades() const { return grades_; }

private:
    Grades grades_;
};

/// All that there is to say to the student, a sentence at a time. `failure` is the one to tell of.
std::vector<std::string> remarks_on(const Grades& grades, const Translator& words,
                                    std::size_t failure = 0);

}  // namespace hitlab
