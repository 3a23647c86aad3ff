#include "app/learn/form/step_fields.hpp"

#include "app/base/numbers.hpp"
#include "app/learn/form/drafting.hpp"
#include "app/learn/form/goals.hpp"
#include "app/learn/practice/topics.hpp"
#include "app/learn/shelf/shelf_actions.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/prose_field.hpp"

namespace hitlab {
namespace {

constexpr std::size_t max_draft_choices = 6;

void form_field(Ui& ui, const Text& name, std::string& text, double width, FieldKind kind) {
    if (const auto typed = prose_field(ui, ui.words(name), text, width, kind)) {
        text = typed->text;
        ui.send(action::TypeInForm{typed->field});
    }
}

void kind_menu(Ui& ui, DraftStep& step, const StepPreview& preview) {
    paragraph(ui, ui.words(tr("The answer")), Role::muted);
    menu(ui, "kinds", drop_down(ui, kind_name(step.task)), [&] {
        std::vector<DraftTask> kinds{std::monostate{}, DraftChoices{{"", "", ""}}};
        for (const std::string& id : step.askable) kinds.emplace_back(DraftMeasure{id});
        for (const DraftGoal& goal : goals_for(preview.situation())) kinds.emplace_back(goal);
        for (const DraftTask& kind : kinds) {
            const bool is_chosen = ui.words(kind_name(kind)) == ui.words(kind_name(step.task));
            if (menu_item(ui, ui.words(kind_name(kind)), is_chosen ? "✓" : "") && !is_chosen)
                step.task = kind;
        }
    });
}

void animation_menu(Ui& ui, DraftStep& step, const StepPreview& preview) {
    const Animation* chosen = preview.step()->setup.display.moment.value_or(Moment{}).animation;
    const auto item = [&](const Text& title, const Animation* animation) {
        if (menu_item(ui, ui.words(title), animation == chosen ? "✓" : ""))
            step = with_animation(step, animation);
    };
    paragraph(ui, ui.words(tr("An animation, which plays when the answer is shown")), Role::muted);
    menu(ui, "animations", drop_down(ui, chosen != nullptr ? chosen->title : tr("No animation")),
         [&] {
             item(tr("No animation"), nullptr);
             for (const Animation& animation : all_animations()) {
                 if (can_animate(animation, preview.step()->setup, preview.situation()))
                     item(animation.title, &animation);
             }
         });
}

void formula_menu(Ui& ui, DraftStep& step, const StepPreview& preview) {
    const auto symbols_of = [&](Law law) {
        const std::optional<Statement> statement = statement_in(preview.situation(), law, ui.words);
        return statement ? text_of(statement->symbols) : std::string();
    };
    const Law chosen = preview.step()->law;
    paragraph(ui, ui.words(tr("A formula, shown with the picture's numbers")), Role::muted);
    menu(ui, "formulas",
         drop_down(ui, chosen != nullptr ? Text(symbols_of(chosen)) : tr("No formula")), [&] {
             if (menu_item(ui, ui.words(tr("No formula")), chosen == nullptr ? "✓" : ""))
                 step = with_formula(step, nullptr);
             for (const NamedLaw& law : all_laws()) {
                 const std::string symbols = symbols_of(law.state);
                 if (!symbols.empty() && menu_item(ui, symbols, law.state == chosen ? "✓" : ""))
                     step = with_formula(step, &law);
             }
         });
}

bool tick_box(Ui& ui, const std::string& name, bool is_ticked) {
    const Spot area = spot(ui, {.name = name, .on = is_ticked}, {ui.control(), ui.control()});
    const Role role = draw_button(ui, area, is_ticked ? Look::strong : Look::outlined);
    draw_icon(ui, Icon::check, center_of(area.box), is_ticked ? role : Role::rule);
    tooltip(ui, name);
    return area.clicked;
}

void choice_fields(Ui& ui, DraftChoices& choices) {
    paragraph(ui, ui.words(tr("Type the choices, and tick the right one.")), Role::muted);
    for (std::size_t i = 0; i < choices.texts.size(); ++i) {
        const std::string letter(1, static_cast<char>('A' + i % 26));
        ImGui::PushID(static_cast<int>(i));
        ui.write_in(place({ui.px(16), row_height(ui)}), letter, Face::bold, Role::muted);
        ImGui::SameLine();
        form_field(ui, tr("Choice {0}", letter), choices.texts[i],
                   ui.room() - ui.control() - ImGui::GetStyle().ItemSpacing.x, FieldKind::phrase);
        ImGui::SameLine();
        if (tick_box(ui, ui.words(tr("{0} is right", letter)), i == choices.right))
            choices.right = i;
        ImGui::PopID();
    }
    if (choices.texts.size() < max_draft_choices && button(ui, tr("Add a choice")))
        choices.texts.emplace_back();
}

void practice_fields(Ui& ui, DraftPractice& set) {
    if (const auto typed = number_row(ui, tr("How many"), set.count))
        set.count = static_cast<int>(std::clamp(*typed, 1.0, 50.0));
    if (const auto typed = number_row(ui, tr("Set"), set.set))
        set.set = static_cast<int>(std::clamp(*typed, 0.0, 1e9));
}

void margin_note(Ui& ui, const StepPreview& preview) {
    const auto* prediction =
        preview.step() != nullptr ? std::get_if<Prediction>(&preview.step()->task) : nullptr;
    if (prediction != nullptr && prediction->within)
        paragraph(ui,
                  ui.words(tr("An answer within {0} of that number is right.",
                              short_text(*prediction->within))),
                  Role::muted);
}

}  // namespace

Text kind_name(const DraftTask& task) {
    return std::visit(
        Overloaded{[](std::monostate) { return tr("No question"); },
                   [](const DraftChoices&) { return tr("Choices that I type"); },
                   [](const DraftMeasure& asked) {
                       return tr("hitlab works out: {0}", askable_name(asked.id));
                   },
                   [](const DraftGoal& goal) { return tr("Goal: {0}", name_of(goal)); },
                   [](CodeTask code) { return tr("Code: {0}", name_of(code)); },
                   [](const DraftPractice& set) {
                       const std::optional<practice::Topic> topic =
                           practice::topic_ids.find(set.topic);
                       return tr("Practice: {0}", topic ? name_of(*topic) : Text(set.topic));
                   },
                   [](DraftBorrowed) { return tr("A step from one of hitlab's lessons"); }},
        task);
}

void labelled_field(Ui& ui, const Text& label, std::string& text, FieldKind kind) {
    paragraph(ui, ui.words(label), Role::muted);
    form_field(ui, label, text, ui.room(), kind);
}

void step_fields(Ui& ui, DraftStep& step, const StepPreview& preview) {
    if (std::holds_alternative<DraftBorrowed>(step.task)) return;
    if (auto* set = std::get_if<DraftPractice>(&step.task)) return practice_fields(ui, *set);
    const bool has_task = !std::holds_alternative<std::monostate>(step.task);
    const bool has_original = !with_formula(step, nullptr).original.str().empty();
    if (has_original && (has_task || !step.title.empty()))
        labelled_field(ui, tr("Title of the step"), step.title);
    labelled_field(ui, has_task ? tr("Question") : tr("Heading"), step.question);
    labelled_field(ui, tr("What to say first"), step.text, FieldKind::passage);
    if (!std::holds_alternative<CodeTask>(step.task)) kind_menu(ui, step, preview);
    if (auto* choices = std::get_if<DraftChoices>(&step.task)) choice_fields(ui, *choices);
    margin_note(ui, preview);
    if (has_task) labelled_field(ui, tr("A hint, also shown after a wrong answer"), step.hint);
    labelled_field(ui, tr("Explanation"), step.explanation, FieldKind::passage);
    if (!step.screen.str().empty() && preview.step() != nullptr &&
        preview.situation().explanation) {
        if (analysis_in(preview.step()->setup).lens == Lens::summary)
            animation_menu(ui, step, preview);
        formula_menu(ui, step, preview);
    }
    if (has_original)
        paragraph(ui,
                  ui.words(tr("This step came from a lesson file. Anything there that the form "
                              "does not show, such as another language, is kept as it was.")),
                  Role::muted);
}

}  // namespace hitlab
