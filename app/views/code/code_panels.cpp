// The editor's pane, and the grades.
#include <ranges>
#include "app/base/numbers.hpp"
#include "app/base/strings.hpp"
#include "app/views/code/code_view.hpp"
#include "app/widgets/card_widgets.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/panels/explanation_panels.hpp"
#include "app/widgets/panels/shape_panels.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

void start_items(Ui& ui, CodeTask task) {
    using Kind = Starter::Kind;
    if (menu_item(ui, ui.words(tr("An empty function")), ""))
        ui.send(action::StartFrom{{Kind::empty}});
    if (menu_item(ui, ui.words(tr("A right answer")), ""))
        ui.send(action::StartFrom{{Kind::listing}});
    int number = 0;
    for (const std::string_view bug : starter_bugs(task)) {
        if (menu_item(ui, ui.words(tr("A bug to find, number {0}", ++number)), ""))
            ui.send(action::StartFrom{{Kind::bug, std::string(bug)}});
    }
}

Role role_of(const Grades& grades) { return grades.passed() ? Role::first : Role::mismatch; }

void invitation_card(Ui& ui, const Headline& invitation) {
    card(ui, Role::chosen, Role::chosen, [&] {
        paragraph(ui, invitation.word, Role::ink, Face::title);
        ui.shown.widgets.back().role = WidgetRole::status;
        paragraph(ui, invitation.sentence, Role::ink, Face::text);
        if (!ui.in_lesson && ui.commands.is_enabled(Lens::steps))
            command_button(ui, Lens::steps, tr("Step through the right test"));
        if (ui.commands.is_enabled(CodeCommand::play_game))
            command_button(ui, CodeCommand::play_game);
    });
}

/// What the code printed, a line at a time, with nothing in it but text.
void log_lines(const Ui& ui, const std::string& log) {
    constexpr std::size_t max_lines = 40;
    std::vector<std::string_view> lines = split(log, "\n");
    if (lines.size() > max_lines) {
        lines.resize(max_lines);
        lines.emplace_back("…");
    }
    for (const std::string_view line : lines) paragraph(ui, printable(line), Role::ink, Face::mono);
}

}  // namespace

void CodeView::editor_bar(Ui& ui) const {
    const bool is_narrow = ui.room() < ui.px(440);
    const double start_width =
        is_narrow ? ui.control()
                  : std::ceil(ui.measure(ui.words(tr("Start from")), Face::bold).x) + ui.px(40);
    const double width = followed() != nullptr
                             ? ui.room()
                             : ui.room() - start_width - ImGui::GetStyle().ItemSpacing.x;
    const bool name_fits = ui.measure(ui.words(name_of(task())), Face::bold).x + ui.px(40) <= width;
    if (context_.step_code) {
        const Box title = place({width, ui.control()});
        write_wrapped(ui, title, ui.words(name_of(task())), Face::bold, Role::ink);
        ImGui::SameLine();
        if (icon_button(ui, Icon::restart, ui.words(tr("Start the code again"))))
            ui.send(action::StartCodeAgain{});
        return;
    }
    menu(ui, "tasks", drop_down(ui, name_fits ? name_of(task()) : tr("Task"), width), [&] {
        for (const CodeTask each : all_code_tasks()) {
            if (menu_item(ui, ui.words(name_of(each)), each == task() ? "✓" : ""))
                ui.send(action::ChooseTask{each});
        }
    });
    if (followed() != nullptr) return;
    ImGui::SameLine();
    const bool opens = is_narrow ? icon_button(ui, Icon::restart, ui.words(tr("Start from")))
                                 : drop_down(ui, tr("Start from"), start_width);
    menu(ui, "starters", opens, [&] { start_items(ui, task()); });
}

void CodeView::followed_file(Ui& ui, const Box& box) const {
    constexpr std::size_t max_lines = 400;
    const FollowedProgram& program = *followed();
    const std::string file = printable(program.file);
    paragraph(
        ui, ui.words(program.source.str().empty()
                         ? tr("Following {0}. Compile it again, and it is marked again.", file)
                         : tr("Following {0}. Save it in your own editor, and it is marked again.",
                              file)));
    command_button(ui, CodeCommand::stop_following);
    Listing listing;
    for (const auto line :
         std::views::split(program.source.str(), '\n') | std::views::take(max_lines))
        listing.lines.push_back({std::string(line.begin(), line.end())});
    const Box rest{from_im(ImGui::GetCursorScreenPos()), box.max - ui.px(12, 0)};
    if (program.source.str().empty() || size_of(rest).y < ui.control()) return;
    ui.fill(rest, Role::paper, 6);
    ImGui::SetCursorScreenPos(im(rest.min + ui.px(8, 4)));
    if (ImGui::BeginChild("source", im(size_of(rest) - ui.px(8, 8)))) listing_lines(ui, listing);
    ImGui::EndChild();
}

