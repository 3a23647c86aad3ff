#include <sstream>
#include "app/base/strings.hpp"
#include "app/explain/listings/listing.hpp"
#include "app/grading/code_explanation.hpp"
#include "app/grading/loop_watch.hpp"
#include "app/grading/tasks.hpp"
#include "app/io/json/json.hpp"
#include "tests/app/command_line.hpp"
#include "tests/app/grading/reports.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/processes.hpp"

using namespace hitlab;

namespace {

struct StudentFile {
    CodeTask task;
    std::string mistake;
    std::string source;
};

std::vector<StudentFile> students_in(const std::string& file) {
    std::vector<StudentFile> students;
    std::istringstream lines(contents_of(fixtures + "students/" + file));
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("//// ")) {
            const std::vector<std::string_view> words = split(line, " ");
            students.push_back(
                {code_task_ids.find(words[1]).value(), std::string(words.back()), ""});
        } else if (!students.empty()) {
            students.back().source += line + "\n";
        }
    }
    return students;
}

std::string in_function(const std::string& body) { return "function f(p, r) {\n" + body + "\n}\n"; }

}  // namespace

TEST_CASE("sound functions pass however they are written") {
    std::vector<StudentFile> students = students_in("sound.js");
    for (const CodeTask task : all_code_tasks()) {
        CHECK(std::ranges::count(students, task, &StudentFile::task) >= 2);
        for (const std::string& language : languages())
            students.push_back(
                {task, "", starter_source(task, {Starter::Kind::listing}, Translator(language))});
    }
    for (const StudentFile& student : students) {
        CAPTURE(student.source);
        CHECK_THAT(report_on(student.source, student.task), mentions("Right in all"));
    }
}

TEST_CASE("a wrong function gets the name of its classic mistake and otherwise none") {
    std::vector<StudentFile> students = students_in("wrong.js");
    for (const CodeTask task : all_code_tasks()) {
        students.push_back({task, "none", starter_source(task, {}, Translator("es"))});
        for (const std::string_view bug : starter_bugs(task))
            students.push_back({task, mark_for(task, bug),
                                starter_source(task, starter_from(bug), Translator("es"))});
    }
    for (const StudentFile& student : students) {
        const Grades grades = grade(student.task, {student.source});
        CAPTURE(student.source, report_on(grades));
        CHECK_FALSE(grades.failures.empty());
        CHECK(mark_of(grades) == student.mistake);
    }
    for (const CodeTask task : all_code_tasks()) {
        for (const NamedMistake& mistake : type_of(task).mistakes)
            CHECK(std::ranges::count(students, mistake.id, &StudentFile::mistake) > 0);
    }
}

TEST_CASE("the simplest failing case has small whole numbers and is in its group") {
    const Grades grades =
        grade(CodeTask::polygon,
              {starter_source(CodeTask::polygon, starter_from("vertex-twice"), Translator())});
    const TaskCase& first = *grades.failures.at(0).which;
    CHECK(first.input.shape == type_of(CodeTask::polygon).usual.shape);
    CHECK(first.input.point == Vec2{3, 2});
    CHECK(grades.fails_in(CaseGroup::vertex_heights));
    CHECK_FALSE((grades.fails_in(CaseGroup::ordinary) || grades.fails_in(CaseGroup::border) ||
                 grades.fails_in(CaseGroup::other_winding)));
    CHECK(grades.groups.size() == 5);
}

TEST_CASE("each counterexample fails in node too") {
    const Scratch folder;
    if (!is_installed("node", folder)) return skip("node is not installed");
    std::string program =
        "const plain = (answer) => JSON.stringify(answer, (_, v) => (v === v ? v : 'NaN'));\n";
    std::string expected;
    for (const StudentFile& student : students_in("wrong.js")) {
        const Result result =
            run_command({"check", folder.write("a.js", student.source), "--task",
                         std::string(code_task_ids[student.task]), "--format", "json"});
        program += "{\n" + student.source + "const [{example}] = " + result.out +
                   "const [got, said, right] = [f(...example.arguments), example.got, "
                   "example.expected].map(plain);\n"
                   "console.log(got === said && said !== right);\n}\n";
        expected += "true\n";
    }
    Process node({"node", folder.write("all.js", "'use strict';\n" + program)}, folder.path());
    node.wait();
    CHECK(node.output() == expected);
}

