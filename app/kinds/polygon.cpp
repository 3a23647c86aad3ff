// The polygon, as the program reads, edits and explains it. Its test is ray casting.
#include <fmt/format.h>
#include "app/base/numbers.hpp"
#include "app/io/json/object_text.hpp"
#include "app/kinds/common/ring_edits.hpp"
#include "app/kinds/common/step_formulas.hpp"
#include "app/kinds/kind.hpp"

namespace hitlab {

namespace {

/// The other parts follow each move from `a` to `b`, so that no crack opens between convex pieces.
void move_shared_corners(Polygon& polygon, std::size_t moved_part,
                         std::initializer_list<Segment> moves) {
    for (std::size_t part = 0; part < polygon.parts.size(); ++part) {
        if (part == moved_part) continue;
        for (Ring& ring : polygon.parts[part].rings) {
            for (Vec2& vertex : ring) {
                const auto* move = std::ranges::find(moves, vertex, &Segment::a);
                if (move != moves.end()) vertex = move->b;
            }
        }
    }
}

Part read_rings(const Json& json, SceneBuilder& builder) {
    Part part{{builder.ring(read_vertices(json.at("vertices")), json)}};
    if (const auto holes = json.find("holes")) {
        for (const Json& hole : holes->items()) {
            part.rings.push_back(builder.ring(read_vertices(hole), hole));
        }
    }
    return part;
}

std::string ring_json(Ring ring) {
    // Reading drops one closing vertex, so a ring that really ends where it starts needs another.
    if (ring.size() > 1 && ring.front() == ring.back()) ring.push_back(ring.front());
    return json_of(ring);
}

std::string members_of(const Part& part) {
    std::string text = "\"vertices\": " + ring_json(part.rings.empty() ? Ring{} : part.rings[0]);
    if (part.rings.size() > 1) {
        text += ", \"holes\": " + list_text(std::span(part.rings).subspan(1), ring_json);
    }
    return text;
}

std::string members_of(const Polygon& polygon) {
    const auto part_json = [](const Part& part) { return fmt::format("{{{}}}", members_of(part)); };
    return fmt::format(R"({}, "fill": "{}")",
                       polygon.parts.size() == 1
                           ? members_of(polygon.parts[0])
                           : "\"parts\": " + list_text(polygon.parts, part_json),
                       fill_ids[polygon.fill]);
}

/// It has no holes, and the count of crossings decides.
bool is_plain(const Polygon& polygon) {
    return polygon.fill == FillRule::even_odd &&
           std::ranges::all_of(polygon.parts,
                               [](const Part& part) { return part.rings.size() == 1; });
}

enum class Rings : std::uint8_t { one, several };

/// Returns the condition for being inside.
std::string write_ray_casting(ProgramWriter& out, FillRule fill, Rings rings) {
    const bool parity = fill == FillRule::even_odd;
    out.comment(tr("Count the edges that a ray to the right crosses."));
    out.line(parity ? "int crossings = 0;" : "int winding = 0;");
    if (rings == Rings::several) out.open("for (const Ring& ring : rings) {");
    out.open("for (std::size_t i = 0; i < ring.size(); i++) {");
    out.line("const Point a = ring[i], b = ring[(i + 1) % ring.size()];");
    out.line("if ((a.y > y) == (b.y > y)) continue;");
    out.line("const double meets = a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);");
    out.line(parity ? "if (meets > x) crossings++;"
                    : "if (meets > x) winding += b.y > a.y ? 1 : -1;");
    out.close();
    if (rings == Rings::several) out.close();
    return parity ? "crossings % 2 == 1" : "winding != 0";
}

template <class Items, class Spell>
std::string list_in_code(const Items& items, Spell spell) {
    constexpr std::size_t per_line = 5;
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) text += i % per_line == 0 ? ",\n        " : ", ";
        text += spell(items[i]);
    }
    return '{' + text + '}';
}

std::string ring_in_code(const Ring& ring) {
    return list_in_code(ring, [](Vec2 p) { return fmt::format("{{{}, {}}}", p.x, p.y); });
}

std::string rings_in_code(const Part& part) {
    return list_in_code(part.rings, [](const Ring& ring) { return "Ring" + ring_in_code(ring); });
}

