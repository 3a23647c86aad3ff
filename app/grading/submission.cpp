#include "app/grading/submission.hpp"
#include <algorithm>
#include <set>
#include "app/base/strings.hpp"
#include "app/explain/listings/tokens.hpp"
#include "app/grading/hints.hpp"
#include "app/grading/tasks.hpp"
#include "app/kinds/files/code_json.hpp"

namespace hitlab {

namespace {

/// A file that was written as a module runs as a script, with its lines where they were.
std::string as_script(const std::string& source) {
    std::string script = source;
    const std::vector<Token> tokens = significant_tokens(source);
    const auto blank = [&](const Token& token) {
        script.replace(static_cast<std::size_t>(token.text.data() - source.data()),
                       token.text.size(), token.text.size(), ' ');
    };
    bool names_module = false;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (tokens[i].depth > 0) continue;
        names_module =
            names_module || (tokens[i].text == "module" && tokens[i + 2].text == "exports");
        if (tokens[i].text != "export") continue;
        blank(tokens[i]);
        if (tokens[i + 1].text == "default") blank(tokens[i + 1]);
    }
    if (names_module) script.insert(0, "var module = {exports: {}}; ");
    return script;
}

struct TopLevelFunction : DeclaredFunction {
    int line = 0;
    std::set<std::string, std::less<>> mentions{};
};

std::vector<TopLevelFunction> top_level_functions(Script& script, const std::string& source) {
    constexpr std::size_t max_functions = 200;
    std::vector<TopLevelFunction> functions;
    std::set<std::string_view> seen;
    const std::vector<Token> tokens = significant_tokens(source);
    for (std::size_t i = 1; i < tokens.size() && functions.size() < max_functions; ++i) {
        const Token& token = tokens[i];
        const bool is_declared =
            token.depth == 0 && token.kind >= TokenKind::keyword &&
            token.kind != TokenKind::symbol &&
            is_one_of(tokens[i - 1].text, {"function", "const", "let", "var", ","});
        const auto found = is_declared && seen.insert(token.text).second
                               ? script.find_function(token.text)
                               : std::nullopt;
        if (!found || found->source.ends_with("[native code]\n}")) continue;
        TopLevelFunction& function = functions.emplace_back(TopLevelFunction{*found, token.line});
        std::string_view before;
        for (const Token& used : significant_tokens(found->source)) {
            if (used.text != token.text && before != ".") function.mentions.emplace(used.text);
            before = used.text;
        }
    }
    return functions;
}

/// Leaves out those that a caller mentions, unless that would leave none.
void drop_called(std::vector<TopLevelFunction>& candidates,
                 const std::vector<TopLevelFunction>& callers) {
    std::vector<TopLevelFunction> left = candidates;
    std::erase_if(left, [&](const TopLevelFunction& candidate) {
        return std::ranges::any_of(callers, [&](const TopLevelFunction& caller) {
            return caller.mentions.contains(candidate.name);
        });
    });
    if (!left.empty()) candidates = std::move(left);
}

/// Adds to each function's mentions those of the functions that it mentions.
void follow_calls(std::vector<TopLevelFunction>& functions) {
    for (const TopLevelFunction& middle : functions) {
        for (TopLevelFunction& caller : functions) {
            if (!caller.mentions.contains(middle.name)) continue;
            for (const TopLevelFunction& callee : functions) {
                if (&callee != &caller && middle.mentions.contains(callee.name))
                    caller.mentions.insert(callee.name);
            }
        }
    }
}

std::optional<Location> verdict_named(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    if (is_one_of(word, {"inside", "dentro", "overlapping", "solapadas", "solapados"}))
        return Location::inside;
    if (is_one_of(word,
                  {"border", "on the border", "borde", "en el borde", "touching", "en contacto"}))
        return Location::border;
    if (is_one_of(word, {"outside", "fuera", "apart", "separadas", "separados"}))
        return Location::outside;
    return std::nullopt;
}

std::optional<CodeAnswer> answer_in(const Returned& returned) {
    if (const bool* yes = std::get_if<bool>(&returned)) return CodeAnswer(*yes);
    const auto* word = std::get_if<std::string>(&returned);
    const std::optional<Location> verdict = word != nullptr ? verdict_named(*word) : std::nullopt;
    return verdict ? std::optional(CodeAnswer(*verdict)) : std::nullopt;
}

/// Leaves out those that return something else, such as a constructor, unless that would leave
/// none.
void drop_other_helpers(std::vector<TopLevelFunction>& candidates, Script& script, CodeTask task) {
    std::vector<TopLevelFunction> left = candidates;
    std::erase_if(left, [&](const TopLevelFunction& candidate) {
        try {
            script.choose_function(candidate.name);
            return !answer_in(script.call(arguments_of(task, usual_input(task))));
        } catch (const ScriptError&) {
            return false;  // It may be the one that is meant, with a bug.
        }
    });
    if (!left.empty()) candidates = std::move(left);
}

std::vector<std::string> names_of(const std::vector<TopLevelFunction>& functions) {
    std::vector<std::string> names;
    names.reserve(functions.size());
    for (const TopLevelFunction& function : functions) names.push_back(function.name);
    return names;
}

TopLevelFunction function_to_grade(Script& script, std::vector<TopLevelFunction> all, CodeTask task,
                                   const std::string& wanted) {
    if (!wanted.empty()) {
        const auto named = std::ranges::find(all, wanted, &TopLevelFunction::name);
        if (named != all.end()) return *named;
        CodeError error(tr("there is no function named “{0}”", excerpt(wanted)));
        error.rivals = names_of(all);
        throw CodeError(error);
    }
    follow_calls(all);
    const std::size_t count = arguments_of(task, usual_input(task)).size();
    std::vector<TopLevelFunction> candidates = all;
    std::erase_if(candidates,
                  [&](const TopLevelFunction& function) { return function.parameters != count; });
    if (candidates.empty()) {
        CodeError error(tr("no function takes {0} arguments", count),
                        all.empty() ? 0 : all.front().line);
        error.hint = signature_hint(task);
        throw CodeError(error);
    }
    // One that takes as many arguments may be the student's own test of the real one.
    std::erase_if(candidates, [&, others = candidates](const TopLevelFunction& function) {
        return !function.mentions.contains("return") && function.mentions.contains("console") &&
               std::ranges::any_of(others, [&](const TopLevelFunction& other) {
                   return function.mentions.contains(other.name) &&
                          other.mentions.contains("return");
               });
    });
    drop_called(candidates, std::vector(candidates));
    if (candidates.size() > 1) drop_other_helpers(candidates, script, task);
    // A function that takes nothing is a demonstration, and what it calls is no mere helper.
    std::erase_if(all, [](const TopLevelFunction& function) { return function.parameters == 0; });
    drop_called(candidates, all);
    if (candidates.size() == 1) return candidates.front();

    std::vector<std::string> names = names_of(candidates);
    CodeError error(tr("several functions take {0} arguments: {1}", count,
                       printable(joined(names, ", ").substr(0, 200))));
    error.rivals = std::move(names);
    throw CodeError(error);
}

}  // namespace

Submission::Submission(CodeTask task, const Attempt& attempt)
    : task_(task), source_(attempt.source) {
    if (source_.str().size() > max_source_kibibytes << 10) throw CodeError(source_too_long());
    try {
        const std::string source = as_script(source_.str());
        script_ = std::make_unique<Script>(source);
        const TopLevelFunction function = function_to_grade(
            *script_, top_level_functions(*script_, source), task, attempt.function);
        script_->choose_function(function.name);
        function_ = function.name;
        function_line_ = function.line;
    } catch (const ScriptError& error) {
        throw explained(error, source_.str());
    }
}

CodeAnswer Submission::answer(const TaskInput& input) {
    try {
        const Returned returned = script_->call(arguments_of(task_, input));
        if (const std::optional<CodeAnswer> found = answer_in(returned)) return *found;
        throw no_verdict(returned, function_, function_line_);
    } catch (const ScriptError& error) {
        throw explained(error, source_.str());
    }
}

Text Submission::slip_hint() const {
    const Text field = misspelt_field_hint(script_->missing_fields(), task_, source_.str());
    return field.empty() ? operator_hint(source_.str()) : field;
}

}  // namespace hitlab
