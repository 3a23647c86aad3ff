#include "app/canvas/shapes/pair_renderer.hpp"
#include "app/base/numbers.hpp"
#include "app/canvas/shapes/editor_marks.hpp"
#include "app/explain/convex/walk_marks.hpp"
#include "app/explain/marks.hpp"
#include "app/explain/pairs/pair_marks.hpp"
#include "app/render/axes.hpp"
#include "core/shapes/shape.hpp"
#include "hitlab/outlines.hpp"

namespace hitlab {

namespace {

/// All that the shape passes over: what each edge sweeps, or for a curve or a large outline its
/// hull.
Path swept_area(const Shape& shape, Vec2 by) {
    constexpr std::size_t max_swept_edges = 200;
    Ring points = outline_points(shape);
    const Outline outline = outline_of(shape);
    Area area{.fill = FillRule::non_zero};
    if (points.empty() || points.size() > max_swept_edges ||
        std::holds_alternative<Ellipse>(outline.front())) {
        for (std::size_t i = points.size(); i-- > 0;) points.push_back(points[i] + by);
        area.rings.push_back(convex_hull(std::move(points)));
    } else {
        for (const Region& region : outline) {
            for (const Edge edge : edges_of(std::get<Area>(region).rings))
                area.rings.push_back(convex_hull({edge.a, edge.b, edge.b + by, edge.a + by}));
        }
    }
    for (const Ring& ring : area.rings) area.box = merged(area.box, box_around(ring));
    return {std::make_shared<const Outline>(Outline{std::move(area)}), Role::shape_fill, Role::none,
            0};
}

void mark_move(MarkSheet& sheet, const PairExplanation& explanation, const PairLook& look,
               const Display& display, const Translator& words) {
    const PairQuery& query = explanation.query();
    const Vec2 by = query.move.value().by;
    const Vec2 start = query.anchor();
    const std::optional<SceneImpact> hit =
        look.shows_findings ? explanation.impact() : std::nullopt;
    const double t = look.time.value_or(hit ? hit->impact.t : 1);
    sheet.arrow(start, start + by, {Role::ink, 2, Dash::dashed});
    if (query.moves_point()) {
        mark_point(sheet, start, std::nullopt, "P");
        if (look.time) sheet.marker({start + by * t, Symbol::disc, 6, Role::second, Role::paper});
    } else {
        mark_outline(sheet, query.shape_b(), by, {Role::axis, 1.25, Dash::dashed});
        if (look.shows_findings && !look.step)
            mark_outline(sheet, query.shape_b(), by * t, {Role::second, 2});
    }
    if (!look.shows_findings || look.step || !display.shows(Layer::ray)) return;
    if (hit) mark_impact(sheet, hit->impact, words);
    if (hit || look.time)
        sheet.label(start + by * t, {"t = " + short_text(t, 2),
                                     {Role::second, Face::bold},
                                     Priority::working,
                                     perpendicular(by),
                                     12});
}

void mark_hulls(MarkSheet& sheet, const PairQuery& query) {
    for (const std::size_t member : {query.a, query.b}) {
        const Shape hull{
            Polygon{{Part{{convex_hull(outline_points(query.shapes[member].shape()))}}}}};
        mark_outline(sheet, hull, {}, {Role::mismatch, 1.5, Dash::dashed});
    }
}

void mark_findings(MarkSheet& sheet, const PairExplanation& explanation, const PairLook& look,
                   const ViewContext& context) {
    const bool is_move = explanation.query().move.has_value();
    if (look.mistake) mark_pushes(sheet, explanation, *look.mistake, context.words());
    if (look.mistake == Mistake::concave_gjk && look.hatched)
        mark_hulls(sheet, explanation.query());
    if (is_move) mark_move(sheet, explanation, look, context.display, context.words());
    const std::optional<ConvexWalk>& walk = explanation.convex_walk();
    if (look.step && walk) return mark_on_shapes(sheet, *walk, {*look.step}, context.words());
    if (look.step) return mark_pair_step(sheet, explanation, *look.step, context.words());
    if (!look.shows_findings || is_move || look.mistake) return;
    if (walk) {
        if (context.display.shows(Layer::construction))
            mark_on_shapes(sheet, *walk, end_of(*walk), context.words());
        if (walk->method() != PairMethod::gjk) return;
    } else if (context.display.shows(Layer::construction)) {
        mark_pair_step(sheet, explanation, deciding_step(explanation), context.words());
    }
    if (context.display.shows(Layer::ray)) mark_collision(sheet, explanation, context.words());
}

/// In the shape's middle, unless that is not its own: then near a vertex that is.
void mark_letter(MarkSheet& sheet, const SceneShape& shape, const Shape* other,
                 const std::string& letter, Role role) {
    constexpr std::size_t max_searched_vertices = 200;
    if (is_empty(shape.bounds())) return;
    const Ring vertices = ring_vertex_count(shape.shape()) <= max_searched_vertices
                              ? outline_points(shape.shape())
                              : Ring();
    const bool is_triangle = vertices.size() == 3;
    const Vec2 middle =
        is_triangle ? (vertices[0] + vertices[1] + vertices[2]) / 3 : PairQuery::anchor_of(shape);
    Ring places{middle};
    for (const Vec2 vertex : vertices) places.push_back(vertex + (middle - vertex) * 0.35);
    const auto own = std::ranges::find_if(places, [&](Vec2 place) {
        return in_range(place) && contains(shape.shape(), place) &&
               (other == nullptr || !contains(*other, place));
    });
    const Vec2 place = own != places.end() ? *own : middle;
    // Where there is room it stands aside, since a move's arrow starts in the middle.
    const bool stands_aside = place == middle && size_of(shape.bounds()).x >
                                                     sheet.camera().pixels(is_triangle ? 130 : 56);
    sheet.label(place, {letter,
                        {role, Face::title, Role::none},
                        Priority::point,
                        {-1, 0},
                        stands_aside ? 8.0 : -7.0});
}

}  // namespace

bool differs_only_in_place(const PairQuery& a, const PairQuery& b) {
    const auto by_of = [](const PairQuery& query) {
        return query.move ? std::optional(query.move->by) : std::nullopt;
    };
    if (a.a != b.a || a.b != b.b || a.moves_point() != b.moves_point() || by_of(a) != by_of(b) ||
        a.shapes.size() != b.shapes.size())
        return false;
    for (std::size_t i = 0; i < a.shapes.size(); ++i) {
        if (&a.shapes[i].shape() == &b.shapes[i].shape()) continue;
        if (i != a.b || a.moves_point()) return false;
        const double slack = 1e-9 * magnitude(size_of(a.shapes[i].bounds()));
        const auto is_same = [&](Vec2 p, Vec2 q) {
            return magnitude((p - a.anchor()) - (q - b.anchor())) <= slack;
        };
        if (!std::ranges::equal(outline_points(a.shape_b()), outline_points(b.shape_b()), is_same))
            return false;
    }
    return true;
}

Backdrop PairRenderer::backdrop_of(const ShapeList& shapes, const Display& display,
                                   MarkSheet& sheet) {
    const Camera& camera = sheet.camera();
    outlines_.update(shapes);
    Backdrop backdrop{.drawing = {.camera = camera}};
    if (display.shows(Layer::grid)) {
        backdrop.drawing.grid = grid_lines(camera);
        mark_axis_numbers(sheet);
    }
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        if (overlap(shapes[i].bounds(), grown(camera.view(), camera.pixels(4))))
            backdrop.drawing.paths.push_back(
                {outlines_.all()[i], Role::shape_fill, Role::muted, 1.25});
    }
    return backdrop;
}

