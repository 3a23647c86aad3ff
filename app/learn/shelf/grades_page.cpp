#include "app/learn/shelf/grades_page.hpp"
#include "app/base/strings.hpp"
#include "app/learn/homework/grades_tables.hpp"
#include "app/learn/homework/student_names.hpp"
#include "app/learn/shelf/shelf_actions.hpp"
#include "app/learn/shelf/shelving.hpp"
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

Role role_for(Outcome outcome) {
    if (outcome == Outcome::right) return Role::inside;
    return outcome == Outcome::wrong ? Role::outside : Role::muted;
}

void grades_table(Ui& ui, const ClassGrades& grades, std::size_t& rows) {
    std::vector<Term> cells;
    cells.reserve(grades.questions.size());
    for (std::size_t i = 0; i < grades.questions.size(); ++i)
        cells.emplace_back(std::to_string(i + 1), Role::muted);
    table_row(ui, ui.words(tr("Name")), cells, "");
    for (std::size_t i = 0; i < std::min(rows, grades.students.size()); ++i) {
        const GradedStudent& student = grades.students[i];
        cells.clear();
        for (const GradedAnswer& answer : student.graded.answers)
            cells.emplace_back(std::string(sign_for(answer.outcome)), role_for(answer.outcome));
        table_row(ui, excerpt(student.result.name), cells, score_cell(student));
        for (const Text& note : notes_on(student)) paragraph(ui, ui.words(note), Role::muted);
    }
    if (rows < grades.students.size() && button(ui, tr("Show more students"))) rows *= 2;
}

GradesWords words_for(const std::shared_ptr<const ClassGrades>& grades, const Translator& words) {
    GradesWords found{grades};
    for (std::size_t i = 0; i < grades->questions.size(); ++i) {
        found.questions.push_back(question_text(*grades->questions[i], words));
        found.summaries.push_back(words(question_summary(*grades, i, words)));
    }
    std::map<std::string, std::vector<const GradedStudent*>> by_likeness;
    for (const GradedStudent& student : grades->students)
        by_likeness[likeness_key(student.result.name)].push_back(&student);
    for (const auto& [key, students] : by_likeness) {
        if (std::ranges::any_of(students, [](const auto* one) { return !one->namesake.empty(); }))
            found.namesakes.push_back(students);
    }
    return found;
}

std::string student_line(const Ui& ui, const GradedStudent& student) {
    return ui.words(
        tr("{0}, {1}, in {2}", excerpt(student.result.name), score_cell(student), student.file));
}

void namesakes_card(Ui& ui, const std::string& key,
                    std::span<const GradedStudent* const> students) {
    // With no one chosen, all of them count.
    const auto count = [&](const GradedStudent* chosen) {
        action::CountResults choice{key};
        for (const GradedStudent* student : students)
            choice.counted[student->id] = chosen == nullptr || student == chosen;
        ui.send(choice);
    };
    ImGui::PushID(students.front()->id.c_str());
    card(ui, Role::chosen, Role::chosen, [&] {
        paragraph(ui, ui.words(tr("These results may be from one student. Which one counts?")),
                  Role::ink, Face::bold);
        for (const GradedStudent* student : students) {
            if (wide_button(ui, ui.words(tr("Only {0}", student_line(ui, *student)))))
                count(student);
        }
        if (wide_button(ui, ui.words(tr("All: they are different students")))) count(nullptr);
    });
    ImGui::PopID();
}

void problem_cards(Ui& ui, const std::string& key, const ClassGrades& grades) {
    for (const ResultProblem& problem : grades.problems) {
        ImGui::PushID(problem.id.c_str());
        card(ui, Role::card, Role::outside, [&] {
            paragraph(ui, ui.words(tr("Not marked. {0}.", printable(ui.words(problem.message)))));
            if (button(ui, tr("Dismiss")))
                ui.send(action::CountResults{key, {{problem.id, false}}});
        });
        ImGui::PopID();
    }
}

void left_out_rows(Ui& ui, const std::string& key, const ClassGrades& grades) {
    if (!grades.left_out.empty()) heading(ui, tr("LEFT OUT"));
    for (const GradedStudent& student : grades.left_out) {
        ImGui::PushID(student.id.c_str());
        paragraph(ui, student_line(ui, student));
        if (!student.is_chosen)
            paragraph(ui, ui.words(tr("It is the same result as {0}.", student.namesake)),
                      Role::muted);
        if (button(ui, tr("Count it"))) ui.send(action::CountResults{key, {{student.id, true}}});
        ImGui::PopID();
    }
}

