#include "app/widgets/code_pane.hpp"

#include <algorithm>
#include <utility>

#include "app/canvas/analysis.hpp"
#include "app/explain/steps/source_lines.hpp"
#include "app/widgets/code_lines.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

/// On a phone it has the buttons for stepping, since the panel with them is out of sight.
double heading_height(const Ui& ui) { return ui.form == Form::phone ? ui.control() : ui.px(26); }

struct CodeRow {
    double height = 0;
    bool wanted = false;  ///< The pane scrolls to this line.
    std::function<void(const Box&)> draw{};
};

/// The width that a pane's lines have, beside its scroll bar.
double text_width(const Box& box) { return size_of(box).x - ImGui::GetStyle().ScrollbarSize; }

/// Scrolls the wanted rows to the middle, in the very frame in which `subject` is new.
void code_frame(Ui& ui, const Box& box, const Contents& heading, const std::string& subject,
                CodeScroll& scrolled_to, const std::vector<CodeRow>& rows) {
    const Box body{box.min + Vec2{0, heading_height(ui)}, box.max};
    const double half = size_of(body).y / 2;
    double total = 0;
    Box wanted;
    for (const CodeRow& row : rows) {
        if (row.wanted) wanted = merged(wanted, Box{{0, total}, {0, total + row.height}});
        total += row.height;
    }
    pane("code", box, {}, Scrolling::fixed, [&] {
        ui.fill({box.min, {box.max.x, box.min.y + 1}}, Role::rule);
        ui.fill(body, Role::paper);
        heading();
        ImGui::SetCursorScreenPos(im(body.min));
        ImGui::SetNextWindowContentSize(im({0, total + half}));
        const CodeScroll now{subject, static_cast<std::size_t>(size_of(box).x)};
        if (std::exchange(scrolled_to, now) != now && !is_empty(wanted))
            ImGui::SetNextWindowScroll(
                im({0, std::max(std::min(center_of(wanted).y - half, wanted.min.y), 0.0)}));
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
        if (ImGui::BeginChild("lines", im(size_of(body)), {},
                              ImGuiWindowFlags_AlwaysVerticalScrollbar)) {
            for (const CodeRow& row : rows) {
                const Box line = place({text_width(box), row.height});
                if (ImGui::IsItemVisible()) row.draw(line);
            }
        }
        ImGui::EndChild();
        ImGui::PopStyleVar();
    });
}

void write_diff_line(const Ui& ui, const Box& cell, const WrappedLine& wrapped,
                     const DiffLine& line, Role tint) {
    const Vec2 corner = cell.min + ui.px(12, 0);
    if (tint != Role::none) ui.fill(cell, line.text.empty() ? Role::hover : tint);
    wrapped.light(ui, corner, line.from, line.to, Role::glow);
    wrapped.write(ui, corner);
}

void record_difference(const Ui& ui, const DiffRow& pair, const Box& row) {
    if (!pair.alike)
        ui.record_text(
            ui.words(tr("With the mistake: {0} Right: {1}", pair.left.text, pair.right.text)), row);
}

/// The link at the end of a heading that goes to the other language. Returns where it starts.
double language_link(Ui& ui, const Box& box) {
    const Text label = ui.memory.shows_cpp ? tr("Show JavaScript") : tr("Show the real C++");
    const std::string brief = ui.memory.shows_cpp ? "JS" : "C++";
    const std::string text = ui.form == Form::phone ? brief : ui.words(label);
    const Vec2 size{std::max(std::ceil(ui.measure(text, Face::small).x) + ui.px(24), ui.control()),
                    heading_height(ui)};
    ImGui::SetCursorScreenPos(im({box.max.x - size.x, box.min.y}));
    const Spot area = spot(ui, {.name = ui.words(label)}, size);
    ui.write_in(area.box, text, Face::small, area.hovered ? Role::ink : Role::inside, 0.5);
    if (area.clicked) ui.memory.shows_cpp = !ui.memory.shows_cpp;
    return area.box.min.x;
}

