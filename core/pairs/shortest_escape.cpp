#include "core/pairs/shortest_escape.hpp"

#include <algorithm>
#include <numbers>
#include <tuple>

#include "core/pairs/contact_curves.hpp"
#include "core/pairs/escape.hpp"
#include "core/pairs/probes.hpp"

namespace hitlab {
namespace {

constexpr std::size_t max_edge_pairs = 20'000;
/// The polygon of an ellipse has about 2,000 edges, and has to be paired with those of a 64-gon.
constexpr std::size_t max_edge_pairs_with_ellipse = 300'000;
constexpr std::size_t few_curves = 8;
constexpr int max_depth = 24;

/// A square of moves, with what may pass through it.
struct MoveCell {
    Vec2 middle{};
    double half_side = 0;
    int depth = 0;
    int stalls = 0;  ///< How many halvings in a row have dropped no curve.
    std::vector<const ContactCurve*> curves{};
    std::vector<const CrossingMoves*> crossings{};

    [[nodiscard]] Box box() const { return grown({middle, middle}, half_side); }
};

/// A move that may be the shortest, and the one or two curves that it is on.
struct EscapeCandidate {
    Vec2 move;
    const ContactCurve* first;
    const ContactCurve* second;
};

/// Each edge of a large convex polygon is too short to rule much out, so its chords stand in.
std::vector<Segment> chords_of(const Ring& convex) {
    constexpr std::size_t count = 16;
    std::vector<Segment> chords;
    for (std::size_t i = 0; i < count && convex.size() > 4 * count; ++i) {
        for (const std::size_t span : {std::size_t{1}, count / 4})
            chords.push_back({convex[i * convex.size() / count],
                              convex[(i + span) % count * convex.size() / count]});
    }
    return chords;
}

/// More than rounding can move a curve.
double tolerance_of(const SolidSet& a, const SolidSet& b) {
    return 64 * unit_roundoff * (a.reach + b.reach);
}

/// A little more than the bound, so that a move of just that length is found.
double search_radius(const SolidSet& a, const SolidSet& b, double bound) {
    return bound * (1 + 1e-6) + 16 * tolerance_of(a, b);
}

/// Visits each edge of A with each edge of B that may be within that distance of it. Stops, and
/// returns false, if there are too many such pairs.
template <class Visit>
bool visit_near_edges(const SolidSet& a, const SolidSet& b, double distance, const Visit& visit) {
    std::size_t room =
        a.stretched.empty() && b.stretched.empty() ? max_edge_pairs : max_edge_pairs_with_ellipse;
    for (const Solid& of_b : b.solids) {
        for (const SolidEdge& v : of_b.edges) {
            const Box near = grown(box_between(v.a, v.b), distance + of_b.radius);
            const auto visit_solid = [&](const Solid& of_a) {
                const Box area = grown(near, of_a.radius);
                return of_a.search([&](const Box& box) { return overlap(box, area); },
                                   [&](const SolidEdge& u) {
                                       visit(u, v, of_a.radius + of_b.radius);
                                       return --room > 0 ? Search::go_on : Search::stop;
                                   });
            };
            if (a.search([&](const Box& box) { return overlap(box, near); }, visit_solid) ==
                Search::stop)
                return false;
        }
    }
    return true;
}

class EscapeSearch {
public:
    EscapeSearch(const SolidSet& a, const SolidSet& b, double bound)
        : a_(a), b_(b), tolerance_(tolerance_of(a, b)), best_length_(search_radius(a, b, bound)) {}