void leave_out_menu(Ui& ui, const std::string& key, const ClassGrades& grades) {
    flow(ui, tr("Leave a result out…"));
    menu(ui, "students", button(ui, tr("Leave a result out…")), [&] {
        for (const GradedStudent& student : grades.students) {
            ImGui::PushID(student.id.c_str());
            if (menu_item(ui, student_line(ui, student), ""))
                ui.send(action::CountResults{key, {{student.id, false}}});
            ImGui::PopID();
        }
    });
}

/// The name says which edition the marks are for, if there is more than one.
Text marks_file_stem(const ShelvedLesson& lesson, const std::string& title) {
    const auto graded = lesson.editions.find(lesson.graded_edition);
    return lesson.editions.size() > 1 && graded != lesson.editions.end()
               ? tr("marks-{0}-edition-{1}", file_stem(title), graded->second.number)
               : tr("marks-{0}", file_stem(title));
}

void export_buttons(Ui& ui, const ShelvedLesson& lesson,
                    const std::shared_ptr<const ClassGrades>& grades) {
    // The byte order mark tells a spreadsheet that the file is UTF-8.
    const ExportFormat csv{".csv", [grades] { return "\xEF\xBB\xBF" + grades_csv(*grades); }};
    const ExportFormat html{".html", [grades, language = ui.words.language()] {
                                return grades_html(*grades, Translator(language));
                            }};
    const Text stem = marks_file_stem(lesson, grades->lesson->title.in(ui.words));
    if (button(ui, tr("Save as CSV…"))) ui.send(Export{tr("Save the marks"), stem, {csv, html}});
    flow(ui, tr("Save to print…"));
    if (button(ui, tr("Save to print…"))) ui.send(Export{tr("Save the marks"), stem, {html, csv}});
}

void edition_menu(Ui& ui, const std::string& key, const ShelvedLesson& lesson) {
    const auto graded = lesson.editions.find(lesson.graded_edition);
    if (lesson.editions.size() < 2 || graded == lesson.editions.end()) return;
    const auto label = [](int number) { return tr("Questions of edition {0}", number); };
    menu(ui, "editions", drop_down(ui, label(graded->second.number)), [&] {
        for (const auto& [number, id] : editions_by_number(lesson)) {
            ImGui::PushID(id.c_str());
            if (menu_item(ui, ui.words(label(number)), id == graded->first ? "✓" : ""))
                ui.send(action::GradeEdition{key, id});
            ImGui::PopID();
        }
    });
}

void other_draft_card(Ui& ui, const std::string& key) {
    card(ui, Role::chosen, Role::chosen, [&] {
        paragraph(
            ui, ui.words(tr("The lesson in the form is not the edition that these marks are for.")),
            Role::ink, Face::bold);
        if (wide_button(ui, ui.words(tr("Mark against the lesson in the form"))))
            ui.send(action::GradeDraft{key});
    });
}

}  // namespace

void grades_page(Ui& ui, const std::string& key, const ShelvedLesson& lesson,
                 GradesPageMemory& memory) {
    const std::shared_ptr<const ClassGrades>& grades = memory.grader.grades();
    paragraph(ui, grades ? grades->lesson->title.in(ui.words) : ui.words(shelf_title(lesson.draft)),
              Role::ink, Face::title);
    if (memory.grader.trouble()) return trouble_card(ui, ui.words(*memory.grader.trouble()));
    if (!grades)
        return paragraph(
            ui,
            ui.words(tr("Marking: {0} of {1}…", memory.grader.count_done(), lesson.results.size())),
            Role::muted);
    if (memory.words.of != grades) memory.words = words_for(grades, ui.words);
    export_buttons(ui, lesson, grades);
    leave_out_menu(ui, key, *grades);
    edition_menu(ui, key, lesson);
    if (memory.grader.differs_from_draft()) {
        other_draft_card(ui, key);
    } else if (is_earlier_edition(lesson, lesson.graded_edition)) {
        paragraph(
            ui,
            ui.words(tr(
                "The shelf has a later edition. To mark against that edition, choose it above.")),
            Role::muted);
    }
    problem_cards(ui, key, *grades);
    for (const auto& students : memory.words.namesakes) namesakes_card(ui, key, students);
    card(ui, Role::card, Role::rule, [&] { grades_table(ui, *grades, memory.rows); });
    for (std::size_t i = 0; i < grades->questions.size(); ++i) {
        paragraph(ui, std::to_string(i + 1) + ". " + memory.words.questions[i], Role::ink,
                  Face::text);
        paragraph(ui, memory.words.summaries[i], Role::muted);
    }
    left_out_rows(ui, key, *grades);
}

}  // namespace hitlab