/// Each place of the hatching stands for B's middle, or the point, being there.
void PairRenderer::mark_mismatches(const PairExplanation& explanation, const PairLook& look,
                                   MarkSheet& sheet) {
    const Camera& camera = sheet.camera();
    const PairQuery& query = explanation.query();
    const Mistake mistake = look.hatched.value();
    if (!hatched_ || std::get<0>(*hatched_) != mistake || std::get<2>(*hatched_) != camera ||
        !differs_only_in_place(std::get<1>(*hatched_), query)) {
        hatched_.emplace(mistake, query, camera);
        hatching_ = run_mistake(mistake, explanation.pair())
                        ? Hatching(camera.size, cost_of_run(mistake, explanation.pair()))
                        : Hatching();
    }
    const auto is_wrong = [&](Vec2 at) {
        const Vec2 place = camera.to_world(at);
        return in_range(place) && run_mistake(mistake, explanation.pair(), place - query.anchor())
                                      .value_or(PairAnswers{})
                                      .is_mismatch;
    };
    do {
        hatching_.advance(is_wrong);
    } while (look.medium == Medium::figure && !hatching_.is_finished());
    for (const auto& [a, b] : hatching_.strokes())
        sheet.texture({camera.to_world(a), camera.to_world(b)}, {Role::mismatch, 1.25});
    if (!query.moves_point())
        sheet.marker({query.anchor(), Symbol::disc, 6, Role::second, Role::paper});
}