TEST_CASE("an error names its line and has a plain hint") {
    const auto [body, said] = GENERATE(table<std::string, std::string>(
        {{"  p.x >= r.x;", "The function gives no answer. Error: “f” returned nothing. Every way"},
         {"  return 1;", "returned 1, which is no verdict"},
         {"  return 'maybe';", "returned \"maybe\""},
         {"  if (p.x > 0) {\n  return true;", "The { on line 1 is never closed."},
         {"\n  return p.x > > 1;", "An error on line 3. Error: JavaScript cannot read this"},
         {"  const left = 1;\n  return p.x > lefft;", "Did you mean “left”?"},
         {"  return hypot(p.x) > 1;", "Write Math.hypot."},
         {"  return True;", "it is true, in lower case"},
         {"  return p.x > 0 and p.y > 0;", "as &&, || and !"},
         {"  int n = 0;", "declares no types"},
         {"  let n;\n  let n;", "declared twice"},
         {"  return n;\n  let n;", "before the line that declares it"},
         {"  return p.x > r.x && p.x < r.x + r.w && p.y > r.y && p.y < r.y + r.h;",
          "Look at each < and <="},
         {"  const n = 0;\n  n++;", "“n” is a const"},
         {"  return [p][1].x > 0;", "past the end"},
         {"  throw 'no';", "An error on line 2"},
         {"\n\n  throw new Error('\\x1b[2J');",
          "An error on line 4. Error: the code stopped with an error (Error:  [2J)"},
         {"  return p.x < r.x + r.widht;",
          "Line 2 reads the field “widht”, which does not exist; did you mean \"width\"?"},
         {"  return p.x < p.width;", "reads “width” from an argument that does not have it"},
         {"  return r.x <= p.x <= r.x + r.w;", "Write a < x && x < b"},
         {"  return (p.x ^ 2) > 1;", "^ is no power"},
         {"  return Date.now() > 0;", "'Date' is not defined"},
         {"  return require('fs').exists();",
          "'fs' cannot be imported). Only this one file is run."}}));
    CHECK_THAT(report_on(in_function(body)), mentions(said));
}

TEST_CASE("the function to mark is the one with that many arguments that no other calls") {
    CHECK_THAT(report_on("function f(a) { return true; }"),
               mentions("no function takes 2 arguments"));
    CHECK_THAT(report_on(""), mentions("no function takes 2 arguments"));
    CHECK_THAT(report_on("function f(p, v) { return v.lenght > 0; }", CodeTask::polygon),
               mentions("did you mean \"length\""));
    const std::string two =
        "const a = (p, r) => false;\n" +
        starter_source(CodeTask::rectangle, {Starter::Kind::listing}, Translator());
    CHECK(grade(CodeTask::rectangle, {two}).error.value().rivals ==
          std::vector<std::string>{"a", "insideRectangle"});
    CHECK(grade(CodeTask::rectangle, {two, "insideRectangle"}).passed());
    CHECK_THAT(report_on(grade(CodeTask::rectangle, {two, "b"})),
               mentions("no function named “b”"));
    CHECK(
        grade(CodeTask::rectangle, {two + "const top = (p, r) => via(p, r, 1), via = (p, r, n) => "
                                          "a(p, r) || insideRectangle(p, r);"})
            .passed());
}

