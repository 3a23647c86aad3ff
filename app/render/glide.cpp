#include "app/render/glide.hpp"

#include <algorithm>
#include <utility>

namespace hitlab {

namespace {

constexpr double glide_seconds = 0.25;
/// Finding partners takes the square of this.
constexpr std::size_t max_gliding_marks = 600;

/// Two points that say where a mark is.
Segment place_of(const Mark& mark) {
    if (const auto* line = std::get_if<Line>(&mark)) return {line->from, line->to};
    if (const auto* marker = std::get_if<Marker>(&mark)) return {marker->at, marker->at};
    const auto* label = std::get_if<Label>(&mark);
    const Vec2 middle = center_of(label != nullptr ? label->box : std::get<Patch>(mark).box);
    return {middle, middle};
}

void move_to(Mark& mark, Segment place) {
    const auto centered_box = [&](const Box& box) {
        return Box{place.a - size_of(box) / 2, place.a + size_of(box) / 2};
    };
    if (auto* line = std::get_if<Line>(&mark)) *line = {place.a, place.b, line->stroke};
    if (auto* marker = std::get_if<Marker>(&mark)) marker->at = place.a;
    if (auto* label = std::get_if<Label>(&mark)) label->box = centered_box(label->box);
    if (auto* patch = std::get_if<Patch>(&mark)) patch->box = centered_box(patch->box);
}

bool look_alike(const Mark& a, const Mark& b) {
    if (a.index() != b.index()) return false;
    if (const auto* line = std::get_if<Line>(&a)) {
        const Stroke other = std::get<Line>(b).stroke;
        return line->stroke.width == other.width && line->stroke.dash == other.dash &&
               (line->stroke.role == other.role || other.width >= 4);
    }
    if (const auto* marker = std::get_if<Marker>(&a))
        return marker->symbol == std::get<Marker>(b).symbol &&
               marker->radius == std::get<Marker>(b).radius;
    const auto* label = std::get_if<Label>(&a);
    return label != nullptr && label->text == std::get<Label>(b).text;
}

double distance_between(const Mark& a, const Mark& b) {
    return length(place_of(a).a - place_of(b).a) + length(place_of(a).b - place_of(b).b);
}

}  // namespace

std::vector<Mark> glided(std::span<const Mark> from, std::vector<Mark> to, double share) {
    if (share >= 1) return to;
    std::vector<Mark> unpaired(from.begin(), from.end());
    std::vector<Mark*> moved;
    for (Mark& mark : to) {
        const auto same = std::ranges::find_if(unpaired, [&](const Mark& other) {
            return look_alike(mark, other) && distance_between(mark, other) == 0;
        });
        same != unpaired.end() ? void(unpaired.erase(same)) : moved.push_back(&mark);
    }
    for (Mark* mark : moved) {
        const auto partner = std::ranges::min_element(unpaired, {}, [&](const Mark& other) {
            return std::pair(!look_alike(*mark, other), distance_between(*mark, other));
        });
        if (partner == unpaired.end() || !look_alike(*mark, *partner)) continue;
        const Segment start = place_of(*partner);
        const Segment end = place_of(*mark);
        move_to(*mark, {start.a + (end.a - start.a) * share, start.b + (end.b - start.b) * share});
        unpaired.erase(partner);
    }
    return to;
}

std::vector<Mark> Glide::follow(std::vector<Mark> marks, std::optional<std::size_t> step,
                                double now) {
    const std::optional<std::size_t> before = std::exchange(step_, step);
    if (before && step && before != step) {
        from_ = shown_;
        started_ = now;
    }
    const double share = (now - started_) / glide_seconds;
    if (!step || share >= 1 || std::max(marks.size(), from_.size()) > max_gliding_marks)
        from_.clear();
    if (is_moving()) marks = glided(from_, std::move(marks), share * (2 - share));
    shown_ = step ? marks : std::vector<Mark>();
    return marks;
}

}  // namespace hitlab
