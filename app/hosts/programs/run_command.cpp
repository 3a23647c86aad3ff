#include "app/hosts/programs/run_command.hpp"

#include <algorithm>
#include <utility>

#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"

namespace hitlab {

RunCommand::RunCommand(std::string_view typed) {
    char quote = 0;
    bool is_in_word = false;
    for (const char c : typed) {
        if (quote == 0 && is_space(c)) {
            is_in_word = false;
            continue;
        }
        if (!std::exchange(is_in_word, true)) words_.emplace_back();
        if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
            quote = quote == 0 ? c : '\0';
        } else {
            words_.back() += c;
        }
    }
    has_open_quote_ = quote != 0;
}

std::optional<Text> RunCommand::find_fault(std::size_t files) const {
    const auto has_file = [](const std::string& word) { return contains_any(word, {"{}"}); };
    if (words_.empty())
        return tr("expected a command, such as {0}", std::string(R"("python3 {}")"));
    if (has_open_quote_) return tr("a quote is never closed");
    // Such a word is code for a shell or an interpreter, and a file's name would become a part of
    // it.
    if (std::ranges::any_of(words_, [&](const std::string& word) {
            return has_file(word) && contains_any(word, {" ", "\t", "\n", ";", "|", "&", "<", "("});
        }))
        return tr(
            "{0} must not stand inside a script, where a file's name could be run as code; give it "
            "as a word of its own",
            std::string("{}"));
    if (files > 1 && std::ranges::none_of(words_, has_file))
        return tr("with several files, the command needs {0} where each one's path goes",
                  std::string("{}"));
    return std::nullopt;
}

std::vector<std::string> RunCommand::words_for(const std::filesystem::path& file) const {
    // Without ./ a name could be taken for an option, or for a program on the PATH.
    const std::string path = path_text(file.is_relative() ? "." / file : file);
    std::vector<std::string> words = words_;
    for (std::string& word : words) {
        for (std::size_t at = word.find("{}"); at != std::string::npos;
             at = word.find("{}", at + path.size()))
            word.replace(at, 2, path);
    }
    return words;
}

}  // namespace hitlab
