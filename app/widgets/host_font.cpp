#include "app/widgets/host_font.hpp"

#include <algorithm>
#include <cmath>

#include "app/base/utf8.hpp"

namespace hitlab {

int HostFont::width_of(const HostLine& line) {
    const auto [entry, is_new] = widths_.try_emplace(line);
    return is_new ? entry->second = measure_(line) : entry->second;
}

std::shared_ptr<const Image> HostFont::image_of(const HostLine& line) {
    constexpr int max_width = 4096;
    std::shared_ptr<const Image>& kept = images_[line];
    if (kept) return kept;
    Image image;
    image.reset(
        {std::clamp(width_of(line), 1, max_width), static_cast<int>(std::ceil(line.height))});
    draw_(line, image);
    return kept = std::make_shared<const Image>(std::move(image));
}

std::vector<HostLine> HostFont::lines_of(const HostLine& whole, double width) {
    std::vector<HostLine> lines{{"", whole.height, whole.is_bold}};
    const std::string& text = whole.text;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        for (end = at + 1; end < text.size() && continues_character(text[end]);) ++end;
        HostLine& line = lines.back();
        const std::size_t before = line.text.size();
        if (text[at] != '\n') line.text += text.substr(at, end - at);
        if (text[at] != '\n' && (width <= 0 || before == 0 || width_of(line) <= width)) continue;
        const std::size_t space = text[at] == '\n' ? std::string::npos : line.text.rfind(' ');
        std::string rest = line.text.substr(space != std::string::npos ? space + 1 : before);
        line.text.resize(std::min(space, before));
        lines.push_back({std::move(rest), whole.height, whole.is_bold});
    }
    return lines;
}

void HostFont::trim() {
    if (widths_.size() > 20'000) widths_.clear();
    if (images_.size() > 500) images_.clear();
}

}  // namespace hitlab
