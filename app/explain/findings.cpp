#include "app/explain/findings.hpp"

#include <algorithm>
#include <utility>

#include "core/queries/broad_phase.hpp"

namespace hitlab {
namespace {

/// The steps about one part of a polygon. The other kinds are a single part.
struct PartWorking {
    std::size_t part = 0;
    std::optional<BorderStep> border{};
    std::vector<CrossingStep> crossings{};
    std::optional<FillStep> fill{};
};

/// Greater for the part that says more about the verdict.
std::pair<Location, double> relevance(const PartWorking& part) {
    if (!part.border) return {Location::outside, -std::numeric_limits<double>::infinity()};
    Location location = part.border->within ? Location::border : Location::outside;
    if (part.fill && part.fill->inside) location = Location::inside;
    return {location, -part.border->distance};
}

Working sorted(const Trace& trace) {
    Working working;
    std::vector<PartWorking> parts(1);
    const Overloaded file{[&](const BoxStep& step) { working.box = step; },
                          [&](const LocalStep& step) { working.moves.push_back(step); },
                          [&](const RadiusStep& step) { working.radius = step; },
                          [&](const IntervalStep& step) { working.intervals.push_back(step); },
                          [&](const SideStep& step) { working.sides.push_back(step); },
                          [&](const FlatStep& step) { working.flat = step; },
                          [&](const PartStep& step) { parts.push_back({step.part}); },
                          [&](const BorderStep& step) { parts.back().border = step; },
                          [&](const HeightStep& /*step*/) {},
                          [&](const CrossingStep& step) {
                              if (step.crosses) parts.back().crossings.push_back(step);
                          },
                          [&](const FillStep& step) { parts.back().fill = step; }};
    for (const Trace::Entry& traced : trace.steps()) std::visit(file, traced.step);

    PartWorking& chosen = *std::ranges::max_element(parts, {}, relevance);
    working.part = chosen.part;
    working.border = chosen.border;
    std::ranges::stable_sort(chosen.crossings, {}, crossing_x);
    if (chosen.fill) working.ray = RayWorking{std::move(chosen.crossings), *chosen.fill};
    return working;
}

}  // namespace

ShapeFindings examine(const Scene& scene, std::size_t index) {
    const SceneShape& shape = scene.shapes[index];
    Trace trace;
    const Location location = locate(shape, scene.point, scene.epsilon, trace);
    if (trace.steps().size() == 1) locate(shape.shape(), scene.point, scene.epsilon, trace);
    return {index,
            shape,
            location,
            sorted(trace),
            nearest(shape.shape(), scene.point),
            degeneracy_of(shape.shape()),
            scene.rule,
            contains(shape.shape(), scene.point, scene.rule, scene.epsilon)};
}

Findings examine(const Scene& scene, std::optional<std::size_t> selection) {
    Findings findings{scene, locate(scene.shapes.all(), scene.point, scene.epsilon)};
    for (const Hit hit : findings.verdict.hits) {
        if (contains(scene.shapes[hit.shape].shape(), scene.point, scene.rule, scene.epsilon)) {
            findings.owners.push_back(hit.shape);
        }
    }
    if (selection) findings.subject = examine(scene, *selection);

    const Location verdict = findings.verdict.location;
    if (findings.subject && verdict != Location::outside && findings.subject->location == verdict) {
        findings.decider = findings.subject;
    } else if (verdict == Location::border && findings.owners.size() == 1) {
        findings.decider = examine(scene, findings.owners.front());
    } else if (const auto least = nearest(scene.shapes.all(), scene.point)) {
        // The least distance nearly always belongs to a shape with the verdict, but the verdict is
        // exact and distances are not.
        const bool agrees = location_in(findings.verdict, least->shape) == verdict;
        const auto hit = std::ranges::find(findings.verdict.hits, verdict, &Hit::location);
        const std::size_t index = agrees ? least->shape : hit->shape;
        findings.decider = index == selection ? findings.subject : examine(scene, index);
    }
    if (!findings.subject) findings.subject = findings.decider;
    return findings;
}

Location location_in(const SceneVerdict& verdict, std::size_t shape) {
    const auto hit = std::ranges::lower_bound(verdict.hits, shape, {}, &Hit::shape);
    return hit != verdict.hits.end() && hit->shape == shape ? hit->location : Location::outside;
}

}  // namespace hitlab
