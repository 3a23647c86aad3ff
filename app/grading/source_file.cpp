#include "app/grading/source_file.hpp"
#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"
#include "app/io/files.hpp"
#include "app/io/source.hpp"
#include "app/scene/code_work.hpp"

namespace hitlab {

std::string clean_source(std::string_view text) {
    std::string clean;
    char32_t before = 0;
    for (const char32_t c : characters_of(text)) {
        const bool ends_line = c == '\r' || c == '\n';
        if (ends_line && (c != '\n' || before != '\r')) clean += '\n';
        // A web page or a word processor indents with spaces that do not break.
        if (!ends_line) append_utf8(clean, (c < ' ' && c != '\t') || c == 0xA0 ? U' ' : c);
        before = c;
    }
    return clean;
}

std::string load_source(const std::filesystem::path& path) {
    constexpr std::size_t enough = 4 * max_source_kibibytes << 10;
    const bool is_large = size_if_known(path) > enough;
    return clean_source(
        decode(path_text(path), is_large ? read_start(path, enough) : read_file(path, enough >> 20))
            .text);
}

bool is_script_file(const std::filesystem::path& path) {
    return is_one_of(lower_case(path_text(path.extension())), {".js", ".mjs", ".cjs"});
}

}  // namespace hitlab