    std::optional<Vec2> run() {
        if (!gather()) return std::nullopt;
        // Shapes on a grid give the same curve many times.
        const auto key = [](const ContactCurve& c) {
            return std::tie(c.path.a.x, c.path.a.y, c.path.b.x, c.path.b.y, c.outward.x,
                            c.outward.y, c.radius);
        };
        std::ranges::sort(curves_, {}, key);
        curves_.erase(std::ranges::unique(curves_, {}, key).begin(), curves_.end());

        MoveCell whole{.half_side = best_length_};
        for (const ContactCurve& curve : curves_) whole.curves.push_back(&curve);
        for (const CrossingMoves& crossing : crossings_) whole.crossings.push_back(&crossing);
        search(whole);
        return best_;
    }

private:
    /// Returns false if there are too many pairs of edges.
    bool gather() {
        const std::vector<Segment> chords_of_a = chords_of(a_.convex);
        const std::vector<Segment> chords_of_b = chords_of(b_.convex);
        const bool uses_chords = !chords_of_a.empty() || !chords_of_b.empty();
        const auto add_pair = [&](const SolidEdge& u, const SolidEdge& v, double radii) {
            add_contact_curves(u, v, radii, curves_);
            if (!uses_chords) crossings_.emplace_back(u, v, radii);
        };
        if (!visit_near_edges(a_, b_, best_length_, add_pair)) return false;
        for (const Solid& of_b : b_.solids) {
            for (const SolidEdge& v : of_b.edges) {
                for (const Segment& chord : chords_of_a)
                    crossings_.emplace_back(chord, v, of_b.radius);
            }
        }
        for (const Solid& of_a : a_.solids) {
            for (const Segment& chord : chords_of_b) {
                for (const SolidEdge& u : of_a.edges)
                    crossings_.emplace_back(u, chord, of_a.radius);
            }
        }
        return true;
    }

    void search(const MoveCell& cell) {
        // Many curves may meet in one point, or run along one line, and then halving gains nothing.
        if (cell.curves.size() <= few_curves || cell.depth == max_depth || cell.stalls == 3)
            return try_candidates(cell);
        std::array<Vec2, 4> middles =
            corners_of(grown({cell.middle, cell.middle}, cell.half_side / 2));
        std::ranges::sort(middles, {}, [](Vec2 middle) { return dot(middle, middle); });
        for (const Vec2 middle : middles) {
            if (const std::optional<MoveCell> quarter = quarter_of(cell, middle)) search(*quarter);
        }
    }

    /// Nothing if the shortest move cannot be there.
    [[nodiscard]] std::optional<MoveCell> quarter_of(const MoveCell& cell, Vec2 middle) const {
        MoveCell quarter{middle, cell.half_side / 2, cell.depth + 1};
        if (distance_to(quarter.box(), {}) >= best_length_) return std::nullopt;
        const double reach = quarter.half_side * std::numbers::sqrt2 + tolerance_;
        for (const CrossingMoves* crossing : cell.crossings) {
            if (!crossing->may_reach(middle, reach)) continue;
            if (crossing->covers(middle, reach)) return std::nullopt;
            quarter.crossings.push_back(crossing);
        }
        for (const ContactCurve* curve : cell.curves) {
            if (curve->comes_within(middle, reach)) quarter.curves.push_back(curve);
        }
        if (quarter.curves.empty() || (probes_ && probes_->prove_overlap(middle, reach)))
            return std::nullopt;
        if (quarter.curves.size() == cell.curves.size() && quarter.depth > 4)
            quarter.stalls = cell.stalls + 1;
        return quarter;
    }

