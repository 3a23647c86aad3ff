#include "app/grading/loop_watch.hpp"

#include <algorithm>
#include <vector>

#include "app/base/strings.hpp"
#include "app/explain/listings/tokens.hpp"

namespace hitlab {

namespace {

std::string report_of(int line) {
    return std::string(step_reporter) + "(" + std::to_string(line) + ")";
}

/// What goes after the token at `i`. If that is a ")", `head` is the token before its "(".
std::string report_after(const std::vector<Token>& tokens, std::size_t i, const Token& head) {
    const auto text_at = [&](std::size_t at) { return at < tokens.size() ? tokens[at].text : ""; };
    const std::string_view text = tokens[i].text;
    const bool ends_arrow = text == ">" && text_at(i - 1) == "=";
    if (text == "(" && text_at(i - 1) == "while" && text_at(i - 2) != ".")
        return report_of(tokens[i - 1].line) + ",";
    if (text == ")" && head.text == "for") return "if(" + report_of(head.line) + ");else ";
    if (ends_arrow && text_at(i + 1) != "{") return report_of(0) + "?0:";
    const bool starts_body = (text_at(i - 1) == ")" && head.text != "switch") ||
                             (text_at(i - 1) == ">" && text_at(i - 2) == "=");
    // 'use strict' has to stay first.
    const bool has_directive = text_at(i + 1).starts_with('"') || text_at(i + 1).starts_with('\'');
    return text == "{" && starts_body && !has_directive &&
                   !is_one_of(head.text, {"if", "for", "while"})
               ? report_of(0) + ";"
               : "";
}

}  // namespace

std::string with_step_reports(std::string_view source) {
    const std::vector<Token> tokens = significant_tokens(source);
    std::string result;
    std::size_t copied = 0;
    std::vector<Token> heads;
    Token head;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view text = tokens[i].text;
        if (text == "(")
            heads.push_back(i == 0 || (i > 1 && tokens[i - 2].text == ".") ? Token{}
                                                                           : tokens[i - 1]);
        if (text == ")" && !heads.empty()) {
            head = heads.back();
            heads.pop_back();
        } else if (text != "{") {
            head = {};
        }
        const auto end = static_cast<std::size_t>(text.data() - source.data()) + text.size();
        result.append(source.substr(copied, end - copied)).append(report_after(tokens, i, head));
        copied = end;
    }
    return result;
}

void LoopWatch::note_turn(int line) {
    Turns& turns = loops_[line];
    turns.last = ++total_;
    if (turns.count++ == 0) turns.first = total_;
}

/// A loop round the endless one has stopped turning. A loop inside it started later, and as a rule
/// turns more often.
int LoopWatch::endless_line() const {
    std::map<int, Turns> turning = loops_;
    std::erase_if(turning, [&](const auto& loop) { return loop.second.last <= total_ / 2; });
    std::size_t fewest = total_;
    for (const auto& [line, turns] : turning) fewest = std::min(fewest, turns.count);
    std::erase_if(turning, [&](const auto& loop) { return 2 * loop.second.count > 3 * fewest; });
    const auto earliest =
        std::ranges::min_element(turning, {}, [](const auto& loop) { return loop.second.first; });
    return earliest != turning.end() ? earliest->first : 0;
}

}  // namespace hitlab
