#include "app/grading/values.hpp"

#include <cmath>

#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {

namespace {

using Pieces = std::vector<ValuePiece>;

Pieces spread_out(Vec2 p, Spread spread) {
    if (spread != Spread::numbers) return {};
    return {{p.x, Meaning::x}, {p.y, Meaning::y}};
}

Pieces spread_out_center(Vec2 center, Spread spread) {
    if (spread == Spread::numbers) return spread_out(center, spread);
    return {{center, Meaning::center}};
}

Pieces spread_out(const Circle& circle, Spread spread) {
    if (spread != Spread::parts && spread != Spread::numbers) return {};
    Pieces pieces = spread_out_center(circle.center, spread);
    pieces.push_back({circle.radius, Meaning::radius});
    return pieces;
}

Pieces spread_out(const Rectangle& rectangle, Spread spread) {
    using enum Meaning;
    const Vec2 low = rectangle.corner;
    const Vec2 high = low + rectangle.size;
    const ValuePiece across{rectangle.size.x, width};
    const ValuePiece up{rectangle.size.y, height};
    switch (spread) {
        case Spread::parts: return {{low, low_corner}, across, up};
        case Spread::numbers: return {{low.x, low_x}, {low.y, low_y}, across, up};
        case Spread::sides:
            return {{low.x, low_x}, {low.y, low_y}, {high.x, high_x}, {high.y, high_y}};
        case Spread::ranges:
            return {{low.x, low_x}, {high.x, high_x}, {low.y, low_y}, {high.y, high_y}};
        case Spread::corners: return {{low, low_corner}, {high, high_corner}};
        case Spread::place_and_size: return {{low, low_corner}, {rectangle.size, size}};
        default: return {};
    }
}

Pieces spread_out(const RotatedRectangle& rectangle, Spread spread) {
    Pieces pieces = spread_out_center(rectangle.center, spread);
    if (spread == Spread::place_and_size) {
        pieces.push_back({rectangle.size, Meaning::size});
    } else if (spread == Spread::parts || spread == Spread::numbers) {
        pieces.push_back({rectangle.size.x, Meaning::width});
        pieces.push_back({rectangle.size.y, Meaning::height});
    } else {
        return {};
    }
    pieces.push_back({rectangle.angle, Meaning::angle});
    return pieces;
}

Pieces spread_vertices(std::span<const Vec2> vertices, Spread spread) {
    Pieces pieces;
    for (const Vec2 vertex : vertices) {
        if (spread == Spread::parts) pieces.push_back({vertex, Meaning::vertex});
        for (const ValuePiece& number : spread_out(vertex, spread)) pieces.push_back(number);
    }
    return pieces;
}

Pieces spread_out(const Triangle& triangle, Spread spread) {
    return spread_vertices(triangle.vertices, spread);
}
Pieces spread_out(const Segment& segment, Spread spread) {
    return spread_vertices(std::array{segment.a, segment.b}, spread);
}

Pieces spread_out(const Ring& ring, Spread spread) {
    const ValuePiece count{static_cast<double>(ring.size()), Meaning::count};
    if (spread == Spread::counted) return {{ring}, count};
    if (spread != Spread::coordinates && spread != Spread::counted_coordinates) return {};
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Vec2 vertex : ring) {
        xs.push_back(vertex.x);
        ys.push_back(vertex.y);
    }
    Pieces pieces{{xs, Meaning::x}, {ys, Meaning::y}};
    if (spread == Spread::counted_coordinates) pieces.insert(pieces.begin(), count);
    return pieces;
}

void add_numbers(const TaskValue& value, std::vector<std::string>& numbers) {
    const auto add_list = [&](const auto& items) {
        numbers.push_back(std::to_string(items.size()));
        for (const auto& item : items) add_numbers(item, numbers);
    };
    if (const auto* number = std::get_if<double>(&value))
        return numbers.push_back(exact_text(*number));
    if (const auto* ring = std::get_if<Ring>(&value)) return add_list(*ring);
    if (const auto* rows = std::get_if<BitRows>(&value))
        return add_list(std::vector<double>(rows->begin(), rows->end()));
    for (const ValuePiece& piece : pieces_of(value, Spread::numbers))
        add_numbers(piece.value, numbers);
}

}  // namespace

TaskValue value_of(const Shape& shape) {
    return std::visit(
        Overloaded{[](const Rectangle& rectangle) -> TaskValue {
                       return Rectangle{local_bounds(rectangle).min, absolute(rectangle.size)};
                   },
                   [](const RotatedRectangle& turned) -> TaskValue {
                       return RotatedRectangle{turned.center, absolute(turned.size),
                                               std::fmod(turned.angle, 360)};
                   },
                   [](const Polygon& polygon) -> TaskValue { return polygon.parts[0].rings[0]; },
                   [](const Capsule& capsule) -> TaskValue {
                       return Segment{capsule.ends[0], capsule.ends[1]};
                   },
                   [](const auto& plain) -> TaskValue { return plain; }},
        shape.geometry);
}

Shape shape_of(const TaskValue& value) {
    return std::visit(
        Overloaded{[](const Ring& ring) { return Shape{Polygon{{Part{{ring}}}}}; },
                   [](const Segment& segment) { return Shape{Capsule{{segment.a, segment.b}}}; },
                   []<class Other>(const Other& other) {
                       if constexpr (std::is_constructible_v<Geometry, Other>) return Shape{other};
                       return Shape{};
                   }},
        value);
}

Mask mask_of(const BitRows& rows) {
    Mask mask(bits_in_row, static_cast<int>(rows.size()));
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < bits_in_row; ++x)
            mask.set({x, y}, (rows[static_cast<std::size_t>(y)] >> (bits_in_row - 1 - x) & 1) != 0);
    }
    return mask;
}

std::vector<ValuePiece> pieces_of(const TaskValue& value, Spread spread) {
    if (spread == Spread::whole) return {{value}};
    return std::visit(
        Overloaded{[](double) { return Pieces(); }, [](const BitRows&) { return Pieces(); },
                   [](const std::vector<double>&) { return Pieces(); },
                   [&](const auto& own) { return spread_out(own, spread); }},
        value);
}

std::string case_line(const TaskValues& values) {
    std::vector<std::string> numbers;
    for (const TaskValue& value : values) add_numbers(value, numbers);
    return joined(numbers, " ");
}

}  // namespace hitlab
