// Everything that differs between Dear ImGui 1.86 and 1.92.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <array>
#include <bit>

#include "app/base/input.hpp"

namespace hitlab::imgui {

/// From 1.92 a glyph is drawn at any size when first needed. Before, each size is baked in advance.
inline constexpr bool fonts_scale_freely = IMGUI_VERSION_NUM >= 19200;

#if IMGUI_VERSION_NUM >= 19200
inline constexpr ImGuiCol focus_ring_color = ImGuiCol_NavCursor;
inline constexpr ImGuiCol caret_color = ImGuiCol_InputTextCursor;
#else
inline constexpr ImGuiCol focus_ring_color = ImGuiCol_NavHighlight;
inline constexpr ImGuiCol caret_color = ImGuiCol_Text;
#endif

inline void push_font(ImFont* font, [[maybe_unused]] float size) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, size);
#else
    ImGui::PushFont(font);
#endif
}

inline void bake_fonts() {
#if IMGUI_VERSION_NUM < 19200
    ImGui::GetIO().Fonts->Build();
#endif
}

/// For running frames that nothing will draw.
inline void do_without_renderer() {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
}

inline bool has_glyph(ImFont* font, char32_t code) {
#if IMGUI_VERSION_NUM >= 19200
    return font->IsGlyphInFont(static_cast<ImWchar>(code));
#else
    return font->FindGlyphNoFallback(static_cast<ImWchar>(code)) != nullptr;
#endif
}

inline void stroke_path(ImDrawList& list, ImU32 color, float width, ImDrawFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19280
    list.PathStroke(color, width, flags);
#else
    list.PathStroke(color, flags, width);
#endif
}

/// For the name of one of OpenGL's textures.
inline ImTextureID texture_id(unsigned texture) {
#if IMGUI_VERSION_NUM >= 19140
    return texture;
#else
    return std::bit_cast<ImTextureID>(std::uintptr_t{texture});
#endif
}

/// Starts editing the next field, whose id this is. In 1.91 SetKeyboardFocusHere() does not.
inline void edit_next_field([[maybe_unused]] ImGuiID id) {
#if IMGUI_VERSION_NUM >= 19000 && IMGUI_VERSION_NUM < 19200
    ImGuiContext& context = *ImGui::GetCurrentContext();
    context.NavNextActivateId = id;
    context.NavNextActivateFlags = ImGuiActivateFlags_PreferInput;
#else
    ImGui::SetKeyboardFocusHere();
#endif
}

/// The keys that a text field understands.
struct FieldKey {
    Key key;
    char32_t character;
    ImGuiKey imgui;
};

inline constexpr auto field_keys = std::to_array<FieldKey>({
    {Key::left, 0, ImGuiKey_LeftArrow},
    {Key::right, 0, ImGuiKey_RightArrow},
    {Key::home, 0, ImGuiKey_Home},
    {Key::end, 0, ImGuiKey_End},

    {Key::enter, 0, ImGuiKey_Enter},
    {Key::escape, 0, ImGuiKey_Escape},
    {Key::backspace, 0, ImGuiKey_Backspace},
    {Key::del, 0, ImGuiKey_Delete},
    {Key::character, 'a', ImGuiKey_A},
    {Key::character, 'c', ImGuiKey_C},
    {Key::character, 'v', ImGuiKey_V},
    {Key::character, 'x', ImGuiKey_X},
    {Key::character, 'y', ImGuiKey_Y},
    {Key::character, 'z', ImGuiKey_Z},
});

// Input is a state before 1.87 and a queue from then on. We space events out ourselves, for both.
#if IMGUI_VERSION_NUM >= 18900

inline void prepare_input(ImGuiIO& io) { io.ConfigInputTrickleEventQueue = false; }
inline void set_pointer(ImGuiIO& io, ImVec2 at) { io.AddMousePosEvent(at.x, at.y); }
inline void set_button(ImGuiIO& io, int button, bool down) { io.AddMouseButtonEvent(button, down); }
inline void add_scroll(ImGuiIO& io, float amount) { io.AddMouseWheelEvent(0, amount); }
inline void set_key(ImGuiIO& io, ImGuiKey key, bool down) { io.AddKeyEvent(key, down); }
inline void set_modifiers(ImGuiIO& io, Modifiers modifiers) {
    io.AddKeyEvent(ImGuiMod_Ctrl, modifiers.control);
    io.AddKeyEvent(ImGuiMod_Shift, modifiers.shift);
}

#else

inline void prepare_input(ImGuiIO& io) {
    for (const FieldKey& key : field_keys) io.KeyMap[key.imgui] = key.imgui % 512;
}
inline void set_pointer(ImGuiIO& io, ImVec2 at) { io.MousePos = at; }
inline void set_button(ImGuiIO& io, int button, bool down) { io.MouseDown[button] = down; }
inline void add_scroll(ImGuiIO& io, float amount) { io.MouseWheel += amount; }
inline void set_key(ImGuiIO& io, ImGuiKey key, bool down) { io.KeysDown[io.KeyMap[key]] = down; }
inline void set_modifiers(ImGuiIO& io, Modifiers modifiers) {
    io.KeyCtrl = modifiers.control;
    io.KeyShift = modifiers.shift;
}

#endif

/// `Clipboard` has static get() and set(text).
template <class Clipboard>
void use_clipboard() {
    const auto get = [](auto* /*context*/) -> const char* { return Clipboard::get(); };
    const auto set = [](auto* /*context*/, const char* text) -> void { Clipboard::set(text); };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    ImGui::GetIO().GetClipboardTextFn = get;
    ImGui::GetIO().SetClipboardTextFn = set;
#endif
}

inline bool has_glyph(ImFont& font, ImWchar character) {
#if IMGUI_VERSION_NUM >= 19200
    return font.IsGlyphInFont(character);
#else
    return font.FindGlyphNoFallback(character) != nullptr;
#endif
}

}  // namespace hitlab::imgui
