#include "app/hosts/desktop/panel_painter.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "app/hosts/desktop/gl.hpp"

namespace hitlab {

namespace {

const ImDrawVert& vertex_at(const ImDrawList& list, const ImDrawCmd& command, unsigned index) {
    return list
        .VtxBuffer[static_cast<int>(command.VtxOffset + list.IdxBuffer[static_cast<int>(index)])];
}

/// If the two triangles that start at this index are a large opaque rectangle, gives its place.
std::optional<ImVec4> plain_rectangle(const ImDrawList& list, const ImDrawCmd& command,
                                      unsigned index) {
    constexpr float least_area = 4000;
    const auto corner = [&](unsigned i) -> const ImDrawVert& {
        return vertex_at(list, command, index + i);
    };
    const ImVec2 low = corner(0).pos;
    const ImVec2 high = corner(2).pos;
    if (high.x <= low.x || (high.x - low.x) * (high.y - low.y) < least_area ||
        (corner(0).col & IM_COL32_A_MASK) != IM_COL32_A_MASK)
        return std::nullopt;
    unsigned i = 0;
    for (const ImVec2 at : {low, ImVec2(high.x, low.y), high, low, high, ImVec2(low.x, high.y)}) {
        const ImDrawVert& vertex = corner(i++);
        if (vertex.pos.x != at.x || vertex.pos.y != at.y || vertex.col != corner(0).col ||
            vertex.uv.x != corner(0).uv.x || vertex.uv.y != corner(0).uv.y)
            return std::nullopt;
    }
    const ImVec4& clip = command.ClipRect;
    return ImVec4(std::max(low.x, clip.x), std::max(low.y, clip.y), std::min(high.x, clip.z),
                  std::min(high.y, clip.w));
}

void clear_rectangle(const ImDrawList* list, const ImDrawCmd* command) {
    const auto whole = [](float at) { return static_cast<GLint>(std::lround(at)); };
    const auto [left, top, right, bottom] = command->ClipRect;
    if (left >= right || top >= bottom) return;
    glScissor(whole(left), whole(ImGui::GetDrawData()->DisplaySize.y) - whole(bottom),
              whole(right) - whole(left), whole(bottom) - whole(top));
    const ImVec4 color =
        ImGui::ColorConvertU32ToFloat4(vertex_at(*list, *command, command->IdxOffset).col);
    glClearColor(color.x, color.y, color.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

/// Without a GPU, clearing a pixel costs a fraction of sampling a texture and blending it.
void clear_plain_rectangles(ImDrawList& list) {
    ImVector<ImDrawCmd> commands;
    for (const ImDrawCmd& whole : list.CmdBuffer) {
        const auto add = [&](unsigned from, unsigned to) -> ImDrawCmd& {
            commands.push_back(whole);
            commands.back().IdxOffset = from;
            commands.back().ElemCount = to - from;
            return commands.back();
        };
        const unsigned end = whole.IdxOffset + whole.ElemCount;
        unsigned start = whole.IdxOffset;
        for (unsigned i = start; i + 6 <= end; i += 3) {
            const std::optional<ImVec4> place = plain_rectangle(list, whole, i);
            if (!place) continue;
            if (i > start) add(start, i);
            ImDrawCmd& clearing = add(i, i);
            clearing.ClipRect = *place;
            clearing.UserCallback = clear_rectangle;
            start = i + 6;
        }
        if (end > start || whole.UserCallback != nullptr) add(start, end);
    }
    list.CmdBuffer.swap(commands);
}

}  // namespace

void paint_panels() {
    ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; ++i) clear_plain_rectangles(*data.CmdLists[i]);
    ImGui_ImplOpenGL3_RenderDrawData(&data);
}

}  // namespace hitlab