/// Away from the desk, the editor's tab has only the gist of what the other tabs say.
void CodeView::lines_of_other_tabs(Ui& ui) const {
    if (grades().error) {
        paragraph(ui, ui.words(grades().hint.empty() ? grades().error->cause : grades().hint),
                  Role::mismatch);
    } else if (grades().mistake && !ui.in_lesson) {
        paragraph(ui, ui.words(tr("It looks like the mistake “{0}”.", grades().mistake->title)),
                  Role::mismatch);
    } else if (!grades().hint.empty() && !ui.in_lesson) {
        paragraph(ui, ui.words(grades().hint), Role::mismatch);
    }
    if (analysis_.lens() == Lens::steps && button(ui, tr("Show my code in the picture")))
        ui.send(Lens::summary);
}

void CodeView::tools(Ui& ui, const Box& box) {
    const bool is_desk = ui.form == Form::desk;
    const bool is_shown = !ui.display.is_hidden();
    const double output_height =
        is_desk && is_shown && size_of(box).y > ui.px(400) ? ui.px(128) : 0;
    const Box upper{box.min, box.max - Vec2{0, output_height}};
    pane("editor", upper, ui.px(is_desk ? 12 : 6, is_desk ? 12 : 6), Scrolling::fixed, [&] {
        if (is_desk) ui.fill({{box.max.x - 1, box.min.y}, box.max}, Role::rule);
        editor_bar(ui);
        if (size_of(upper).y > ui.px(300)) draw_main_controls(ui);
        if (followed() != nullptr) return followed_file(ui, upper);
        // The grades are on another tab.
        if (!is_desk && !graded_->is_begun() && !ui.in_lesson && size_of(upper).y > ui.px(260))
            paragraph(ui, graded_->headline(ui.words).sentence);
        if (!is_desk && is_shown && graded_->is_begun())
            paragraph(ui, ui.words(headline_of(grades())), role_of(grades()), Face::bold);
        if (!is_desk && is_shown && size_of(upper).y > ui.px(260)) lines_of_other_tabs(ui);
        const double height =
            upper.max.y - ImGui::GetCursorScreenPos().y - ui.px(output_height > 0 ? 0 : 6);
        const int marked_line =
            grades().error && !grades().error->is_in_answer && graded_attempt_ == attempt_
                ? grades().error->line
                : 0;
        code_editor(ui, {ui.room(), std::max(height, ui.control())},
                    {ui.words(tr("Your function")), attempt_.source, selection_, marked_line},
                    editor_layout_);
    });
    if (output_height == 0) return;
    pane("output", {{box.min.x, upper.max.y}, box.max}, ui.px(12, 8), Scrolling::scrolls, [&] {
        ui.fill({{box.max.x - 1, upper.max.y}, box.max}, Role::rule);
        reading_lines(ui);
    });
}

void CodeView::reading_lines(Ui& ui) const {
    if (is_in_game_) return;
    const TaskType& type = type_of(task());
    if (type.has_point) shape_control(ui, canvas_, Control::point);
    const std::vector<CodeAnswer> right = right_answers(task(), input_in(canvas_.scene()));
    if (right.empty()) return paragraph(ui, ui.words(type.unasked), Role::muted);
    if (!reading_) return;
    const auto& [input, answer, error, log] = *reading_;
    if (error) paragraph(ui, ui.words(tr("Error: {0}.", error->message())), Role::mismatch);
    const AnswerNames names = answer ? names_of(task(), *answer, right) : AnswerNames{};
    if (answer && agrees_with_any(*answer, right)) {
        paragraph(ui, ui.words(is_verdict(type.answer)
                                   ? tr("✓ Here your code says {0}, and the answer is {1}.",
                                        names.said, names.right)
                                   : tr("✓ Here your code says {0}, which is right.", names.said)));
    } else if (answer) {
        paragraph(ui,
                  ui.words(tr("✗ Here your code says {0}, and the answer is {1}.", names.said,
                              names.right)),
                  Role::mismatch);
        if (grades().passed() && is_nearly_a_tie(task(), input))
            paragraph(
                ui,
                ui.words(
                    tr("This close to the border, rounding decides. It is no fault in your code.")),
                Role::muted);
    }
    if (log.empty() && followed() == nullptr)
        paragraph(ui, ui.words(tr("What console.log prints for this case appears here.")),
                  Role::muted);
    log_lines(ui, log);
}

