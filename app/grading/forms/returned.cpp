#include "app/grading/forms/returned.hpp"

#include <algorithm>
#include <cmath>

#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"
#include "app/explain/listings/tokens.hpp"

namespace hitlab {

namespace {

using Paths = std::vector<std::string_view>;

/// The ways in which an object or an array may hold the numbers of an answer.
std::vector<Paths> layouts_of(AnswerKind kind) {
    switch (kind) {
        case AnswerKind::vector: return {{"x", "y"}, {"0", "1"}, {"dx", "dy"}};
        case AnswerKind::shadow:
            return {{"min", "max"},
                    {"0", "1"},
                    {"low", "high"},
                    {"minimum", "maximum"},
                    {"minimo", "maximo"}};
        case AnswerKind::time: return {{"t"}, {"time"}};
        case AnswerKind::sweep_hit:
            return {{"t", "normal.x", "normal.y"},
                    {"t", "normal.0", "normal.1"},
                    {"time", "normal.x", "normal.y"},
                    {"t", "n.x", "n.y"},
                    {"t", "nx", "ny"},
                    {"t", "normalX", "normalY"},
                    {"time", "nx", "ny"},
                    {"time", "normalX", "normalY"},
                    {"0", "1.x", "1.y"}};
        default: return {};
    }
}

std::optional<CodeAnswer> answer_in_object(const OtherValue& object, AnswerKind kind) {
    for (const Paths& paths : layouts_of(kind)) {
        std::vector<double> numbers;
        for (const std::string_view path : paths) {
            if (const auto found = object.numbers.find(path); found != object.numbers.end())
                numbers.push_back(found->second);
        }
        if (numbers.size() == paths.size()) return answer_from(kind, numbers);
    }
    return std::nullopt;
}

Text what_to_return(AnswerKind kind) {
    switch (kind) {
        case AnswerKind::number: return tr("Return a number.");
        case AnswerKind::vector:
            return tr("Return an object such as {0}.", std::string("{x: 2, y: 0}"));
        case AnswerKind::shadow:
            return tr("Return an object such as {0}.", std::string("{min: 2, max: 5}"));
        case AnswerKind::time: return tr("Return a number, or null for no hit.");
        case AnswerKind::sweep_hit:
            return tr("Return an object such as {0}, or null for no hit.",
                      std::string("{t: 0.5, normal: {x: 0, y: 1}}"));
        default: return tr("Return true or false. A comparison gives one, as in n % 2 === 1.");
    }
}

}  // namespace

std::optional<CodeAnswer> answer_in(const Returned& returned, AnswerKind kind) {
    using Found = std::optional<CodeAnswer>;
    const bool can_miss = kind == AnswerKind::time || kind == AnswerKind::sweep_hit;
    return std::visit(
        Overloaded{[](Undefined) { return Found(); },
                   [&](Null) { return can_miss ? Found(NoHit{}) : Found(); },
                   [&](bool yes) {
                       if (is_verdict(kind)) return Found(yes);
                       return can_miss && !yes ? Found(NoHit{}) : Found();
                   },
                   [&](double number) { return answer_from(kind, std::array{number}); },
                   [&](const std::string& word) {
                       const std::optional<Location> verdict = verdict_named(word);
                       return verdict && is_verdict(kind) ? Found(*verdict) : Found();
                   },
                   [&](const OtherValue& object) {
                       const auto denies_hit = [](const std::string& field) {
                           return is_one_of(field, {"hit", "hits", "collided", "collision",
                                                    "intersects", "impacto"});
                       };
                       return can_miss && std::ranges::any_of(object.falsehoods, denies_hit)
                                  ? Found(NoHit{})
                                  : answer_in_object(object, kind);
                   }},
        returned);
}

CodeError no_answer(const Returned& returned, AnswerKind kind, const std::string& function,
                    int line) {
    const std::string shown = std::visit(
        Overloaded{[](Undefined) { return std::string(); },
                   [](Null) { return std::string("null"); },
                   [](bool yes) { return std::string(yes ? "true" : "false"); },
                   [](double number) { return std::isnan(number) ? "NaN" : exact_text(number); },
                   [](const std::string& word) { return '"' + excerpt(word) + '"'; },
                   [](const OtherValue& object) { return excerpt(object.text); }},
        returned);
    if (shown.empty()) {
        CodeError error(tr("“{0}” returned nothing", excerpt(function)), line);
        error.is_in_answer = true;
        error.hint = is_verdict(kind) ? tr("Every way through it has to end in a return, with true "
                                           "or false on the same line.")
                                      : tr("Every way through it has to end in a return. {0}",
                                           what_to_return(kind));
        return error;
    }
    CodeError error(
        is_verdict(kind)
            ? tr("“{0}” returned {1}, which is no verdict", excerpt(function), shown)
            : tr("“{0}” returned {1}, which is no answer to this task", excerpt(function), shown),
        line);
    error.is_in_answer = true;
    error.hint = what_to_return(kind);
    return error;
}

bool has_border_word(std::string_view source) {
    return std::ranges::any_of(significant_tokens(source), [](const Token& token) {
        return token.kind == TokenKind::string && token.text.size() > 2 &&
               verdict_named(token.text.substr(1, token.text.size() - 2)) == Location::border;
    });
}

}  // namespace hitlab
