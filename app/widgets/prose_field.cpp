#include "app/widgets/prose_field.hpp"

#include "app/base/strings.hpp"
#include "app/base/utf8.hpp"

namespace hitlab {
namespace {

/// A text broken into lines that fit a width. Places are relative to its top left corner.
class WrappedProse {
public:
    WrappedProse(const Ui& ui, std::string_view text, double width) : ui_(ui), text_(text) {
        for (std::size_t begin = 0; begin <= text.size();) {
            const std::size_t end = std::min(text.find('\n', begin), text.size());
            do {
                lines_.push_back({begin, end_of_line(begin, end, width)});
                begin = lines_.back().end;
            } while (begin < end);
            ++begin;
        }
    }

    [[nodiscard]] double line_height() const {
        return std::round(ui_.fonts.size(Face::text) * 1.1);
    }
    [[nodiscard]] double height() const {
        return line_height() * static_cast<double>(lines_.size());
    }

    [[nodiscard]] Vec2 place_of(std::size_t offset) const {
        const auto line = std::ranges::upper_bound(lines_, offset, {}, &Span::begin) - 1;
        return {width_of(line->begin, offset),
                line_height() * static_cast<double>(line - lines_.begin())};
    }

    [[nodiscard]] std::size_t offset_at(Vec2 place) const {
        if (place.y < 0) return 0;
        if (place.y >= height()) return text_.size();
        const auto index = static_cast<std::size_t>(place.y / line_height());
        const auto [begin, end] = lines_[index];
        // Where a line wraps, its end is the start of the next, so the caret stops short of it.
        const bool wraps = index + 1 < lines_.size() && lines_[index + 1].begin == end;
        std::size_t at = begin;
        while (at < end && (!wraps || after(at) < end) &&
               width_of(begin, at) + width_of(begin, after(at)) < 2 * place.x)
            at = after(at);
        return at;
    }

    void draw(Vec2 corner, TextSelection selection) const {
        for (const auto [begin, end] : lines_) {
            const std::size_t from = std::clamp(selection.begin(), begin, end);
            const std::size_t to = std::clamp(selection.end(), begin, end);
            if (from < to)
                ui_.fill({corner + Vec2{width_of(begin, from), 0},
                          corner + Vec2{width_of(begin, to), line_height()}},
                         Role::inside_fill);
            ui_.write(corner + Vec2{0, (line_height() - ui_.fonts.size(Face::text)) / 2},
                      text_.substr(begin, end - begin), Face::text, Role::ink);
            corner.y += line_height();
        }
    }

private:
    struct Span {
        std::size_t begin;
        std::size_t end;
    };

    [[nodiscard]] double width_of(std::size_t begin, std::size_t end) const {
        return ui_.measure(text_.substr(begin, end - begin), Face::text).x;
    }

    [[nodiscard]] std::size_t after(std::size_t at) const {
        for (++at; at < text_.size() && continues_character(text_[at]);) ++at;
        return at;
    }

    /// A line breaks after its last space, or within a word that is too long for any line.
    [[nodiscard]] std::size_t end_of_line(std::size_t begin, std::size_t end, double width) const {
        std::optional<std::size_t> after_space;
        for (std::size_t at = begin; at < end; at = after(at)) {
            if (text_[at] == ' ') {
                after_space = at + 1;
            } else if (at > begin && width_of(begin, after(at)) > width) {
                return after_space.value_or(at);
            }
        }
        return end;
    }

