#include "app/widgets/panels/pair_panels.hpp"

#include <algorithm>

#include "app/widgets/card_widgets.hpp"
#include "app/widgets/picture_widget.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

/// In a large scene, a shape becomes B by being clicked.
void member_menu(Ui& ui, Member member, const PairQuery& query) {
    constexpr std::size_t max_listed = 60;
    if (query.shapes.size() <= 2) return;
    const char* letter = member == Member::a ? "A" : "B";
    const std::size_t current = member == Member::a ? query.a : query.b;
    menu(ui, letter, drop_down(ui, letter + (": " + excerpt(query.shapes[current].name()))), [&] {
        for (std::size_t i = 0; i < std::min(query.shapes.size(), max_listed); ++i) {
            if (!query.shapes.is_in_play(i)) continue;
            ImGui::PushID(static_cast<int>(i));
            if (menu_item(ui, excerpt(query.shapes[i].name()), i == current ? "✓" : ""))
                ui.send(action::ChooseShape{member, i});
            ImGui::PopID();
        }
    });
}

void pair_results(Ui& ui, const ResultPanes& panes, const PairCanvas& canvas,
                  PairPanelState& state) {
    const Editor& editor = canvas.shapes().editor();
    ResultPanes rest = panes;
    if (canvas.analysis().lens() == Lens::summary)
        rest.results = inspector(ui, panes.results, editor, state.inspector);
    if (canvas.explanation())
        return explanation_panels(ui, rest, canvas.analysis(), state.code_scroll);
    const Text why =
        editor.rules().has_point
            ? tr("There are no shapes yet. Add one.")
            : tr("This view needs two shapes, and the scene has {0}. Add one, or open a file.",
                 editor.scene().shapes.size());
    card_pane(ui, rest.results, [&] { trouble_card(ui, ui.words(why)); }, [] {});
}

void side_picture_pane(Ui& ui, const Box& box, const Camera& camera, const Text& title,
                       const std::function<Text(MarkSheet&)>& mark,
                       const std::function<void()>& then) {
    pane("side picture", box, {}, Scrolling::fixed, [&] {
        ui.fill(box, Role::paper);
        if (ui.display.is_hidden()) {  // The room is kept, so that the picture does not jump.
            ui.fill({box.min, {box.min.x + 1, box.max.y}}, Role::axis);
            const std::string note = ui.words(tr("A second picture comes with the answer."));
            const Vec2 size = ui.measure(note, Face::small, size_of(box).x - ui.px(32));
            write_wrapped(ui, {center_of(box) - size / 2, center_of(box) + size / 2 + ui.px(1, 0)},
                          note, Face::small, Role::muted);
            ImGui::SetCursorScreenPos(im(box.min));
            spot(ui, {WidgetRole::canvas, note}, size_of(box));
            return;
        }
        MarkSheet sheet = sheet_for(ui, camera);
        const std::string heading = ui.words(title);
        const std::string remark = ui.words(mark(sheet));
        const auto strip = [&](const std::string& text, Face face, bool at_top) {
            const double height = ui.measure(text, face, size_of(box).x - ui.px(20)).y + ui.px(8);
            const Box place{{box.min.x, at_top ? box.min.y : box.max.y - height},
                            {box.max.x, at_top ? box.min.y + height : box.max.y}};
            sheet.reserve({(place.min - box.min) / ui.scale, (place.max - box.min) / ui.scale});
            return Box{place.min + ui.px(10, 0), place.max - ui.px(10, 0)};
        };
        const Box top = strip(heading, Face::caption, true);
        const Box bottom = strip(remark, Face::small, false);
        show_marks(ui, std::move(sheet).finish(), box);
        for (const auto& [place, text, face] :
             {std::tuple(top, heading, Face::caption), std::tuple(bottom, remark, Face::small)})
            ui.fill(
                {place.min,
                 {place.min.x + std::min(ui.measure(text, face).x, size_of(place).x), place.max.y}},
                Role::backing);
        write_wrapped(ui, top, heading, Face::caption, Role::muted);
        write_wrapped(ui, bottom, remark, Face::small, Role::ink);
        ImGui::SetCursorScreenPos(im(box.min));
        spot(ui, {WidgetRole::canvas, heading + ". " + remark}, size_of(box));
        if (then) then();
        ui.fill({box.min, {box.min.x + 1, box.max.y}}, Role::axis);
        ui.fill({box.min, {box.max.x, box.min.y + 1}}, Role::rule);
    });
}

}  // namespace hitlab