void describe_ray(Card& card, const ShapeResult& subject, const RayWorking& ray,
                  const Translator& words) {
    const bool by_winding = ray.fill.fill == FillRule::non_zero;
    card.outcome.text = words(by_winding ? tr("winding {0}", short_text(ray.fill.winding))
                                         : crossings_text(ray.fill.crossings));
    card.sentence = words(
        by_winding
            ? tr("A rising edge counts +1 and a falling one −1. Any total but zero is inside.")
            : tr("Each edge that the ray crosses swaps inside and outside, and far away is "
                 "outside."));

    constexpr std::size_t max_worked = 2;
    constexpr std::size_t max_listed = 8;
    const VertexNames names(subject.shape.shape());
    for (std::size_t i = 0; i < std::min(ray.crossings.size(), max_listed); ++i) {
        const CrossingStep& step = ray.crossings[i];
        const VertexId start{subject.working.part, step.edge.id.ring, step.edge.id.index};
        const Text passes = step.passage == Passage::up ? tr("{0} rises", names.edge(start))
                                                        : tr("{0} falls", names.edge(start));
        card.formulas.push_back({{std::to_string(i + 1) + ". ", Role::muted},
                                 words(passes),
                                 ", x",
                                 equals(crossing_x(step)),
                                 number(crossing_x(step))});
        if (ray.crossings.size() <= max_worked) {
            append(card.formulas, cross_formulas(step.edge, step.point, step.cross,
                                                 ends_of(names, start), Role::muted, words));
            const Text side = step.passage == Passage::up ? tr("going up it, P is on your left")
                                                          : tr("going down it, P is on your right");
            card.formulas.push_back({{" " + words(side), Role::muted}});
        }
    }
    if (ray.crossings.size() > max_listed) {
        card.formulas.push_back(
            {{words(tr("… and {0} more", ray.crossings.size() - max_listed)), Role::muted}});
    }
    Text count = ray.fill.inside ? tr("{0} is odd", ray.fill.crossings)
                                 : tr("{0} is even", ray.fill.crossings);
    if (by_winding) count = tr("the total is {0}", short_text(ray.fill.winding));
    const Location location = ray.fill.inside ? Location::inside : Location::outside;
    card.formulas.push_back({words(count) + ": ", {words(name_of(location)), role_of(location)}});
}

class PolygonKind final : public Kind {
public:
    [[nodiscard]] KindFacts facts() const override {
        return {.name = tr("polygon"),
                .button = {},
                .test_name = tr("Ray test"),
                .keys = {"vertices", "holes", "parts", "fill"},
                .lists_vertices = true};
    }

    Geometry read(const Json& json, SceneBuilder& builder) const override {
        Polygon polygon;
        if (const auto fill = json.find("fill")) polygon.fill = read_choice(*fill, fill_ids);
        const std::optional<Json> parts = json.find("parts");
        if (!parts) {
            polygon.parts.push_back(read_rings(json, builder));
            return polygon;
        }
        if (json.find("vertices") || json.find("holes")) {
            json.fail(tr("with \"parts\", the vertices and holes go inside each part"));
        }
        for (const Json& part : parts->items()) {
            part.allow_only(Keys{"vertices", "holes"});
            polygon.parts.push_back(read_rings(part, builder));
        }
        return polygon;
    }

    [[nodiscard]] std::string write(const Geometry& geometry) const override {
        const auto& polygon = std::get<Polygon>(geometry);
        return members_of(polygon);
    }

    void write_test(const Geometry& geometry, ProgramWriter& out) const override {
        const auto& polygon = std::get<Polygon>(geometry);
        if (polygon.parts.size() != 1) {
            out.comment(tr("Each part is an outer ring and its holes."));
            out.declare("std::vector<std::vector<Ring>>", "parts",
                        list_in_code(polygon.parts, rings_in_code));
            out.open("for (const auto& rings : parts) {");
            out.line(fmt::format("if ({}) return true;",
                                 write_ray_casting(out, polygon.fill, Rings::several)));
            out.close();
            return out.line("return false;");
        }
        const Part& part = polygon.parts.front();
        const Rings rings = part.rings.size() == 1 ? Rings::one : Rings::several;
        rings == Rings::one ? out.declare("Ring", "ring", ring_in_code(part.rings.front()))
                            : out.declare("std::vector<Ring>", "rings", rings_in_code(part));
        out.line(fmt::format("return {};", write_ray_casting(out, polygon.fill, rings)));
    }

    [[nodiscard]] std::string_view listing(const Geometry& geometry) const override {
        return is_plain(std::get<Polygon>(geometry)) ? "polygon" : "rings";
    }

    [[nodiscard]] std::vector<ArgumentList> listing_calls(const Geometry& geometry) const override {
        const auto& polygon = std::get<Polygon>(geometry);
        const bool takes_one_ring = is_plain(polygon);
        std::vector<ArgumentList> calls;
        for (const Part& part : polygon.parts) {
            ArgumentList rings;
            for (const Ring& ring : part.rings) rings.push_back(argument_of(ring));
            calls.push_back(takes_one_ring ? std::move(rings)
                                           : ArgumentList{{std::move(rings)},
                                                          {polygon.fill == FillRule::non_zero}});
        }
        return calls;
    }

