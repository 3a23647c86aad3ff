#include "app/lessons/measure.hpp"

#include <algorithm>

#include "app/explain/mask_cards.hpp"
#include "app/mistakes/trial.hpp"
#include "app/text/numbers.hpp"
#include "core/queries/broad_phase.hpp"

namespace hitlab {
namespace {

using Read = std::function<Value(const Situation&)>;

template <class Number>
Value value_of(Number number) {
    return static_cast<double>(number);
}
Value value_of(Value value) { return value; }

/// Reads one part of a situation, if that part is there.
template <class Part, class Get>
Read of(std::optional<Part> Situation::* part, Get get) {
    return [=](const Situation& situation) {
        return situation.*part ? value_of(get(*(situation.*part))) : std::nullopt;
    };
}

template <class Get>
Read of_scene(Get get) {
    return of(&Situation::findings, get);
}

template <class Get>
Read of_subject(Get get) {
    return of_scene([=](const Findings& findings) {
        return findings.subject ? value_of(get(*findings.subject)) : std::nullopt;
    });
}

template <class Step, class Get>
Read of_step(std::optional<Step> Working::* step, Get get) {
    return of_subject([=](const ShapeFindings& s) {
        return s.working.*step ? value_of(get(*(s.working.*step))) : std::nullopt;
    });
}

template <class Get>
Read of_nearest(Get get) {
    return of_scene([=](const Findings& findings) {
        const auto least = nearest(findings.scene.shapes.all(), findings.scene.point);
        return least ? value_of(get(least->nearest)) : std::nullopt;
    });
}

Read cross_of(std::size_t edge) {
    return of_subject([=](const ShapeFindings& s) {
        return s.working.sides.empty() ? Value() : s.working.sides[edge].cross.value;
    });
}

Read weight_of(std::size_t vertex) {
    return of_subject([=](const ShapeFindings& s) -> Value {
        const std::vector<SideStep>& sides = s.working.sides;
        if (sides.empty()) return std::nullopt;
        const auto weights =
            barycentric_weights(std::get<Triangle>(s.shape.shape().geometry),
                                {sides[0].cross.value, sides[1].cross.value, sides[2].cross.value});
        return weights ? Value((*weights)[vertex]) : std::nullopt;
    });
}

Value side_of_first_edge(const Situation& situation) {
    const Value cross = cross_of(0)(situation);
    return cross ? value_of(static_cast<int>(*cross <= 0) + static_cast<int>(*cross < 0))
                 : std::nullopt;
}

Vec2 local_point(const ShapeFindings& s) {
    return s.working.moves.empty() ? s.working.box.point : s.working.moves.back().to;
}

Value is_level_with_vertex(const ShapeFindings& subject) {
    const auto* polygon = std::get_if<Polygon>(&subject.shape.shape().geometry);
    if (polygon == nullptr) return std::nullopt;
    const Vec2 p = local_point(subject);
    bool level = false;
    for (const Part& part : polygon->parts) {
        for (const Edge edge : edges_of(part.rings))
            level = level || (edge.a.y == p.y && edge.a.x > p.x);
    }
    return value_of(level);
}

std::ptrdiff_t count_candidates(const Findings& findings) {
    const Scene& scene = findings.scene;
    return std::ranges::count_if(scene.shapes.all(), [&](const SceneShape& s) {
        return holds(broad_box(s, scene.epsilon), scene.point);
    });
}

std::optional<Testimony> testimony_in(const Situation& situation) {
    if (!situation.mistake || !situation.findings || !situation.findings->subject)
        return std::nullopt;
    const Scene& scene = situation.findings->scene;
    return Trial(*situation.mistake, scene.shapes)
        .most_telling(scene.point, situation.findings->subject->index);
}

Value what_mistake_says(const Situation& situation) {
    const std::optional<Testimony> testimony = testimony_in(situation);
    return testimony ? value_of(2 - static_cast<int>(testimony->said)) : std::nullopt;
}

Value does_mistake_lie(const Situation& situation) {
    const std::optional<Comparison>& pair = situation.comparison;
    if (pair && situation.mistake && is_about_masks(*situation.mistake))
        return value_of(
            lies_at(*situation.mistake, pair->mask(Side::a), pair->mask(Side::b), pair->offset()));
    const std::optional<Testimony> testimony = testimony_in(situation);
    return testimony ? value_of(testimony->is_lie()) : std::nullopt;
}

std::vector<Measure> make_measures() {
    const std::vector<NamedValue> truth{{"no", tr("no")}, {"yes", tr("yes")}};
    std::vector<NamedValue> places;
    for (const Location place : {Location::inside, Location::border, Location::outside})
        places.push_back({location_ids[place], name_of(place)});
    const auto of_masks = [](auto get) { return of(&Situation::comparison, get); };
    const auto of_flight = [](auto get) { return of(&Situation::flight, get); };
    return {
        {"x", of_scene([](auto& f) { return f.scene.point.x; })},
        {"y", of_scene([](auto& f) { return f.scene.point.y; })},
        {"epsilon", of_scene([](auto& f) { return f.scene.epsilon; })},
        {"location", of_scene([](auto& f) { return 2 - static_cast<int>(f.verdict.location); }),
         places},
        {"owners", of_scene([](auto& f) { return f.owners.size(); })},
        {"candidates", of_scene(count_candidates)},
        {"distance", of_nearest([](auto& n) { return n.signed_distance; })},
        {"nearest-x", of_nearest([](auto& n) { return n.point.x; })},
        {"nearest-y", of_nearest([](auto& n) { return n.point.y; })},
        {"in-box", of_subject([](auto& s) { return s.working.box.passes; }), truth},
        {"degenerate", of_subject([](auto& s) { return s.degeneracy != Degeneracy::none; }), truth},
        {"local-x", of_subject([](auto& s) { return local_point(s).x; })},
        {"local-y", of_subject([](auto& s) { return local_point(s).y; })},
        {"dx", of_step(&Working::radius, [](auto& r) { return r.offset.x; })},
        {"dy", of_step(&Working::radius, [](auto& r) { return r.offset.y; })},
        {"squared-distance",
         of_step(&Working::radius, [](auto& r) { return dot(r.offset, r.offset); })},
        {"squared-radius", of_step(&Working::radius, [](auto& r) { return r.radius * r.radius; })},
        {"cross-ab", cross_of(0)},
        {"cross-bc", cross_of(1)},
        {"cross-ca", cross_of(2)},
        {"weight-a", weight_of(0)},
        {"weight-b", weight_of(1)},
        {"weight-c", weight_of(2)},
        {"side-ab",
         side_of_first_edge,
         {{"left", tr("on the left")}, {"on", tr("on the line")}, {"right", tr("on the right")}}},
        {"crossings", of_step(&Working::ray, [](auto& ray) { return ray.fill.crossings; })},
        {"winding", of_step(&Working::ray, [](auto& ray) { return ray.fill.winding; })},
        {"level-with-vertex", of_subject(is_level_with_vertex), truth},
        {"mistake-says", what_mistake_says, places},
        {"lies", does_mistake_lie, truth},
        {"contact",
         of_masks([](auto& c) { return static_cast<int>(c.contact); }),
         {{"apart", name_of(Contact::apart)},
          {"ghost", name_of(Contact::ghost)},
          {"hit", name_of(Contact::hit)}}},
        {"common-pixels", of_masks([](auto& c) { return c.common_count; })},
        {"ands", of_masks([](auto& c) { return c.words.size(); })},
        {"words-per-row", of_masks([](auto& c) { return word_columns(c.mask(Side::a).width()); })},
        {"offset-x", of_masks([](auto& c) { return c.offset().x; })},
        {"offset-y", of_masks([](auto& c) { return c.offset().y; })},
        {"box-tests", of_flight([](auto& f) { return f.counters.boxes; })},
        {"precise-tests", of_flight([](auto& f) { return f.counters.precise_tests; })},
        {"zones-hit", of_flight([](auto& f) { return f.zones_hit; })},
        {"zones", of_flight([](auto& f) { return f.zones; })},
        {"speed", of_flight([](auto& f) { return f.speed; })},
        {"zones-missed", of_flight([](auto& f) { return f.zones_missed; })},
    };
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of a list of std::function.

/// Copies the text, with whatever `replace` makes of each name in braces.
std::string substituted(std::string_view text,
                        const std::function<std::string(std::string_view)>& replace) {
    std::string result;
    for (std::size_t open = 0; (open = text.find('{')) != std::string_view::npos;) {
        const bool doubled = text.substr(open).starts_with("{{");
        const std::size_t close = doubled ? open + 1 : std::min(text.find('}', open), text.size());
        result += std::string(text.substr(0, open)) +
                  (doubled ? "{" : replace(text.substr(open + 1, close - open - 1)));
        text.remove_prefix(std::min(close + 1, text.size()));
    }
    return result + std::string(text);
}

std::string value_text(std::string_view name, const Situation& situation, const Words& words) {
    if (const Measure* measure = find_measure(name))
        return words(measure->text_of(measure->read(situation)));
    if (situation.findings)
        return name == "P" ? point_text(situation.findings->scene.point)
                           : headline_of(*situation.findings, words).sentence;
    return situation.comparison && name != "P" ? headline_of(*situation.comparison, words).sentence
                                               : "–";
}

}  // namespace

Text Measure::text_of(Value value) const {
    if (!value) return std::string("–");
    return names.empty() ? Text(short_text(*value)) : names[static_cast<std::size_t>(*value)].name;
}

std::span<const Measure> all_measures() {
    static const std::vector<Measure> measures = make_measures();
    return measures;
}

const Measure* find_measure(std::string_view id) {
    const auto found = std::ranges::find(all_measures(), id, &Measure::id);
    return found != all_measures().end() ? &*found : nullptr;
}

std::optional<std::string> find_unknown_placeholder(std::string_view text) {
    std::optional<std::string> unknown;
    substituted(text, [&](std::string_view name) {
        if (!unknown && name != "P" && name != "reason" && find_measure(name) == nullptr)
            unknown = name;
        return "";
    });
    return unknown;
}

std::string filled(const Phrase& phrase, const Situation& situation, const Words& words) {
    if (phrase.by_language.empty()) return phrase.in(words);
    return substituted(phrase.in(words),
                       [&](std::string_view name) { return value_text(name, situation, words); });
}

}  // namespace hitlab
