#include "app/learn/homework/student_names.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "app/base/strings.hpp"

namespace hitlab {
namespace {

/// In lower case, and changed further by one of utf8proc's options.
std::string case_folded(const std::string& name, int option) {
    const std::string text = printable(name);
    utf8proc_uint8_t* mapped = nullptr;
    utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str()), 0, &mapped,
                 static_cast<utf8proc_option_t>(UTF8PROC_NULLTERM | UTF8PROC_COMPAT |
                                                UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | option));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
    return mapped != nullptr ? reinterpret_cast<const char*>(mapped) : text;
}

}  // namespace

std::string sorting_key(const std::string& name) {
    constexpr std::string_view tilde_n = "ñ";
    std::string key = case_folded(name, 0);
    for (std::size_t at = 0; (at = key.find(tilde_n, at)) != std::string::npos;)
        key.replace(at, tilde_n.size(), "n~");
    return case_folded(key, UTF8PROC_STRIPMARK);
}

std::string likeness_key(const std::string& name) {
    const std::string plain = case_folded(name, UTF8PROC_STRIPMARK);
    const std::vector<std::string_view> pieces = split(plain, " ,.-_");
    std::vector<std::string> words(pieces.begin(), pieces.end());
    std::ranges::sort(words);
    return joined(words, " ");
}

}  // namespace hitlab
