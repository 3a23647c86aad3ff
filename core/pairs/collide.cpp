#include "hitlab/collide.hpp"
#include "core/expects.hpp"
#include "core/pairs/convex_filter.hpp"
#include "core/pairs/gap.hpp"
#include "core/pairs/overlap.hpp"
#include "core/pairs/push.hpp"
#include "core/pairs/refinement.hpp"

namespace hitlab {

namespace {

Collision collision_of(const SolidSet& a, const SolidSet& b) {
    const Relation found = relation_of(a, b);
    const Vec2 push = found == Relation::overlapping ? push_between(a, b) : Vec2{};
    const NearestPair nearest = nearest_between(a, b, push);
    // The exact test has the last word on what is zero.
    const double gap = std::max(nearest.distance, std::numeric_limits<double>::min());
    return {found, found == Relation::apart ? gap : 0.0 - length(push), push, nearest.on_a,
            nearest.on_b - push};
}

/// A push may wedge an ellipse between two edges, and then both places decide it.
std::vector<Foci> foci_of_collision(const Collision& found, const SolidSet& a, const SolidSet& b) {
    if (std::isinf(found.distance)) return {};
    std::vector<Foci> foci{{found.on_a, found.on_b}};
    if (found.relation != Relation::overlapping || (!a.convex.empty() && !b.convex.empty()))
        return foci;
    const double reach = refinement_reach(a, b);
    for (const NearestPair& contact : contacts_within(a, b, found.push, reach)) {
        const auto is_near = [&](const Foci& known) {
            return length(known.on_a - contact.on_a) < 100 * reach;
        };
        if (foci.size() < 4 && std::ranges::none_of(foci, is_near))
            foci.push_back({contact.on_a, contact.on_b - found.push});
    }
    return foci;
}

Collision refined_collision(const SolidSet& a, const SolidSet& b) {
    return refined(a, b, collision_of, foci_of_collision);
}

Relation exact_relation(const SolidSet& a, const SolidSet& b) {
    const Relation found = relation_of(a, b);
    const double reach = refinement_reach(a, b);
    if (reach == 0 || found == Relation::overlapping || !overlap(grown(a.box, reach), b.box) ||
        nearest_between(a, b).distance > reach)
        return found;
    return refined_collision(a, b).relation;
}

/// The polygons of ellipses are inside them, so a push that clears those may not clear finer ones.
Vec2 past_ellipses(const SolidSet& a, const SolidSet& b, Vec2 push) {
    double extra = 1e-7 * refinement_reach(a, b);
    for (int i = 0;
         extra > 0 && i < 60 && exact_relation(a, translated(b, push)) == Relation::overlapping;
         ++i, extra *= 2)
        push = push + direction(push) * extra;
    return push;
}

}  // namespace

Relation relation(const Collider& a, const Collider& b) {
    const SolidSet& of_a = a.solids();
    const SolidSet& of_b = b.solids();
    const std::optional<Relation> certain =
        suits_filter(of_a, of_b) ? filtered_relation(of_a, of_b) : std::nullopt;
    return certain ? *certain : exact_relation(of_a, of_b);
}

Collision collide(const Collider& a, const Collider& b, double epsilon) {
    HITLAB_EXPECTS(epsilon >= 0 && epsilon <= max_coordinate);
    Collision found = refined_collision(a.solids(), b.solids());
    if (found.relation == Relation::overlapping) {
        found.push = past_ellipses(a.solids(), b.solids(), found.push);
        found.distance = 0.0 - length(found.push);
    }
    if (epsilon > 0 && std::abs(found.distance) <= epsilon)
        return {Relation::touching, 0, {}, found.on_a, found.on_b};
    return found;
}

std::optional<Vec2> push_out(const Collider& a, const Collider& b) {
    const SolidSet& of_a = a.solids();
    const SolidSet& of_b = b.solids();
    if (suits_filter(of_a, of_b)) {
        if (!overlap(of_a.box, of_b.box)) return std::nullopt;
        const double error = separation_error(of_a.reach + of_b.reach);
        const auto [widest, normal] = widest_axis(of_a, of_b, error);
        if (widest > error) return std::nullopt;
        if (widest < -1e6 * error) return normal * (2 * error - widest);
    }
    if (exact_relation(of_a, of_b) != Relation::overlapping) return std::nullopt;
    return collide(a, b).push;
}

}  // namespace hitlab