/// Where two columns would be too narrow, a wrong line stands over the right line.
CodeRow stacked_row(Ui& ui, const DiffRow& pair, double width) {
    const WrappedLine wrong(ui, pair.left.text, width - ui.px(16));
    const WrappedLine right(ui, pair.right.text, width - ui.px(16));
    const double upper = pair.alike || pair.left.text.empty() ? 0 : wrong.height(ui);
    const double lower = !pair.alike && pair.right.text.empty() ? 0 : right.height(ui);
    return {upper + lower, !pair.alike, [=, &ui](const Box& row) {
                if (upper > 0)
                    write_diff_line(ui, {row.min, {row.max.x, row.min.y + upper}}, wrong, pair.left,
                                    Role::mismatch_tint);
                if (lower > 0)
                    write_diff_line(ui, {row.min + Vec2{0, upper}, row.max}, right, pair.right,
                                    pair.alike ? Role::none : Role::inside_fill);
                record_difference(ui, pair, row);
            }};
}

struct NumberedLine {
    std::string_view code;
    std::string values{};
    bool lit = false;
};

/// The values stand after the code if there is room, and otherwise under it.
CodeRow numbered_row(Ui& ui, const NumberedLine& line, std::size_t number, double width) {
    const double gutter = ui.px(ui.form == Form::phone ? 32 : 46);
    const double room = width - gutter - ui.px(4);
    const WrappedLine wrapped(ui, line.code, room);
    const Vec2 size = line.values.empty() ? Vec2{} : ui.measure(line.values, Face::mono, room);
    Vec2 beside = wrapped.place_of(ui, line.code.size()) + ui.px(18, 0);
    if (!line.values.empty() && beside.x + size.x > room)
        beside = {std::max(room - size.x - ui.px(4), 0.0), wrapped.height(ui)};
    return {std::max(wrapped.height(ui), beside.y + size.y + ui.px(2)), line.lit,
            [=, &ui](const Box& row) {
                if (line.lit) ui.fill(row, Role::glow);
                if (line.lit)
                    ui.record({.role = WidgetRole::text,
                               .name = std::string(line.code),
                               .value = line.values,
                               .place = row});
                ui.write_in({row.min, row.min + Vec2{gutter - ui.px(10), code_line_height(ui)}},
                            std::to_string(number), Face::mono, Role::muted, 1);
                wrapped.write(ui, row.min + Vec2{gutter, 0});
                ui.write(row.min + beside + Vec2{gutter, ui.px(1)}, line.values, Face::mono,
                         line.lit ? Role::inside : Role::muted, room);
            }};
}

NumberedLine listing_line(const ListingLine& line, const ListingPlace& place,
                          const Translator& words) {
    const auto found = std::ranges::find(place.lines, line.anchor, &LineValues::anchor);
    if (found == place.lines.end()) return {line.text};
    return {line.text, "← " + translated_code(found->values, words), found == place.lines.begin()};
}

Lines lines_in(const Listing& listing) {
    Lines lines;
    for (const ListingLine& line : listing.lines) lines.push_back(line.text);
    return lines;
}

}  // namespace

void source_pane(Ui& ui, const Box& box, const Narration& step, CodeScroll& scrolled_to) {
    if (is_empty(box)) return;
    const bool shows_cpp = ui.memory.shows_cpp;
    const std::string place_name =
        step.where.file_name() + (":" + std::to_string(step.where.line()));
    const auto heading = [&] {
        if (ui.form == Form::phone) {
            ImGui::SetCursorScreenPos(im(box.min));
            command_icon(ui, StepCommand::previous, Icon::previous, Look::flat);
            ImGui::SameLine();
            command_icon(ui, StepCommand::next, Icon::closed, Look::flat);
        }
        const double left =
            ui.form == Form::phone ? ImGui::GetItemRectMax().x : box.min.x + ui.px(12);
        const Box title{{left, box.min.y},
                        {language_link(ui, box), box.min.y + heading_height(ui)}};
        if (ui.form == Form::desk || (ui.form == Form::slide && !shows_cpp))
            ui.write_in(title, ui.words(tr("THE LINE THAT RAN")), Face::caption, Role::muted);
        if (shows_cpp)
            ui.write_in(
                title,
                ui.form == Form::phone ? place_name.substr(place_name.rfind('/') + 1) : place_name,
                Face::mono, Role::muted, 1);
    };

    const Listing listing = listing_of(step.place.listing, ui.words);
    std::vector<CodeRow> rows;
    const auto add = [&](const NumberedLine& line) {
        rows.push_back(numbered_row(ui, line, rows.size() + 1, text_width(box)));
    };
    if (shows_cpp) {
        for (const std::string_view line : lines_of(step.where.file_name()))
            add({.code = line, .lit = rows.size() + 1 == step.where.line()});
    } else {
        for (const ListingLine& line : listing.lines) add(listing_line(line, step.place, ui.words));
    }
    code_frame(ui, box, heading,
               shows_cpp ? place_name
                         : std::string(step.place.listing).append(step.place.lines.front().anchor),
               scrolled_to, rows);
}

