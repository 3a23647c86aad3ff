// The maker of each topic's questions, and what the makers share.
#pragma once

#include <functional>

#include "app/model/vocabulary.hpp"
#include "app/practice/chance.hpp"
#include "app/practice/question.hpp"
#include "app/text/numbers.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab::practice {

// shape_questions.cpp
Question circle_question(Chance& chance);
Question rectangle_question(Chance& chance);
Question rotated_rectangle_question(Chance& chance);
Question triangle_question(Chance& chance);
Question distance_question(Chance& chance);

// polygon_questions.cpp
Question ray_question(Chance& chance);
Question fill_question(Chance& chance);

// bit_questions.cpp
Question bits_question(Chance& chance);

/// With its scene, and nothing else yet.
Question question_about(const Shape& shape, Vec2 point);

/// Its prompt is the facts, and then the question where P is. Its answer is the library's.
void ask_location(Question& question, const Text& facts);

Choices yes_or_no(bool yes);
Text sentences(const Text& first, const Text& second);
Location any_location(Chance& chance);

using PointTest = std::function<bool(Vec2)>;

/// A whole point in or near the shape's box. It passes the first test, and as many of the others
/// as can be, in their order.
Vec2 point_near(Chance& chance, const Shape& shape, std::initializer_list<PointTest> tests);

/// "A (0, 0), B (6, 0)…", for one ring of a triangle or polygon.
std::string vertex_list(const Shape& shape, std::size_t ring = 0);

/// A negative number is in brackets, fit to follow an operator.
std::string operand(double value);

/// The steps of one kind that the library's test takes.
template <class Kind>
std::vector<Kind> steps_of(const Shape& shape, Vec2 point) {
    Trace trace;
    locate(shape, point, 0, trace);
    std::vector<Kind> steps;
    for (const Trace::Entry& entry : trace.steps()) {
        if (const auto* step = std::get_if<Kind>(&entry.step)) steps.push_back(*step);
    }
    return steps;
}

}  // namespace hitlab::practice
