#include "app/widgets/fonts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/base/assets.hpp"
#include "app/base/utf8.hpp"
#include "app/render/faces.hpp"
#include "app/widgets/imgui_versions.hpp"

namespace hitlab {
namespace {

// Pairs of first and last character, ending in 0.
constexpr auto latin = std::to_array<ImWchar>({0x20, 0xFF, 0});
constexpr auto alphabets =
    std::to_array<ImWchar>({0x20,   0x17F,   // Latin
                            0x386,  0x3CE,   // Greek
                            0x400,  0x45F,   // Cyrillic
                            0x2013, 0x2026,  // Dashes, quotes, bullet, ellipsis
                            0x2080, 0x209C,  // Subscripts
                            0x20AC, 0x20AC,  // €
                            0x2190, 0x2193,  // Arrows
                            0x21D2, 0x21D4,  // ⇒ ⇔
                            0x2205, 0x2209,  // ∅ ∈ ∉
                            0x2212, 0x2212,  // −
                            0x221A, 0x221E,  // √ ∞
                            0x2229, 0x222A,  // ∩ ∪
                            0x2248, 0x2248,  // ≈
                            0x2260, 0x2265,  // ≠ ≤ ≥
                            0x2713, 0x2717,  // ✓ ✗
                            0xFFFD, 0xFFFD, 0});

// In the order of Face. A line of 17 has letters of size 14, which is the least for both.
constexpr std::array<float, face_sources.size()> slide_line_heights{18, 18, 17, 17, 17, 30, 27};
constexpr std::array<float, face_sources.size()> phone_line_heights{20, 20, 17, 17, 17, 36, 23};

ImFont* add_font(std::string_view asset, float size, const ImWchar* ranges, ImFontConfig config) {
    const std::string_view bytes = find_asset(font_assets(), asset);
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.15F;  // Unhinted glyphs look thin at small sizes.
    // ImGui only reads the bytes, but does not say so.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), size, &config, ranges);
}

}  // namespace

bool Fonts::load(float scale, Form form) {
    if (scale == scale_ && form == form_) return false;
    scale_ = scale;
    form_ = form;
    if (imgui::fonts_scale_freely && fonts_[0] != nullptr) return false;
    if (fonts_[0] != nullptr) ImGui::GetIO().Fonts->Clear();
    for (std::size_t i = 0; i < face_sources.size(); ++i) {
        const auto face = static_cast<Face>(i);
        const ImWchar* ranges = face == Face::display ? latin.data() : alphabets.data();
        fonts_[i] = add_font(source_of(face).asset, size(face), ranges, {});
        ImFontConfig fallback;
        fallback.MergeMode = true;
        add_font(fallback_font, size(face), ranges, fallback);
    }
    imgui::bake_fonts();
    return true;
}

float line_height(Face face, Form form, float scale) {
    if (form == Form::desk) return static_cast<float>(line_height(face, scale));
    const auto& heights = form == Form::slide ? slide_line_heights : phone_line_heights;
    return std::ceil(heights[static_cast<std::size_t>(face)] * scale);
}

float Fonts::size(Face face) const { return line_height(face, form_, scale_); }

bool Fonts::has_glyphs_for(std::string_view text, Face face) const {
    constexpr unsigned char first_byte_past_latin_1 = 0xC4;
    if (std::ranges::none_of(text,
                             [](unsigned char byte) { return byte >= first_byte_past_latin_1; }))
        return true;
    return std::ranges::all_of(characters_of(text), [&](char32_t character) {
        return character < ' ' || (character <= IM_UNICODE_CODEPOINT_MAX &&
                                   imgui::has_glyph(*font(face), static_cast<ImWchar>(character)));
    });
}

}  // namespace hitlab