    const Ui& ui_;
    std::string_view text_;
    std::vector<Span> lines_;
};

/// Without control characters, but for the line breaks of a passage.
std::string as_prose(std::string_view text, FieldKind kind) {
    std::string prose;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
        prose += printable(text.substr(0, end > 0 && text[end - 1] == '\r' ? end - 1 : end));
        prose += kind == FieldKind::passage ? '\n' : ' ';
        text.remove_prefix(end + 1);
    }
    return prose + printable(text);
}

/// Up, Down, Home and End go by the lines as they are drawn.
std::optional<std::size_t> caret_after(const WrappedProse& lines, std::size_t caret,
                                       KeyPress press) {
    if (press.modifiers.control) return std::nullopt;
    const Vec2 place = lines.place_of(caret);
    switch (press.key) {
        case Key::up: return lines.offset_at(place - Vec2{0, lines.line_height()});
        case Key::down: return lines.offset_at(place + Vec2{0, lines.line_height()});
        case Key::home: return lines.offset_at({0, place.y});
        case Key::end: return lines.offset_at({HUGE_VAL, place.y});
        default: return std::nullopt;
    }
}

EditedText after_prose_keys(Ui& ui, EditedText edited, double width, FieldKind kind) {
    for (const KeyPress press : ui.input.keys) {
        const bool copies =
            press.modifiers.control && (press.character == 'c' || press.character == 'x');
        if (copies && !edited.selected().empty()) ui.send(action::CopyText{edited.selected()});
        if (const auto caret =
                caret_after(WrappedProse(ui, edited.text, width), edited.selection.caret, press)) {
            edited.selection = {press.modifiers.shift ? edited.selection.anchor : *caret, *caret};
        } else if (press.key == Key::enter) {
            if (kind == FieldKind::passage) edited = with_inserted(std::move(edited), "\n");
        } else if (press.character == '}') {  // In code it would take back an indentation.
            edited = with_inserted(std::move(edited), "}");
        } else {
            edited = after_key(std::move(edited), press);
        }
    }
    if (ui.input.pasted.empty()) return edited;
    return with_inserted(std::move(edited), as_prose(ui.input.pasted, kind));
}

/// An undo or another window may have changed the text under the selection.
TextSelection within_text(TextSelection selection, std::string_view text) {
    for (std::size_t* offset : {&selection.anchor, &selection.caret}) {
        *offset = std::min(*offset, text.size());
        while (*offset > 0 && *offset < text.size() && continues_character(text[*offset]))
            --*offset;
    }
    return selection;
}

/// Call it while the pointer is held down on the field. `offset` is where the pointer is.
void select_by_pointer(Ui& ui, std::string_view text, std::size_t offset) {
    TextSelection& selection = ui.memory.prose_selection;
    if (!ImGui::IsItemActivated()) {
        if (ui.memory.drags_in_prose) selection.caret = offset;
        return;
    }
    ui.memory.drags_in_prose = !ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    selection = ui.memory.drags_in_prose
                    ? TextSelection{ImGui::GetIO().KeyShift ? selection.anchor : offset, offset}
                    : word_round(text, offset);
}

}  // namespace

bool is_prose_key(KeyPress press) {
    return is_editor_key(press) && press.key != Key::tab && press.key != Key::page_up &&
           press.key != Key::page_down;
}

std::optional<TypedProse> prose_field(Ui& ui, const std::string& name, const std::string& text,
                                      double width, FieldKind kind) {
    const WidgetId id = ImGui::GetID(("##" + name).c_str());
    const bool is_ours = ui.field_editor == FieldEditor::built_in;
    const bool has_focus = is_ours && ui.input.focus == id;
    // The page's text area lies over the field, and its font may be wider than ours.
    const double text_width = (width - ui.px(16)) * (is_ours ? 1 : 0.86);
    TextSelection& selection = ui.memory.prose_selection;
    EditedText edited{text};
    if (ui.input.value && ui.input.value->id == id)
        edited.text = as_prose(ui.input.value->text, kind);
    if (has_focus) {
        if (ui.input.arrived && ui.input.shows_ring) selection = {0, text.size()};
        edited.selection = within_text(selection, edited.text);
        edited = after_prose_keys(ui, std::move(edited), text_width, kind);
        selection = edited.selection;
    }

    const WrappedProse lines(ui, edited.text, text_width);
    const Vec2 padding{ui.px(7), std::floor((row_height(ui) - lines.line_height()) / 2)};
    const double least = kind == FieldKind::passage ? 2 * lines.line_height() : 0;
    const Vec2 corner = from_im(ImGui::GetCursorScreenPos());
    const Box box{corner, corner + Vec2{width, std::max(lines.height(), least) + row_height(ui) -
                                                   lines.line_height()}};
    ImGui::InvisibleButton(("##" + name).c_str(), im(size_of(box)));
    if (ImGui::IsItemHovered()) ui.cursor = Cursor::text;
    if (is_ours && ImGui::IsItemActive()) {
        ui.claimed_focus = id;
        select_by_pointer(ui, edited.text,
                          lines.offset_at(from_im(ImGui::GetMousePos()) - corner - padding));
    }

    ui.fill(box, Role::card, 6);
    ui.outline(box, has_focus ? Role::inside : Role::rule, 6);
    lines.draw(corner + padding, has_focus ? selection : TextSelection{});
    if (has_focus) {
        const Vec2 caret = corner + padding + lines.place_of(selection.caret);
        ui.fill({caret, caret + Vec2{ui.px(1.5), lines.line_height()}}, Role::ink);
    }
    ui.record({.role = WidgetRole::field,
               .name = name,
               .value = edited.text,
               .place = box,
               .id = id,
               .kind = kind});
    if (edited.text == text) return std::nullopt;
    return TypedProse{edited.text, id};
}

}  // namespace hitlab
