#include "app/learn/fingerprint.hpp"

#include <algorithm>
#include <set>

#include "app/base/strings.hpp"
#include "app/io/json/object_text.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/learn/digest.hpp"
#include "app/learn/screen_json.hpp"
#include "app/scene/sprite_pair.hpp"
#include "core/masks/turning.hpp"

namespace hitlab {
namespace {

/// Few enough digits that two machines' sines and roots give the same text.
std::string rounded_text(double value) {
    return fmt::format("{:.7g} ", std::abs(value) < 1e-12 ? 0 : value);
}

constexpr std::size_t max_compared_choices = 26;

/// A short digest of each word, without its capitals and the punctuation round it.
std::string words_digest(const std::string& text) {
    const std::string plain = lower_case(text);
    std::vector<std::string> digests;
    for (std::string_view word : split(plain, " \n")) {
        for (const std::string_view mark : {"¿", "¡"}) {
            if (word.starts_with(mark)) word.remove_prefix(mark.size());
        }
        word = word.substr(0, word.find_last_not_of(".,;:!?") + 1);
        digests.push_back(digest_of(word).substr(10));
    }
    return joined(digests, " ");
}

std::string choice_key(std::size_t right) { return digest_of(fmt::format("choice {}", right)); }

std::string picture_digest(const LessonStep& step) {
    if (step.sets_code()) return "";
    const Scene& scene = step.setup.scene;
    std::string text(view_ids[step.named_view]);
    const auto add = [&](Vec2 p) { text += rounded_text(p.x) + rounded_text(p.y); };
    add(scene.point);
    add(corner_of(sprites_of(scene).sprites.b.at - sprites_of(scene).sprites.a.at));
    for (const SceneShape& shape : scene.shapes.all()) {
        add(shape.bounds().min);
        add(shape.bounds().max);
    }
    return digest_of(text);
}

void describe_question(const Prediction& prediction, const LessonStep& step, Fingerprint& print) {
    if (!prediction.choices.empty()) {
        print.kind = "choice";
        print.key = choice_key(static_cast<std::size_t>(prediction.fixed));
        for (const Choice& choice : prediction.choices)
            print.choices.push_back(words_digest(choice.text.in(Translator())));
        return;
    }
    print.kind = prediction.measure != nullptr ? prediction.measure->id : "number";
    const Value right = prediction.measure != nullptr
                            ? prediction.measure->read(situation_of(step.setup))
                            : prediction.fixed;
    print.key =
        digest_of(rounded_text(right.value_or(0)) + rounded_text(prediction.within.value_or(-1)));
}

std::string goal_key(const Goal& goal, const LessonStep& step) {
    if (step.sets_code()) return digest_of(code_task_ids[step.setup.scene.code.task]);
    std::vector<std::string> conditions;
    conditions.reserve(goal.conditions.size());
    for (const auto& [measure, min, max] : goal.conditions)
        conditions.push_back(
            fmt::format("{} {}{}", measure->id, rounded_text(min), rounded_text(max)));
    std::ranges::sort(conditions);
    return digest_of(joined(conditions, ""));
}

template <class Likeness>
struct Pairing {
    Likeness likeness;
    std::size_t from;
    std::size_t to;
};

/// For each item of one list, its partner in another. The two that are most alike are paired first,
/// then the next two, and so on.
template <class Likeness>
std::vector<std::optional<std::size_t>> best_first(std::vector<Pairing<Likeness>> pairings,
                                                   std::size_t from_count, std::size_t to_count) {
    std::ranges::stable_sort(pairings, std::greater(), &Pairing<Likeness>::likeness);
    std::vector<std::optional<std::size_t>> partners(from_count);
    std::vector<bool> is_taken(to_count);
    for (const Pairing<Likeness>& pairing : pairings) {
        if (partners[pairing.from] || is_taken[pairing.to]) continue;
        partners[pairing.from] = pairing.to;
        is_taken[pairing.to] = true;
    }
    return partners;
}

/// The share of the shorter choice's words that the other has too, and then the share of all words.
std::pair<double, double> shared_words(const std::string& a, const std::string& b) {
    if (a == b) return {2, 2};
    const std::vector<std::string_view> a_words = split(a, " ");
    const std::vector<std::string_view> b_words = split(b, " ");
    const std::set<std::string_view> first(a_words.begin(), a_words.end());
    const std::set<std::string_view> second(b_words.begin(), b_words.end());
    const auto common = static_cast<double>(
        std::ranges::count_if(first, [&](std::string_view word) { return second.contains(word); }));
    const auto shorter = static_cast<double>(std::min(first.size(), second.size()));
    if (2 * common <= shorter) return {0, 0};
    return {common / shorter,
            common / (static_cast<double>(first.size() + second.size()) - common)};
}

/// For each choice as it was, its place now. Those with the most words in common are paired first,
/// and those that have been wholly reworded keep their order.
std::vector<std::optional<std::size_t>> places_of_choices(const std::vector<std::string>& before,
                                                          const std::vector<std::string>& now) {
    std::vector<Pairing<std::pair<double, double>>> pairings;
    for (std::size_t i = 0; i < std::min(before.size(), max_compared_choices); ++i) {
        for (std::size_t j = 0; j < now.size(); ++j)
            pairings.push_back({shared_words(before[i], now[j]), i, j});
    }
    return best_first(std::move(pairings), before.size(), now.size());
}

/// 0 if they are different questions. An id that the teacher gave outweighs all else.
int likeness(const AskedQuestion& asked, const LessonStep& step) {
    const Fingerprint& was = asked.fingerprint;
    const bool same_id = asked.id == step.id;
    const bool same_wording = was.wording == step.fingerprint.wording;
    const bool same_picture = was.picture == step.fingerprint.picture;
    if (!step.has_task() || (!same_id && !same_wording && !same_picture)) return 0;
    const bool alike = is_decided_alike(was, step);
    const bool is_same = step.has_own_id ? same_id || (alike && same_wording && same_picture)
                                         : same_wording || (alike && same_picture) ||
                                               (same_id && was.kind == step.fingerprint.kind);
    if (!is_same) return 0;
    return (same_id && step.has_own_id ? 16 : 0) + (alike ? 5 : 0) + (same_wording ? 6 : 0) +
           (same_picture ? 3 : 0) + (same_id ? 1 : 0);
}

}  // namespace

Fingerprint fingerprint_of(const LessonStep& step) {
    if (!step.has_task()) return {};
    const Translator english;
    Fingerprint print{.wording = digest_of(step.title.in(english) + "\n" + step.text.in(english) +
                                           "\n" + step.prompt.in(english)),
                      .picture = picture_digest(step)};
    if (const auto* goal = std::get_if<Goal>(&step.task)) {
        print.kind = step.sets_code() ? "code" : "goal";
        print.key = goal_key(*goal, step);
    } else {
        describe_question(std::get<Prediction>(step.task), step, print);
    }
    return print;
}

std::string shown_digest(const LessonStep& step) {
    std::string text = screen_text(step.setup) + step.listing;
    for (const Annotation& mark : step.marks) {
        if (mark.showing == Showing::revealed) continue;
        text += fmt::format("\n{} {} {} {} {} {} {} {}", static_cast<int>(mark.kind),
                            static_cast<int>(mark.role), static_cast<int>(mark.dash),
                            mark.place.a.x, mark.place.a.y, mark.place.b.x, mark.place.b.y,
                            mark.label.in(Translator()));
        if (mark.outline) text += scene_json({ShapeList({{"", *mark.outline}})});
    }
    return digest_of(text);
}

std::string fingerprint_json(const Fingerprint& fingerprint) {
    ObjectText object;
    object.add_string("kind", fingerprint.kind)
        .add_string("key", fingerprint.key)
        .add_string("wording", fingerprint.wording)
        .add_string("picture", fingerprint.picture);
    if (!fingerprint.choices.empty())
        object.add("choices", list_text(fingerprint.choices, json_string));
    return object.text();
}

Fingerprint read_fingerprint(const Json& json) {
    const auto text = [&](std::string_view key) { return std::string(json.at(key).string()); };
    Fingerprint print{text("kind"), text("key"), text("wording"), text("picture")};
    if (const auto choices = json.find("choices")) {
        for (const Json& choice : choices->items()) print.choices.emplace_back(choice.string());
    }
    return print;
}

std::vector<std::optional<std::size_t>> match_questions(std::span<const LessonStep> steps,
                                                        std::span<const AskedQuestion> asked) {
    std::vector<Pairing<int>> pairings;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        for (std::size_t j = 0; j < asked.size(); ++j) {
            if (const int found = likeness(asked[j], steps[i])) pairings.push_back({found, i, j});
        }
    }
    return best_first(std::move(pairings), steps.size(), asked.size());
}

