#include "app/render/mark_sheet.hpp"

#include <algorithm>

#include "app/render/clip.hpp"
#include "core/geometry/edges.hpp"

namespace hitlab {
namespace {

constexpr double arrowhead_size = 13;
constexpr Vec2 label_padding{3, 0};

Box surroundings(const Camera& camera) { return grown({{}, camera.size}, 20); }

Box box_at(Vec2 center, Vec2 size) { return {center - size / 2, center + size / 2}; }

/// The box of a size whose nearest point is `gap` from the anchor, in a direction.
Box box_beside(Vec2 anchor, Vec2 heading, double gap, Vec2 size) {
    const Vec2 push{std::clamp(heading.x * 1.6, -1.0, 1.0), std::clamp(heading.y * 1.6, -1.0, 1.0)};
    return box_at(anchor + heading * gap + push * size / 2, size);
}

/// To pass through an end of the line counts.
bool passes_over(Segment way, Segment line) {
    const auto sides = [](Segment along, Segment ends) {
        return cross(along.b - along.a, ends.a - along.a) *
               cross(along.b - along.a, ends.b - along.a);
    };
    return sides(line, way) < 0 && sides(way, line) <= 0;
}

}  // namespace

MarkSheet::MarkSheet(const Camera& camera, MeasureText measure)
    : camera_(camera), measure_(std::move(measure)) {}

std::optional<Segment> MarkSheet::on_canvas(Segment world) const {
    return clipped({camera_.to_canvas(world.a), camera_.to_canvas(world.b)}, surroundings(camera_));
}

void MarkSheet::line(Vec2 from, Vec2 to, Stroke stroke) {
    const std::optional<Segment> visible = on_canvas({from, to});
    if (!visible) return;
    lines_.emplace_back(Line{visible->a, visible->b, stroke});
    avoided_.push_back(*visible);
}

void MarkSheet::texture(Segment segment, Stroke stroke) {
    if (const auto visible = on_canvas(segment))
        lines_.emplace_back(Line{visible->a, visible->b, stroke});
}

void MarkSheet::arrow(Vec2 from, Vec2 to, Stroke stroke) {
    const double head = camera_.pixels(arrowhead_size);
    if (length(to - from) < 1.5 * head) return line(from, to, stroke);
    line(from, to - direction(to - from) * (head * 0.8), stroke);
    if (const std::optional<Segment> visible = on_canvas({from, to})) arrows_.push_back(*visible);
    arrowhead(to, to - from, stroke.role);
}

void MarkSheet::arrowhead(Vec2 tip, Vec2 heading, Role role) {
    const Vec2 at = camera_.to_canvas(tip);
    if (!contains(surroundings(camera_), at)) return;
    markers_.emplace_back(Marker{at, Symbol::arrowhead, arrowhead_size, role, Role::none,
                                 direction(camera_.as_seen(heading))});
    taken_.push_back(
        box_at(at - direction(camera_.as_seen(heading)) * (arrowhead_size / 2), {9, 9}));
}

void MarkSheet::box(const Box& box, Stroke stroke) {
    const std::array<Vec2, 4> corners = corners_of(box);
    for (const Edge edge : edges_of(corners)) line(edge.a, edge.b, stroke);
}

void MarkSheet::circle(const Circle& circle, Stroke stroke) {
    const Ellipse ellipse{circle.center, {circle.radius, circle.radius}};
    const std::vector<Ring> rings = flatten(ellipse, camera_.samples(1), 0.5);
    constexpr Vec2 first_sample{0.5, 0.5};
    for (const Edge edge : edges_of(rings)) {
        const auto visible =
            clipped({edge.a + first_sample, edge.b + first_sample}, surroundings(camera_));
        if (visible) lines_.emplace_back(Line{visible->a, visible->b, stroke});
    }
}

void MarkSheet::marker(Marker marker, const std::string& text) {
    marker.at = camera_.to_canvas(marker.at);
    if (!contains(surroundings(camera_), marker.at)) return;
    markers_.emplace_back(marker);
    taken_.push_back(box_at(marker.at, Vec2{1.6, 1.6} * marker.radius));
    if (text.empty()) return;
    markers_.emplace_back(Label{box_at(marker.at, measure_(text, Face::caption)),
                                text,
                                {Role::on_strong, Face::caption, Role::none}});
}

void MarkSheet::label(Vec2 anchor, LabelWish wish) {
    const Vec2 at = camera_.to_canvas(anchor);
    if (contains(Box{{}, camera_.size}, at)) wishes_.push_back({at, std::move(wish)});
}

void MarkSheet::label_along(Segment segment, LabelWish wish) {
    const std::optional<Segment> visible = on_canvas(segment);
    if (visible) label(camera_.to_world(midpoint(visible->a, visible->b)), std::move(wish));
}

void MarkSheet::avoid(Segment segment) {
    if (const std::optional<Segment> visible = on_canvas(segment)) avoided_.push_back(*visible);
}

bool MarkSheet::is_clear(const Box& box) const {
    return std::ranges::none_of(avoided_, [&](Segment s) { return clipped(s, box).has_value(); });
}

std::optional<Box> MarkSheet::find_room(const WishAt& label) const {
    const auto& [anchor, wish] = label;
    const Vec2 size = measure_(wish.text, wish.lettering.face) + label_padding * 2;
    const auto is_free = [&](const Box& box) {
        return merged(box, Box{{}, camera_.size}) == Box{{}, camera_.size} &&
               std::ranges::none_of(taken_,
                                    [&](const Box& other) { return overlap(box, other); }) &&
               std::ranges::none_of(arrows_,
                                    [&](Segment arrow) { return clipped(arrow, box).has_value(); });
    };
    if (wish.side == Vec2{}) {
        const Box box = box_at(anchor, size);
        const bool fits = is_free(box) && (wish.priority == Priority::axis || is_clear(box));
        return fits ? std::optional(box) : std::nullopt;
    }
    std::optional<Box> second_best;
    // A label steps back a little before it will lie on a line.
    for (const double gap : {wish.gap, wish.gap + 12, wish.gap + 24, wish.gap + 40}) {
        if (gap > wish.gap && wish.priority == Priority::detail) break;
        for (const double degrees : {0, -45, 45, -90, 90, -135, 135, 180}) {
            const Vec2 heading =
                rotated(direction(camera_.as_seen(wish.side)), rotation_of(degrees));
            const Box box = box_beside(anchor, heading, gap, size);
            if (!is_free(box)) continue;
            // Beyond an outline, P's label would seem to say that P is on that side.
            const Segment leader{anchor + heading * wish.gap, center_of(box)};
            if (wish.priority == Priority::point && gap > wish.gap &&
                std::ranges::any_of(avoided_, [&](Segment s) { return passes_over(leader, s); }))
                continue;
            if (is_clear(box)) return box;
            if (!second_best) second_best = box;
        }
    }
    return second_best;
}

std::vector<Mark> MarkSheet::finish() && {
    std::vector<Mark> marks = std::move(lines_);
    std::ranges::stable_sort(wishes_, {}, [](const WishAt& label) { return label.wish.priority; });
    for (WishAt& label : wishes_) {
        const std::optional<Box> box = find_room(label);
        if (!box) continue;
        taken_.push_back(*box);
        if (!label.wish.may_hide_lines && !is_clear(*box))
            label.wish.lettering.backing = Role::none;
        if (label.wish.has_leader) {
            markers_.emplace_back(
                Line{label.anchor, clamped(label.anchor, *box), {Role::ink, 1.5}});
            markers_.emplace_back(Marker{label.anchor, Symbol::disc, 3.5, Role::ink, Role::paper});
        }
        marks.emplace_back(Label{*box, std::move(label.wish.text), label.wish.lettering});
    }
    marks.insert(marks.end(), markers_.begin(), markers_.end());
    return marks;
}

void MarkSheet::avoid(const Path& path, std::size_t& edges_left) {
    constexpr int curve_samples = 48;
    for (const Region& region : *path.outline) {
        const auto* area = std::get_if<Area>(&region);
        const std::vector<Ring> curve =
            area != nullptr ? std::vector<Ring>()
                            : std::vector<Ring>{sampled(std::get<Ellipse>(region), curve_samples)};
        for (const Edge edge : edges_of(area != nullptr ? area->rings : curve)) {
            if (edges_left == 0) return;
            --edges_left;
            avoid(edge);
            const Vec2 corner = camera_.to_canvas(edge.a);
            if (area != nullptr && path.width >= 2) taken_.push_back(grown({corner, corner}, 1));
        }
    }
}

Picture MarkSheet::finish_over(Backdrop backdrop) && {
    // On a map there is no keeping clear of it all, and trying would be slow.
    std::size_t edges_left = 400;
    const std::vector<Path>& paths = backdrop.drawing.paths;
    for (auto path = paths.rbegin(); path != paths.rend() && edges_left > 0; ++path) {
        if (path->stroke != Role::none) avoid(*path, edges_left);
    }
    return {std::move(backdrop), std::move(*this).finish()};
}

Picture side_picture(const Camera& camera, std::vector<Mark> marks, const std::string& title,
                     const MeasureText& measure) {
    marks.emplace_back(Label{{{8, 6}, Vec2{18, 10} + measure(title, Face::caption)},
                             title,
                             {Role::muted, Face::caption, Role::hover}});
    marks.emplace_back(Patch{{{}, {1, camera.size.y}}, Role::axis});
    return {{.drawing = {.camera = camera}}, std::move(marks)};
}

MarkSheet MarkSheet::blank() const {
    MarkSheet other(camera_, measure_);
    other.taken_ = taken_;
    return other;
}

}  // namespace hitlab
