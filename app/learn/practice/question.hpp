// Endless questions that can be worked by hand. The library gives each its answer.
#pragma once

#include <array>
#include <cstdint>
#include <variant>
#include <vector>

#include "app/base/text.hpp"
#include "app/explain/many/many_query.hpp"
#include "app/explain/measure_id.hpp"
#include "app/explain/pairs/pair_query.hpp"
#include "app/scene/scene.hpp"

namespace hitlab::practice {

enum class Topic : std::uint8_t {
    circle,
    rectangle,
    rotated_rectangle,
    triangle,
    ray,
    fill,
    distance,
    bits,
    boxes,
    circles,
    circle_box,
    segments,
    separating_axes,
    push,
    sweep,
    grid,
    sweep_and_prune,
    quadtree,
    box_tree,
    hull,
    support,
    gjk,
    epa,
    contact_points
};
inline constexpr Ids<Topic, 24> topic_ids{{"circle",
                                           "rectangle",
                                           "rotated-rectangle",
                                           "triangle",
                                           "ray",
                                           "fill",
                                           "distance",
                                           "bits",
                                           "boxes",
                                           "circles",
                                           "circle-box",
                                           "segments",
                                           "separating-axes",
                                           "push",
                                           "sweep",
                                           "grid",
                                           "sweep-and-prune",
                                           "quadtree",
                                           "box-tree",
                                           "hull",
                                           "support",
                                           "gjk",
                                           "epa",
                                           "contact-points"}};

/// The topics that come when none is asked for. A seed's questions depend on this list, so it never
/// changes.
inline constexpr std::array mixed_topics{
    Topic::circle, Topic::rectangle, Topic::rotated_rectangle, Topic::triangle,
    Topic::ray,    Topic::fill,      Topic::distance,          Topic::bits};

std::vector<Topic> all_topics();

Text name_of(Topic topic);

struct Choices {
    std::vector<Text> options{};
    std::size_t right = 0;
};

/// Has at most one decimal.
struct Number {
    double value = 0;
};

struct NamedPoint {
    Vec2 at;
    Text name;
};

struct Question {
    Topic topic = Topic::circle;

    /// One shape and P, or two shapes, with ε = 0; for bits, no shape and two sprites of one row.
    Scene scene{};

    Text prompt{};  ///< States every number that is needed.
    std::variant<Choices, Number> answer{};
    Text hint{};
    std::vector<Text> solution{};  ///< A sentence for each step.
    bool hides_point = false;      ///< Seeing P, or of two shapes B, would give the answer away.
    std::optional<Vec2> move{};    ///< Of the second shape.
    std::optional<MeasureId> measure{};  ///< What the answer is a value of, if anything.
    std::optional<ManyChoices>
        many{};  ///< If given, the shapes are a crowd, with this broad phase.
    PairMethod method = PairMethod::usual;
    double direction = usual_direction;
    std::vector<NamedPoint> named_points{};    ///< If there are any, they are drawn in place of P.
    std::optional<NamedPoint> answer_arrow{};  ///< It is drawn from the origin, with the answer.
};

/// A crowd of a question is in this field.
inline constexpr Box question_field{{-8, -8}, {8, 8}};

/// The same on every platform.
Question question_for(Topic topic, std::uint64_t seed);

/// The topics in turn. A longer list for the same seed starts with the shorter one.
std::vector<Question> mixed_questions(std::uint64_t seed, std::size_t count,
                                      std::span<const Topic> topics = mixed_topics);

/// How near a typed number has to be.
inline constexpr double margin = 0.005;

/// The right choice, or the number.
Text answer_text(const Question& question);

}  // namespace hitlab::practice
