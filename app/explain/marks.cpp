#include "app/explain/marks.hpp"

#include "core/queries/broad_phase.hpp"

namespace hitlab {
namespace {

/// Past these counts, marks would hide what they are about.
constexpr std::size_t most_labelled_boxes = 12;
constexpr std::size_t most_boxes = 300;
constexpr std::size_t most_names = 60;

constexpr double point_radius = 9;

}  // namespace

void mark_boxes(MarkSheet& sheet, const Findings& findings, const Words& words) {
    const Scene& scene = findings.scene;
    const Camera& camera = sheet.camera();
    const bool few = scene.shapes.size() <= most_labelled_boxes;
    std::size_t drawn = 0;
    for (std::size_t i = 0; i < scene.shapes.size(); ++i) {
        const BoxStep step = compare_box(broad_box(scene.shapes[i], scene.epsilon), scene.point);
        if (!overlap(step.box, camera.view()) || (!step.passes && ++drawn > most_boxes)) continue;

        const Location location = location_in(findings.verdict, i);
        Text state = step.passes ? tr("box: candidate") : tr("box: rejected");
        Stroke stroke = step.passes ? Stroke{Role::ink, 1.5, Dash::dashed}
                                    : Stroke{Role::axis, 1, few ? Dash::dashed : Dash::solid};
        if (location != Location::outside) {
            state = tr("box: hit");
            stroke.role = role_of(location);
        }
        if (!few && !step.passes) stroke.role = Role::grid;
        sheet.box(step.box, stroke);
        if (!few && !step.passes) continue;
        const std::string text =
            words(few ? state : tr("{0} · {1}", excerpt(scene.shapes[i].name()), state));
        const double inset = camera.pixels(sheet.measure(text, Face::small).x / 2 + 12);
        const Vec2 anchor{std::min(step.box.min.x + inset, center_of(step.box).x), step.box.max.y};
        sheet.label(anchor, {text,
                             {step.passes ? stroke.role : Role::muted, Face::small},
                             Priority::working,
                             {0, 1},
                             4});
    }
}

void mark_names(MarkSheet& sheet, const Findings& findings) {
    const ShapeList& shapes = findings.scene.shapes;
    const Camera& camera = sheet.camera();
    std::size_t named = 0;
    for (std::size_t i = 0; shapes.size() > 1 && i < shapes.size() && named < most_names; ++i) {
        const Box& box = shapes[i].bounds();
        if (!overlap(box, camera.view()) || size_of(box).x * camera.zoom < 40) continue;
        const std::string& name = shapes[i].name();
        if (sheet.measure(name, Face::small).x > size_of(box).x * camera.zoom * 1.5) continue;
        ++named;
        // Below a shape that stands alone; on a map, that would be on its neighbour.
        const LabelWish wish{name, {Role::ink, Face::small}, Priority::detail, {0, -1}, 7};
        if (shapes.size() <= most_labelled_boxes) {
            sheet.label({center_of(box).x, box.min.y}, wish);
        } else if (contains(shapes[i].shape(), center_of(box))) {
            sheet.label(center_of(box), {name, wish.lettering, wish.priority, {0, 1}, -8});
        }
    }
}

void mark_ray(MarkSheet& sheet, const ShapeFindings& subject) {
    const Shape& shape = subject.shape.shape();
    if (kind_of(shape) != ShapeKind::polygon) return;
    const Camera& camera = sheet.camera();
    const Frame frame(shape.transform);
    const Vec2 start = subject.working.box.point;
    const Vec2 heading = direction(frame.heading_to_world({1, 0}));
    const Vec2 far =
        start + heading * (length(start - camera.center) + camera.pixels(length(camera.size)));
    if (!subject.working.ray) return sheet.line(start, far, {Role::axis, 1.5, Dash::dotted});

    const RayWorking& ray = *subject.working.ray;
    int winding = ray.fill.winding;
    Vec2 from = start;
    double room_from = -std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < ray.crossings.size(); ++i) {
        const CrossingStep& step = ray.crossings[i];
        const Vec2 to = frame.to_world({crossing_x(step), step.side.point.y});
        sheet.line(from, to,
                   is_filled(ray.fill.fill, winding) ? Stroke{Role::inside, 4}
                                                     : Stroke{Role::ink, 2, Dash::dotted});
        winding -= static_cast<int>(step.passage);
        from = to;

        // A number moves aside rather than hide a vertex's or P's marker, or the number before it.
        const double along = length(to - start) * camera.zoom;
        const std::string number = std::to_string(i + 1);
        if (along >= std::max(room_from, 20.0) && number.size() <= 2) {
            sheet.marker({to, Symbol::disc, 11, Role::ink, Role::paper}, number);
            room_from = along + 21;
        } else {
            sheet.marker({to, Symbol::disc, 4, Role::ink, Role::paper});
            if (i < 9)
                sheet.label(to,
                            {number, {Role::ink, Face::caption}, Priority::working, {0, -1}, 12});
        }
        if (ray.fill.fill == FillRule::non_zero) {
            sheet.label(to, {step.passage == Passage::up ? "+1" : "−1",
                             {Role::ink, Face::small},
                             Priority::working,
                             {0, -1},
                             13});
        }
    }
    if (dot(far - from, heading) > 0) sheet.line(from, far, {Role::ink, 2, Dash::dotted});
}

void mark_point(MarkSheet& sheet, Vec2 point, Location location, const std::string& caption) {
    const Role role = role_of(location);
    sheet.marker({point, symbol_of(location), point_radius, role, Role::paper});
    sheet.label(point, {caption, {role, Face::bold}, Priority::point, {0, 1}, point_radius + 6});
}

}  // namespace hitlab