Picture PairRenderer::draw(const PairExplanation& explanation, const PairLook& look,
                           const ViewContext& context, MarkSheet sheet) {
    const PairQuery& query = explanation.query();
    Backdrop backdrop = backdrop_of(query.shapes, context.display, sheet);
    std::vector<Path>& paths = backdrop.drawing.paths;
    const auto color = [&](std::size_t index, Role fill, Role stroke) {
        std::erase_if(paths,
                      [&](const Path& path) { return path.outline == outlines_.all()[index]; });
        paths.push_back({outlines_.all()[index], fill, stroke, 2});
    };
    if (!context.display.shows_point() && !query.move) {
        std::erase_if(paths,
                      [&](const Path& path) { return path.outline == outlines_.all()[query.b]; });
        color(query.a, Role::first_tint, Role::first);
        mark_letter(sheet, query.shapes[query.a], nullptr, "A", Role::first);
        return std::move(sheet).finish_over(std::move(backdrop));
    }
    // Which shape a move hits is a part of the answer.
    if (!query.move || look.shows_findings || look.step)
        color(explanation.still(), Role::first_tint, Role::first);
    if (!query.moves_point()) {
        if (query.move && look.moment == nullptr)
            paths.insert(paths.begin(), swept_area(query.shape_b(), query.move->by));
        color(query.b, Role::second_tint, Role::second);
        if (!query.move)
            mark_letter(sheet, query.shapes[query.a], &query.shape_b(), "A", Role::first);
        if (look.editor != nullptr)
            mark_letter(sheet, query.shapes[query.b], nullptr, "B", Role::second);
    }

    const auto mark_handles = [&] {
        if (look.editor != nullptr && look.medium == Medium::window &&
            (!context.display.omits(Omission::letters) || is_being_edited(*look.editor)))
            mark_editor(sheet, *look.editor, std::nullopt);
    };
    // A walk's numbers stand on the vertices, so they go over the handles.
    if (explanation.convex_walk()) mark_handles();
    if (look.hatched) {
        mark_mismatches(explanation, look, sheet);
    } else {
        hatched_.reset();
        hatching_ = {};
    }
    if (look.moment != nullptr) {
        look.moment->animation->choreography.draw(
            {sheet, backdrop, context.words(), look.moment->t}, explanation);
    } else {
        mark_findings(sheet, explanation, look, context);
    }
    if (!explanation.convex_walk()) mark_handles();
    return std::move(sheet).finish_over(std::move(backdrop));
}

}  // namespace hitlab
