// Are a step's words still true of the picture? They were written for the picture that the step
// sets up, and the user may drag anything in it.
#pragma once

#include "app/learn/lesson.hpp"

namespace hitlab {

enum class PictureChange : std::uint8_t {
    none,
    query,   ///< P, ε, a rule, the place of B or a setting of the drone is different.
    subject  ///< A shape, a sprite or the mistake is different.
};

/// Do the two give the same value for every measure?
bool have_same_measures(const Situation& a, const Situation& b);

/// The picture on the screen, compared with the one that the step set up.
struct StepPicture {
    Situation asked{};  ///< What the step's text and its question are about.
    Situation now{};
    PictureChange change = PictureChange::none;
    bool fits_words = true;  ///< The step's own sentences and marks are true of it.
};

/// A picture that moves by itself, such as a drone in flight, changes without being touched.
enum class Liveliness : std::uint8_t { still, moving };

/// A step's picture as it was set up.
class StartingPicture {
public:
    StartingPicture() = default;
    StartingPicture(const LessonStep& step, Situation situation, Liveliness liveliness);

    /// `step` is the one that it was made from.
    [[nodiscard]] StepPicture compared(const LessonStep& step, const Scene& scene,
                                       const Situation& now) const;

private:
    Situation situation_;
    Liveliness liveliness_ = Liveliness::still;
    bool subject_may_change_ = false;  ///< The step's own solution changes it.
};

}  // namespace hitlab
