#include "app/explain/pairs/pair_query.hpp"

#include <algorithm>
#include <cmath>

namespace hitlab {

namespace {

bool has_same_obstacles(const PairQuery& now, const PairQuery& before) {
    if (now.shapes.size() != before.shapes.size() || now.moves_point() != before.moves_point() ||
        now.b != before.b)
        return false;
    for (std::size_t i = 0; i < now.shapes.size(); ++i) {
        if (&now.shapes[i].shape() != &before.shapes[i].shape() &&
            (i != now.b || now.moves_point()))
            return false;
    }
    return true;
}

}  // namespace

PreparedPair::PreparedPair(PairQuery query, const PreparedPair* earlier)
    : query_(std::move(query)) {
    if (earlier != nullptr && has_same_obstacles(query_, earlier->query_))
        obstacles_ = earlier->obstacles_;
    if (query_.moves_point()) return;
    const auto collider_of = [&](std::size_t PairQuery::* index,
                                 std::optional<Collider> PreparedPair::* kept) {
        const Shape& shape = query_.shapes[query_.*index].shape();
        const bool is_kept = earlier != nullptr && earlier->*kept &&
                             &earlier->query_.shapes[earlier->query_.*index].shape() == &shape;
        return is_kept ? *(earlier->*kept) : Collider(shape);
    };
    a_ = collider_of(&PairQuery::a, &PreparedPair::a_);
    b_ = collider_of(&PairQuery::b, &PreparedPair::b_);
}

const Obstacles& PreparedPair::obstacles() const {
    if (!obstacles_)
        obstacles_.emplace(
            (query_.moves_point() ? query_.shapes : query_.shapes.with(query_.b, {"", {Polygon{}}}))
                .all());
    return *obstacles_;
}

Mover PreparedPair::mover(Vec2 shift) const {
    if (query_.moves_point()) return query_.anchor() + shift;
    return shift == Vec2{} ? b() : Collider(translated(query_.shape_b(), shift));
}

std::optional<SceneImpact> PreparedPair::impact() const {
    const Vec2 by = query_.move.value().by;
    return query_.moves_point() ? obstacles().cast(query_.anchor(), by)
                                : obstacles().sweep(b(), by);
}

std::vector<FrameSample> frame_samples(const PreparedPair& pair, int frame_rate) {
    const int frames = static_cast<int>(std::ceil(frame_rate * move_duration - 1e-9));
    std::vector<FrameSample> samples;
    for (int frame = 0; frame <= frames; ++frame) {
        const double t = std::min(frame / (frame_rate * move_duration), 1.0);
        const Mover mover = pair.mover(pair.query().move.value().by * t);
        const Vec2* point = std::get_if<Vec2>(&mover);
        samples.push_back({t, point != nullptr
                                  ? pair.obstacles().cast(*point, {}).has_value()
                                  : pair.obstacles().overlaps(std::get<Collider>(mover))});
    }
    return samples;
}

}  // namespace hitlab