    [[nodiscard]] Geometry starter(const Stencil& stencil) const override {
        return Polygon{{Part{
            {{stencil.at(-1.5, -1), stencil.at(0, 0), stencil.at(1.5, -1), stencil.at(0, 1.5)}}}}};
    }

    [[nodiscard]] std::vector<ShapeField> fields(const Geometry& /*geometry*/) const override {
        return {};
    }

    void move_handle(Geometry& geometry, Handle handle, Vec2 to,
                     double /*precision*/) const override {
        auto& polygon = std::get<Polygon>(geometry);
        Vec2& vertex =
            polygon.parts[handle.vertex.part].rings[handle.vertex.ring][handle.vertex.index];
        move_shared_corners(polygon, handle.vertex.part, {{std::exchange(vertex, to), to}});
    }

    void move_edge(Geometry& geometry, VertexId start, Vec2 offset,
                   double /*precision*/) const override {
        auto& polygon = std::get<Polygon>(geometry);
        Ring& ring = polygon.parts[start.part].rings[start.ring];
        const std::size_t end = (start.index + 1) % ring.size();
        const Segment before{ring[start.index], ring[end]};
        shift_edge(ring, start.index, offset);
        move_shared_corners(polygon, start.part,
                            {{before.a, ring[start.index]}, {before.b, ring[end]}});
    }

    [[nodiscard]] Geometry dragged_out(Segment drag, double /*precision*/) const override {
        const std::array corners = corners_of(box_between(drag.a, drag.b));
        return Polygon{{Part{{Ring(corners.begin(), corners.end())}}}};
    }

    void mirror(Geometry& geometry, Vec2 signs) const override {
        for (Part& part : std::get<Polygon>(geometry).parts) {
            for (Ring& ring : part.rings) mirror_ring(ring, signs);
        }
    }

    void shift(Geometry& geometry, Vec2 offset) const override {
        auto& polygon = std::get<Polygon>(geometry);
        for (Part& part : polygon.parts) {
            for (Ring& ring : part.rings) shift_ring(ring, offset);
        }
    }

    [[nodiscard]] Text reason(const ShapeResult& subject) const override {
        const FillStep fill = subject.working.ray ? subject.working.ray->fill : FillStep{};
        if (fill.crossings == 0) return tr("The ray from P crosses no edge.");
        if (fill.fill == FillRule::non_zero) {
            return fill.inside
                       ? tr("The outline winds round P: its winding number is {0}.",
                            short_text(fill.winding))
                       : tr("The rising and falling edges that the ray crosses cancel out.");
        }
        if (fill.crossings == 1)
            return tr("The ray from P crosses the outline once, an odd number of times.");
        return fill.inside ? tr("The ray from P crosses the outline {0} times, an odd number.",
                                fill.crossings)
                           : tr("The ray from P crosses the outline {0} times, an even number.",
                                fill.crossings);
    }

    void describe(Card& card, const ShapeResult& subject, const Translator& words) const override {
        if (const std::optional<RayWorking>& ray = subject.working.ray)
            return describe_ray(card, subject, *ray, words);
        card.outcome = {words(tr("not needed")), Role::muted};
        card.sentence = words(tr("P is on the border, so there is nothing to count."));
    }

    /// The ray has a layer of its own.
    void mark(MarkSheet& /*sheet*/, const ShapeResult& /*subject*/,
              const Placing& /*place*/) const override {}

    /// It finds each crossing's x with a division, where the library compares two products.
    [[nodiscard]] Location naive_test(const Geometry& geometry, Vec2 p) const override {
        const auto& polygon = std::get<Polygon>(geometry);
        const bool inside = std::ranges::any_of(polygon.parts, [&](const Part& part) {
            int winding = 0;
            for (const Edge edge : edges_of(part.rings)) {
                const Vec2 run = edge.a - edge.b;
                if ((edge.a.y > p.y) != (edge.b.y > p.y) &&
                    p.x < run.x * (p.y - edge.b.y) / run.y + edge.b.x)
                    winding += run.y < 0 ? 1 : -1;
            }
            return is_filled(polygon.fill, winding);
        });
        return inside ? Location::inside : Location::outside;
    }
};

}  // namespace

const Kind& kind_for(const Polygon& /*geometry*/) {
    static const PolygonKind kind;
    return kind;
}

}  // namespace hitlab