TEST_CASE("endless and huge code ends at a limit") {
    const auto [body, said] = GENERATE(table<std::string, std::string>(
        {{"for (;;) {}", "ran for too long"},
         {"for (;;) try { for (;;) {} } catch {} finally { continue; }", "ran for too long"},
         {"for (let i = 0; i < 1e5; i++) {} return true;", "ran for too long"},
         {"return /(a*)*b/.test('a'.repeat(60));", "ran for too long"},
         {"return new Array(4e9).reverse() > 0;", "ran for too long"},
         {"return [new Array(4e9)].flat() > 0;", "ran for too long"},
         {"const a = new Array(1e5).fill(0); for (;;) a.lastIndexOf(1);", "ran for too long"},
         {"for (;;) 'x'.repeat(1e7);", "ran for too long"},
         {"const a = 'x'.repeat(4e6) + 1, b = 'x'.repeat(4e6) + 2; while (a < b);",
          "ran for too long"},
         {"const a = 'x'.repeat(4e6) + 1, b = 'x'.repeat(4e6) + 2; new Array(1e5).fill(0).map(() "
          "=> a < b);",
          "ran for too long"},
         {"const a = 'x'.repeat(4e6) + 1, b = 'x'.repeat(4e6) + 2; new "
          "Array(1e5).fill(a).includes(b);",
          "ran for too long"},
         {"return f(p, r);", "nested too deeply"},
         {"return " + std::string(20'000, '(') + "1", "nested too deeply"},
         {"return 'x'.repeat(1e9) > '';", "64 MiB"},
         {"try { new Float64Array(1e8); } catch {} return true;", "64 MiB"},
         {"const all = []; for (;;) all.push(new Uint8Array(1e6));", "64 MiB"},
         {"//" + std::string(300'000, 'x'), "256 KiB"}}));
    CHECK_THAT(report_on(in_function(body)), mentions(said));
    CHECK_THAT(report_on("while (true);"), mentions("ran for too long"));
}

TEST_CASE("what the code prints is capped") {
    Submission submission(CodeTask::rectangle,
                          {in_function("console.log('P', p, 1.5); for (let i = 0; i < 1e4; i++) "
                                       "console.log(i); return true;")});
    submission.script().start_log();
    submission.answer(type_of(CodeTask::rectangle).usual);
    const std::string log = submission.script().take_log();
    CHECK(log.starts_with("P {\"x\":3,\"y\":2} 1.5\n0\n1\n"));
    CHECK((log.size() < 2100 && log.ends_with("…")));
}

TEST_CASE("check marks each file by itself and goes on after a bad one") {
    const Scratch folder;
    const std::string sound =
        starter_source(CodeTask::circle, {Starter::Kind::listing}, Translator());
    const std::vector<std::string> files{
        folder.write("spoils.js", "Math.abs = Object.prototype.x = null; while (true);"),
        folder.write("=ana.js", "\xEF\xBB\xBF// A\xF1o\r\n" + sound),
        folder.write("b.js", starter_source(CodeTask::circle, starter_from("unsquared-radius"),
                                            Translator()))};
    const Result csv = run_command({"check", files[0], files[1], files[2], "--task", "circle",
                                    "--format", "csv", "--lang", "es"});
    CHECK(csv.status == 0);
    const std::vector<std::string_view> rows = split(csv.out, "\n");
    REQUIRE(rows.size() == 4);
    CHECK(rows[0] == "file,passed,cases,wrong,mistake,error,text");
    CHECK_THAT(std::string(rows[1]),
               mentions("line 1: the code ran for too long") && mentions("tardaba demasiado"));
    CHECK(rows[2] ==
          files[1] + ",true," + std::to_string(cases_of(CodeTask::circle).size()) + ",0,,,");
    CHECK_THAT(std::string(rows[3]), mentions(",unsquared-radius,,"));

    const Result missing = run_command(
        {"check", folder.path("none.js"), files[1], "--task", "circle", "--format", "json"});
    CHECK(missing.status == 1);
    CHECK_THAT(missing.errors, mentions("none.js"));
    const Source source{"out", missing.out};
    const JsonDocument json = parse_json(source);
    CHECK(Json(json).items().at(1).at("passed").boolean());
    CHECK(run_command({"check", files[1]}).status == 2);
    CHECK(run_command({"check", "--task", "circle"}).status == 2);
}

TEST_CASE("the loop that never ends gets its line, among others that do") {
    const auto [body, line] = GENERATE(table<std::string, int>(
        {{"for (let i = 0; i < 3; i++) {}\nlet n = 1;\nwhile (n > 0) n++;\nfor (const a of []) {}",
          4},
         {"for (let i = 0; i < 3; i++)\n  for (let j = 0; j < 3; i++) {}", 3},
         {"let j;\nfor (let i = 0; i < 3; j++)\n  for (j = 0; j < 3; j++) {}", 3},
         {"for (let i = 0; i < 3; i++) {}\ndo {\n  for (const a of [1, 2]) {}\n} while (true);", 5},
         {"const all = [];\nfor (let i = 0; i < 3; i++) {}\nwhile (true) all.push([p, r]);", 4}}));
    CAPTURE(body);
    CHECK(grade(CodeTask::rectangle, {in_function(body)}).error.value().line == line);
}

TEST_CASE("the endless loop is found wherever in its turn the code is stopped") {
    constexpr std::array lines_in_a_turn{4, 4, 5};
    LoopWatch watch;
    for (std::size_t i = 0; i < 60; ++i) {
        watch.note_turn(lines_in_a_turn[i % 3]);
        if (i >= 30) CHECK(watch.endless_line() == 5);
    }
}

TEST_CASE("another language is called by its name") {
    const auto [source, said] = GENERATE(table<std::string, std::string>(
        {{"import math\n\ndef f(p, r):\n    # it's inside\n    return True\n",
          "this is Python, not JavaScript"},
         {"bool f(Point p, const Rect& r) { return true; }", "this is C++"},
         {"public static boolean f(Point p, Rect r) { return true; }", "this is Java,"},
         {"public static bool F(Vector2 p, Rect r) { return true; }", "this is C#"},
         {"const f = (p: Point, r: Rect): boolean => true;", "this is TypeScript"},
         {"function f(p, r) { return p.x > 0 ? (a) : b c; }", "JavaScript cannot read this"}}));
    CHECK_THAT(report_on(source), mentions(said));
}

TEST_CASE("the engine's usual errors are in Spanish too") {
    const auto [body, said] = GENERATE(table<std::string, std::string>(
        {{"return lado;", "'lado' no está definido"},
         {"return p.a.b;", "no se puede leer la propiedad 'b' de undefined"},
         {"return p.x(1);", "no es una función"},
         {"return p.x p.y;", "se esperaba ';'"},
         {"return p.x > > 1;", "no se esperaba '>'"},
         {"const n = 0; n = 1;", "'n' es de solo lectura"},
         {"return 'a;", "una cadena no se cierra"},
         {"return -p.x ** 2;", "necesita paréntesis"}}));
    CHECK_THAT(report_on(grade(CodeTask::rectangle, {in_function(body)}), Translator("es")),
               mentions(said));
}

TEST_CASE("an answer of the wrong kind says what to return") {
    CHECK_THAT(
        report_on("const f = (a, b) => 3;", CodeTask::push),
        mentions("returned 3, which is no answer to this task. Return an object such as {x: 2"));
    CHECK_THAT(report_on("const f = (b, by, wall) => ({t: 0.5});", CodeTask::sweep),
               mentions("returned {t: …}"));
    CHECK_THAT(report_on("function f(p, by, box) {}", CodeTask::ray),
               mentions("Return a number, or null for no hit."));
    CHECK_THAT(report_on("const f = (p, v) => 0 / 0;", CodeTask::distance),
               mentions("it says NaN"));
}

TEST_CASE("a sweep that only takes a grazed corner for a hit is not said to block resting") {
    std::string source = starter_source(CodeTask::sweep, starter_from("listing"), Translator());
    source.replace(source.find("entry < exit"), 12, "entry <= exit && entry >= 0");
    const Grades grades = grade(CodeTask::sweep, {source});
    CHECK(grades.wrong_count() > 0);
    CHECK_FALSE(grades.mistake);
}
