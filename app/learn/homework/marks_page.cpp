#include "app/learn/homework/marks_page.hpp"
#include "app/base/strings.hpp"
#include "app/learn/homework/marks_tables.hpp"
#include "app/widgets/card_widgets.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

/// A name and its cells, which go on to further lines where there are many.
void table_row(Ui& ui, const std::string& name, const std::vector<Term>& cells,
               const std::string& total) {
    const double cell = ui.px(28);
    const double name_width = std::min(ui.px(260), std::floor(ui.room() * 0.36));
    const auto columns =
        static_cast<std::size_t>(std::max((ui.room() - name_width - 2 * cell) / cell, 1.0));
    const std::size_t lines = (cells.size() + columns - 1) / columns;
    const double height =
        std::max(ui.measure(name, Face::text, name_width).y, cell * static_cast<double>(lines));
    const Box row = place({ui.room(), height});
    write_wrapped(ui, {row.min, {row.min.x + name_width, row.max.y}}, name, Face::text, Role::ink);
    ui.write_in(
        {{row.min.x + name_width, row.min.y}, {row.min.x + name_width + 2 * cell, row.max.y}},
        total, Face::bold, Role::ink, 0.5);
    std::string spoken = name + " " + total;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::size_t line = i / columns;
        const Vec2 corner = row.min + Vec2{name_width + cell * static_cast<double>(2 + i % columns),
                                           cell * static_cast<double>(line)};
        ui.write_in({corner, corner + Vec2{cell, cell}}, cells[i].text, Face::small, cells[i].role,
                    0.5);
        spoken += " " + cells[i].text;
    }
    ui.fill({{row.min.x, row.max.y}, row.max + Vec2{0, 1}}, Role::rule);
    ui.record_text(spoken, row);
}

void marks_table(Ui& ui, const ClassMarks& marks) {
    std::vector<Term> cells;
    cells.reserve(marks.questions.size());
    for (std::size_t i = 0; i < marks.questions.size(); ++i)
        cells.emplace_back(std::to_string(i + 1), Role::muted);
    table_row(ui, ui.words(tr("Name")), cells, "");
    for (const MarkedStudent& student : marks.students) {
        cells.clear();
        for (const MarkedAnswer& answer : student.marked.answers)
            cells.emplace_back(std::string(sign_for(answer.outcome)),
                               answer.outcome == Outcome::right ? Role::inside : Role::outside);
        table_row(ui, excerpt(student.result.name), cells, score_cell(student));
    }
}

}  // namespace

void marks_page(Ui& ui, const std::shared_ptr<const ClassMarks>& marks, MarksPageMemory& memory) {
    if (memory.of != marks || memory.language != ui.words.language()) {
        memory = {marks, ui.words.language()};
        for (const LessonStep* step : marks->questions)
            memory.questions.push_back(question_text(*step, ui.words));
    }
    const Translator words(ui.words.language());
    const ExportFormat csv{".csv", [marks] {
                               return "\xEF\xBB\xBF" + marks_csv(*marks);
                           }};  // The mark tells a spreadsheet that it is UTF-8.
    const ExportFormat html{".html", [marks, words] { return marks_html(*marks, words); }};
    flow(ui, tr("Save as CSV…"));
    if (button(ui, tr("Save as CSV…")))
        ui.send(Export{tr("Save the marks"), tr("marks"), {csv, html}});
    flow(ui, tr("Save to print…"));
    if (button(ui, tr("Save to print…")))
        ui.send(Export{tr("Save the marks"), tr("marks"), {html, csv}});
    paragraph(ui, marks->lesson->title.in(ui.words), Role::ink, Face::title);
    for (const ResultProblem& problem : problems_in(*marks))
        trouble_card(ui, printable(ui.words(problem.message)));
    card(ui, Role::card, Role::rule, [&] { marks_table(ui, *marks); });
    for (std::size_t i = 0; i < marks->questions.size(); ++i) {
        paragraph(ui, std::to_string(i + 1) + ". " + memory.questions[i], Role::ink, Face::text);
        paragraph(ui, ui.words(question_summary(*marks, i, ui.words)), Role::muted);
    }
}

}  // namespace hitlab