bool is_decided_alike(const Fingerprint& asked, const LessonStep& step) {
    const Fingerprint& now = step.fingerprint;
    if (asked.kind != now.kind) return false;
    if (now.choices.empty()) return asked.key == now.key;
    const auto places = places_of_choices(asked.choices, now.choices);
    const auto right = static_cast<std::size_t>(std::get<Prediction>(step.task).fixed);
    const auto was = std::ranges::find(places, std::optional(right));
    return was != places.end() &&
           asked.key == choice_key(static_cast<std::size_t>(was - places.begin()));
}

bool reads_the_same(const AskedQuestion& asked, const LessonStep& step) {
    const Fingerprint& was = asked.fingerprint;
    const Fingerprint& now = step.fingerprint;
    return std::holds_alternative<Prediction>(step.task) && !was.key.empty() &&
           was.kind == now.kind && was.wording == now.wording && was.picture == now.picture &&
           std::ranges::is_permutation(was.choices, now.choices) &&
           asked.shown == shown_digest(step);
}

std::optional<double> carried_over(double given, const Fingerprint& asked, const LessonStep& step) {
    if (asked.choices.empty()) return given;
    const auto places = places_of_choices(asked.choices, step.fingerprint.choices);
    if (given < 0 || given >= static_cast<double>(places.size())) return std::nullopt;
    const std::optional<std::size_t> place = places[static_cast<std::size_t>(given)];
    return place ? std::optional(static_cast<double>(*place)) : std::nullopt;
}

}  // namespace hitlab