void CodeView::grades_card(Ui& ui) const {
    card(ui, Role::card, role_of(grades()), [&] {
        const Headline headline = graded_->headline(ui.words);
        paragraph(ui, headline.word, role_of(grades()), Face::title);
        ui.shown.widgets.back().role = WidgetRole::status;
        const Text invitation = ui.commands.is_enabled(CodeCommand::play_game)
                                    ? tr("Now play a game that runs on it.")
                                    : tr("Drag in the picture to try it on more.");
        const std::string remarks = joined(remarks_on(grades(), ui.words, current_failure()), " ");
        paragraph(ui, remarks.empty() ? ui.words(invitation) : remarks, Role::ink, Face::text);
        ui.shown.widgets.back().role = WidgetRole::status;
        if (map_ && map_->error())
            paragraph(ui,
                      ui.words(tr("On the shape in the picture, {0}.", map_->error()->message())),
                      Role::mismatch);
        grades_buttons(ui);
    });
}

void CodeView::grades_buttons(Ui& ui) const {
    bool is_first = true;
    const auto offer = [&](const Text& label, const Action& action, Look look = Look::outlined) {
        if (!std::exchange(is_first, false)) flow(ui, label);
        const bool clicked = button(ui, label, look);
        if (clicked) ui.send(action);
        return clicked;
    };
    for (const std::string& name :
         grades().error ? grades().error->rivals : std::vector<std::string>())
        offer(tr("Mark {0}", excerpt(name)), action::ChooseFunction{name});
    if (ui.commands.is_enabled(CodeCommand::play_game))
        offer(ui.commands.label(CodeCommand::play_game), CodeCommand::play_game, Look::strong);
    if (ui.commands.is_enabled(CodeCommand::show_failure))
        offer(ui.commands.label(CodeCommand::show_failure), CodeCommand::show_failure);
    if (!grades().failures.empty() && ui.commands.is_enabled(Lens::steps) &&
        offer(tr("Step through the right test"), Lens::steps) && !shows_a_failure())
        ui.send(CodeCommand::show_failure);
    for (const CodeCommand command : {CodeCommand::open_lesson, CodeCommand::toggle_mended_line}) {
        if (ui.commands.is_enabled(command))
            offer(ui.commands.label(command), command,
                  ui.commands.is_on(command) ? Look::strong : Look::outlined);
    }
}

/// A group with a failure is a button that shows it.
void CodeView::group_buttons(Ui& ui) const {
    const double right = ImGui::GetCursorScreenPos().x + ui.room();
    const double most = ui.room();
    std::vector<GroupGrades> groups = grades().groups;
    std::ranges::stable_partition(groups, [](const GroupGrades& each) { return each.wrong > 0; });
    for (const GroupGrades& each : groups) {
        const std::string text = ui.words(
            each.wrong == 0 ? tr("✓ {0}", name_of(each.group))
                            : tr("✗ {0}: {1} of {2}", name_of(each.group), each.wrong, each.cases));
        const Vec2 written = ui.measure(text, Face::small, most - ui.px(12));
        const Vec2 size{std::ceil(written.x) + ui.px(12),
                        std::max(written.y, ui.form == Form::phone ? ui.control() : ui.px(22))};
        if (&each != groups.data() && ImGui::GetItemRectMax().x + ui.px(6) + size.x <= right)
            ImGui::SameLine();
        const Spot area = each.wrong > 0 ? spot(ui, {.name = text}, size) : Spot{place(size)};
        if (each.wrong == 0) ui.record_text(text, area.box);
        if (each.wrong > 0) ui.fill(area.box, area.hovered ? Role::hover : Role::mismatch_tint, 6);
        write_wrapped(ui, {area.box.min + ui.px(6, 0), area.box.max}, text, Face::small,
                      each.wrong > 0 ? Role::mismatch : Role::muted);
        if (area.clicked) ui.send(action::ShowFailureIn{each.group});
    }
}

void CodeView::results(Ui& ui, const ResultPanes& panes) {
    if (is_in_game_)
        return pane("game", panes.results, ui.px(12, 12), Scrolling::scrolls,
                    [&] { game_.value().panel(ui, grades()); });
    if (analysis_.lens() == Lens::steps) return step_panels(ui, panes, analysis_, code_scroll_);
    if (ui.display.is_hidden()) return hidden_panel(ui, panes.results);
    pane("marks", panes.results, ui.px(12, 12), Scrolling::scrolls, [&] {
        if (!graded_->is_begun()) return invitation_card(ui, graded_->headline(ui.words));
        grades_card(ui);
        group_buttons(ui);
        if (ui.form != Form::desk) reading_lines(ui);
    });
    if (shows_mended_line())
        bug_source_pane(ui, panes.dock, type_of(task()).listing, grades().mistake->id,
                        code_scroll_);
}

}  // namespace hitlab