    void try_candidates(const MoveCell& cell) {
        // Crossing edges have failed to rule this cell out, so the shapes have edges in line.
        if (!probes_ && (cell.curves.size() > few_curves || failures_ > 8)) probes_.emplace(a_, b_);
        if (probes_ && probes_->prove_overlap(cell.middle, 2 * cell.half_side + tolerance_)) return;
        const Box area = grown(cell.box(), tolerance_);
        std::vector<EscapeCandidate> candidates;
        const auto add = [&](const EscapeCandidate& candidate) {
            const Vec2 move = candidate.move;
            if (contains(area, move) && length(move) < best_length_ &&
                std::ranges::none_of(cell.crossings, [&](const CrossingMoves* crossing) {
                    return crossing->covers(move, 4 * tolerance_);
                }))
                candidates.push_back(candidate);
        };
        for (std::size_t i = 0; i < cell.curves.size(); ++i) {
            const ContactCurve* curve = cell.curves[i];
            add({curve->nearest_to({}), curve, curve});
            for (std::size_t j = 0; j < i; ++j) {
                for (const Vec2 move : crossings_of(*curve, *cell.curves[j], tolerance_))
                    add({move, curve, cell.curves[j]});
            }
        }
        std::ranges::stable_sort(candidates, {}, [](const EscapeCandidate& candidate) {
            return dot(candidate.move, candidate.move);
        });
        std::optional<Vec2> blocked;
        for (const EscapeCandidate& candidate : candidates) {
            if (blocked && magnitude(candidate.move - *blocked) <= tolerance_) continue;
            if (probes_ && probes_->prove_overlap(candidate.move, 1e3 * tolerance_)) {
                blocked = candidate.move;
                continue;
            }
            if (const std::optional<Vec2> move = confirmed(candidate, cell)) {
                best_ = move;
                best_length_ = length(candidate.move);
                return;
            }
            ++failures_;
        }
    }

    /// The candidate has been rounded, so the exact test is given a move just outside its curves.
    [[nodiscard]] std::optional<Vec2> confirmed(const EscapeCandidate& candidate,
                                                const MoveCell& cell) const {
        const Vec2 move = candidate.move;
        const Vec2 first = candidate.first->outward_at(move);
        const Vec2 second = candidate.second->outward_at(move);
        // A step this way gains the same distance from both curves, however sharp their wedge is.
        const Vec2 outward = (first + second) / std::max(1 + dot(first, second), 1e-8);
        if (const std::optional<Vec2> clear = clear_near({move, outward})) return clear;

        // B may fit a slot exactly, and then it cannot step away from either wall.
        const bool is_hemmed_in = std::ranges::any_of(cell.curves, [&](const ContactCurve* other) {
            return other->comes_within(move, tolerance_) &&
                   dot(other->outward_at(move), outward) <= 0;
        });
        if (!is_hemmed_in) return std::nullopt;
        for (const auto& [wall, floor] :
             {std::pair(candidate.first, second), std::pair(candidate.second, first)}) {
            const Vec2 along = perpendicular(wall->outward_at(move));
            for (const Vec2 way : {Vec2{}, dot(along, floor) > 0 ? along : -along}) {
                if (const auto clear = clear_near({wall->nearest_to(move), way})) return clear;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Vec2> clear_near(WayOut escape) const {
        if (!is_clear_after(a_, b_, escape.move + escape.outward * (2 * tolerance_)))
            return std::nullopt;
        return clear_of_rounding(a_, b_, escape, escape.outward == Vec2{} ? 1 : 8);
    }

    const SolidSet& a_;
    const SolidSet& b_;
    double tolerance_;
    double best_length_;
    std::optional<Vec2> best_;
    std::vector<ContactCurve> curves_;
    std::vector<CrossingMoves> crossings_;
    std::optional<Probes> probes_;  ///< Most pairs of shapes never need them.
    int failures_ = 0;              ///< Candidates that the exact test has turned down.
};

}  // namespace

std::optional<Vec2> shortest_escape(const SolidSet& a, const SolidSet& b, double bound) {
    return EscapeSearch(a, b, bound).run();
}

double affordable_bound(const SolidSet& a, const SolidSet& b, double most) {
    const auto is_affordable = [&](double bound) {
        return visit_near_edges(a, b, search_radius(a, b, bound),
                                [](const SolidEdge&, const SolidEdge&, double) {});
    };
    if (is_affordable(most)) return most;
    double least = 0;
    for (int i = 0; i < 10; ++i) {
        const double middle = (least + most) / 2;
        (is_affordable(middle) ? least : most) = middle;
    }
    return least;
}

}  // namespace hitlab