void mistake_source_pane(Ui& ui, const Box& box, Mistake mistake, CodeScroll& scrolled_to) {
    bug_source_pane(ui, box, listing_with(id_of(mistake)), id_of(mistake), scrolled_to);
}

void bug_source_pane(Ui& ui, const Box& box, std::string_view listing, std::string_view bug,
                     CodeScroll& scrolled_to) {
    if (is_empty(box)) return;
    const std::optional<Mistake> mistake = find_mistake(bug);
    if (mistake && std::ranges::count(bugs_of(listing), bug) == 0) listing = listing_with(bug);
    const double half = std::floor(text_width(box) / 2);
    const auto heading = [&] {
        const Box title{box.min + ui.px(12, 0), box.min + Vec2{half, heading_height(ui)}};
        ui.write_in(title, ui.words(tr("WITH THE MISTAKE")), Face::caption, Role::mismatch);
        ui.write_in({title.min + Vec2{half, 0},
                     {mistake ? language_link(ui, box) : box.max.x, title.max.y}},
                    ui.words(tr("RIGHT")), Face::caption, Role::inside);
    };

    const Listing wrong_listing = bare_listing(listing, bug, ui.words);
    const Listing right_listing = bare_listing(listing, "", ui.words);
    const MistakeInfo* in_cpp = mistake && ui.memory.shows_cpp ? &info_of(*mistake) : nullptr;
    std::vector<CodeRow> rows;
    for (const DiffRow& pair :
         in_cpp != nullptr ? side_by_side(plain_test_source(in_cpp->wrong.name),
                                          plain_test_source(in_cpp->right.name))
                           : side_by_side(lines_in(wrong_listing), lines_in(right_listing))) {
        if (half < ui.px(220)) {
            rows.push_back(stacked_row(ui, pair, text_width(box)));
            continue;
        }
        const WrappedLine wrong(ui, pair.left.text, half - ui.px(16));
        const WrappedLine right(ui, pair.right.text, half - ui.px(16));
        rows.push_back(
            {std::max(wrong.height(ui), right.height(ui)), !pair.alike, [=, &ui](const Box& row) {
                 const Vec2 middle = row.min + Vec2{half, 0};
                 write_diff_line(ui, {row.min, {middle.x, row.max.y}}, wrong, pair.left,
                                 pair.alike ? Role::none : Role::mismatch_tint);
                 write_diff_line(ui, {middle, row.max}, right, pair.right,
                                 pair.alike ? Role::none : Role::inside_fill);
                 ui.fill({middle, {middle.x + 1, row.max.y}}, Role::rule);
                 record_difference(ui, pair, row);
             }});
    }
    code_frame(ui, box, heading, std::string(in_cpp != nullptr ? in_cpp->wrong.name : bug),
               scrolled_to, rows);
}

void listing_lines(Ui& ui, const Listing& listing) {
    const Vec2 corner = from_im(ImGui::GetCursorScreenPos());
    double height = 0;
    for (const ListingLine& line : listing.lines) {
        const WrappedLine wrapped(ui, line.text, ui.room());
        wrapped.write(ui, corner + Vec2{0, height});
        height += wrapped.height(ui);
    }
    ui.record_text(listing.text(), place({ui.room(), height}));
}

}  // namespace hitlab
