// A result is marked, and a student carries on, whatever the teacher has edited since.
#include "app/base/utf8.hpp"
#include "app/learn/homework/result_grader.hpp"
#include "app/learn/homework/student_names.hpp"
#include "tests/app/command_line.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/device.hpp"
#include "tests/support/headless.hpp"

using namespace hitlab;

namespace {

const std::string homework_cases = HITLAB_SOURCE_DIR "/tests/cases/homework/";

struct Questions {
    std::string place =
        R"({"title": "a", "text": "t", "scene": "w", "point": [3, 3], "ask": {"prompt": "Where?", "measure": "location"}})";
    std::string distance =
        R"({"title": "b", "text": "t", "scene": "w", "point": [3, 0], "ask": {"prompt": "How far?", "measure": "distance"}})";
    std::string choice =
        R"({"title": "c", "text": "t", "scene": "w", "ask": {"prompt": "Why?", "choices": [{"text": "One"}, {"text": "Two", "right": true}, {"text": "Three"}]}})";
    std::string code =
        R"({"title": "d", "text": "t", "write": {"prompt": "Write", "task": "circle"}})";
};

std::string assignment_of(const std::vector<std::string>& steps, int radius = 5) {
    return R"({"id": "hw", "title": "Homework", "assignment": true, "scenes": {"w": {"shapes": [{"kind": "circle", "center": [0, 0], "radius": )" +
           std::to_string(radius) + R"(}]}}, "steps": [)" + joined(steps, ",") + "]}";
}

std::string edited(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

/// Right about the place, the choice and the code, and wrong about the distance.
void do_assignment(const App& app, const std::string& file) {
    app.apply(action::OpenFiles{{file}});
    for (const double answer : {0, 2, 1}) {
        app.apply(action::GiveAnswer{answer});
        app.apply(LessonCommand::next);
    }
    app.apply(action::SetEditorText{
        starter_source(CodeTask::circle, {Starter::Kind::listing}, Translator())});
    app.apply(action::Tick{1});
}

std::string result_of(const App& app, const std::filesystem::path& path) {
    app.apply(action::SetStudent{"Eva"});
    app.apply(LessonCommand::save_result);
    app.apply(action::SaveTo{path});
    return path_text(path);
}

/// The student's row of the CSV, from the score on.
std::string marks_row(const std::vector<std::string>& files) {
    std::vector<std::string> arguments{"marks", "--format", "csv"};
    arguments.insert(arguments.end(), files.begin(), files.end());
    const std::string csv = run_command(arguments).out;
    return std::string(trimmed(std::string_view(csv).substr(csv.rfind(".json,") + 6)));
}

}  // namespace

TEST_CASE("wording, order and layout change no mark, and nothing for a student halfway through") {
    const Scratch folder;
    const Questions q;
    const std::string sent =
        folder.write("sent.json", assignment_of({q.place, q.distance, q.choice, q.code}));
    const App student;
    do_assignment(student, sent);
    const std::string result = result_of(student, folder.path("eva.json"));
    CHECK(marks_row({sent, result}) == "3,4,1,0,1,1");

    const std::string shuffled = edited(edited(q.choice, R"({"text": "One"}, )", ""), "Three\"}",
                                        R"(Tres"}, {"text": "One"})");
    const std::string later = folder.write(
        "later.json",
        assignment_of({edited(q.code, "Write", "Write it"), edited(shuffled, "Why", "And why"),
                       edited(q.place, "\"point", R"("layers": [], "point)"),
                       edited(q.distance, "How far", "How near")}));
    CHECK(marks_row({later, result}) == "3,4,1,1,1,0");
    CHECK(run_command({"marks", later, result, "--format", "csv"})
              .out.starts_with("name,file,score,out_of,1,2,3,4\n"));

    student.apply(action::OpenFiles{{later}});
    CHECK((student.score().answered == 4 && student.score().right == 3));
    CHECK(student.lesson_run().value().is_last());
    CHECK(marks_row({later, result_of(student, folder.path("again.json"))}) == "3,4,1,1,1,0");
}

TEST_CASE("a question that has changed is marked as the student had it, or says why not") {
    const Scratch folder;
    const Questions q;
    const std::string sent =
        folder.write("sent.json", assignment_of({q.place, q.distance, q.choice, q.code}));
    const App student;
    do_assignment(student, sent);
    const std::string result = result_of(student, folder.path("eva.json"));
    const std::string extra = edited(edited(q.code, "circle", "boxes"), "\"d\"", "\"e\"");
    const std::string later = folder.write(
        "later.json", assignment_of({q.place, q.distance, q.choice, q.code, extra}, 1));
    CHECK(marks_row({later, result}) == "2,2,changed,changed,1,1,not-asked");
    CHECK_THAT(run_command({"marks", later, result}).out,
               mentions("Eva: Question 1. You changed this question"));
    CHECK(marks_row({later, result, sent}) == "3,4,1,0,1,1,not-asked");

    // The student is asked those two again, and the first edition has lost nothing.
    student.apply(action::OpenFiles{{later}});
    CHECK((student.score().answered == 2 && student.lesson_run().value().index() == 0));
    student.apply(action::GiveAnswer{0});
    student.apply(action::OpenFiles{{sent}});
    CHECK((student.score().answered == 4 && student.score().right == 3));
}

TEST_CASE("a corrected answer key marks everyone again, unless the question changed with it") {
    const Scratch folder;
    const Questions q;
    const std::string miskeyed =
        edited(edited(q.choice, R"(, "right": true)", ""), R"("One")", R"("One", "right": true)");
    const std::string sent = folder.write("sent.json", assignment_of({miskeyed}));
    const App student;
    student.apply(action::OpenFiles{{sent}});
    student.apply(action::GiveAnswer{1});
    const std::string result = result_of(student, folder.path("eva.json"));
    CHECK(marks_row({sent, result}) == "0,1,0");

    const std::string corrected = folder.write("corrected.json", assignment_of({q.choice}));
    CHECK(marks_row({corrected, result}) == "1,1,1");
    CHECK(marks_row({corrected, result, sent}) == "1,1,1");
    CHECK_THAT(run_command({"marks", corrected, result}).out, mentions("another answer key"));
    for (const std::string& other :
         {assignment_of({q.choice}, 1), assignment_of({edited(q.choice, "Why", "Why not")}),
          assignment_of({edited(q.choice, "Three", "Four")})})
        CHECK(marks_row({folder.write("other.json", other), result, sent}) == "0,1,0");

    // A student who is sent the correction keeps their answer, which is now right.
    student.apply(action::OpenFiles{{corrected}});
    CHECK(student.score().right == 1);
    CHECK(marks_row({corrected, result_of(student, folder.path("again.json"))}) == "1,1,1");
    student.apply(action::OpenFiles{
        {folder.write("reworded.json", assignment_of({edited(q.choice, "Why", "Why ever")}))}});
    CHECK(student.score().right == 1);
}

TEST_CASE("an edition from before the student's is no correction of their key") {
    const Scratch folder;
    const Questions q;
    const std::string miskeyed =
        edited(edited(q.choice, R"(, "right": true)", ""), R"("One")", R"("One", "right": true)");
    std::vector<SharedLesson> editions;
    for (const std::string& step : {miskeyed, q.choice, edited(miskeyed, "Why", "Why not")})
        editions.push_back(load_if_lesson(folder.write("a.json", assignment_of({step}))));
    const StudentResult result{.edition = editions[1]->edition, .answers = {{"1", {.given = 1}}}};
    CHECK(ResultGrader(editions[2], editions, EditionOrder::oldest_first).grade(result).score() ==
          1);
}

TEST_CASE("a new key is no correction if anything that the question shows has changed") {
    const Scratch folder;
    const std::string first = R"({"format": "hitlab-lesson", "version": 1, "id": "w", "title": "W",
        "assignment": true, "scenes": {"w": {"shapes": [
            {"kind": "triangle", "vertices": [[0, 0], [6, 0], [0, 6]]}]}},
        "steps": [{"id": "q", "title": "Q", "text": "Look.", "scene": "w",
            "marks": [{"dot": [1, 1], "label": "K"}],
            "ask": {"prompt": "Is K inside?",
                    "choices": [{"text": "Yes", "right": true}, {"text": "No"}]}}]})";
    const std::string sent = folder.write("sent.json", first);
    const App student;
    student.apply(action::OpenFiles{{sent}});
    student.apply(action::GiveAnswer{0});
    const std::string result = result_of(student, folder.path("eva.json"));
    const std::string rekeyed =
        edited(edited(first, R"(, "right": true)", ""), R"("No")", R"("No", "right": true)");
    CHECK(marks_row({folder.write("corrected.json", rekeyed), result}) == "0,1,0");
    for (const std::string& other :
         {edited(rekeyed, "[[0, 0], ", "[[6, 6], "), edited(rekeyed, "[1, 1]", "[5, 5]")}) {
        const std::string later = folder.write("later.json", other);
        CHECK(marks_row({later, result}) == "0,0,changed");
        CHECK(marks_row({later, result, sent}) == "1,1,1");
    }
}

TEST_CASE("a released result is marked against any edition, provisionally if its own is missing") {
    const std::string zoe = homework_cases + "result-zoe.json";
    CHECK(marks_row({homework_cases + "hw.json", zoe}) == "3,3,1,1,1");
    for (const char* name : {"hw-reworded.json", "hw-sorted.json"}) {
        CHECK(marks_row({homework_cases + name, zoe}) == "3,3,1,1,1,provisional");
        CHECK(marks_row({homework_cases + name, zoe, homework_cases + "hw.json"}) == "3,3,1,1,1");
    }
    CHECK(marks_row({fixtures + "released_0_2/homework.json",
                     fixtures + "released_0_2/result.json"}) == "3,5,1,0,1,,1");
    CHECK(marks_row({fixtures + "released_0_2/scene_with_lesson.json",
                     fixtures + "released_0_2/result.json"}) == "3,5,1,0,1,,1,provisional");
}

TEST_CASE("answers that the released build stored outlast an edit of their assignment") {
    const Scratch folder;
    std::filesystem::copy(fixtures + "released_0_2/student", folder.path());
    FolderStorage storage(folder.path());
    Tab tab(storage);
    tab.apply(action::OpenFiles{
        {folder.write("later.json", edited(contents_of(fixtures + "released_0_2/homework.json"),
                                           "Look closely", "Look"))}});
    CHECK((tab.app.score().answered == 4 && tab.app.score().right == 3));
    CHECK(tab.app.lesson_run().value().step().id == "s3-2");
}

TEST_CASE("names sort as in a register, and likely duplicates are flagged") {
    std::vector<std::string> names{"Zoe", "Oscar", "Ñusta", "nuria", "Álvaro", "ana"};
    std::ranges::sort(names, {}, sorting_key);
    CHECK(joined(names, " ") == "Álvaro ana nuria Ñusta Oscar Zoe");
    CHECK(likeness_key("GARCÍA,  Jose\u0301") == likeness_key("José García"));
    CHECK(likeness_key("Ana Gil") != likeness_key("Ana Gila"));

    std::vector<std::string> arguments{"marks", "--format", "csv", homework_cases + "hw.json"};
    for (const char* name : {"zoe", "jose", "alv", "JOSE-upper"})
        arguments.push_back(homework_cases + "result-" + name + ".json");
    const Result csv = run_command(arguments);
    const std::vector<std::string_view> rows = split(csv.out, "\n");
    REQUIRE(rows.size() == 5);
    CHECK((rows[1].starts_with("Álvaro") && rows[4].starts_with("Zoe")));
    CHECK((rows[2].ends_with(",duplicate") && rows[3].ends_with(",duplicate") &&
           rows[4].ends_with(",")));
    CHECK_THAT(csv.errors, mentions("may be a duplicate"));
}

TEST_CASE("a choice is known by its words when it has been both reworded and moved") {
    const Scratch folder;
    const auto asking = [&](const std::string& name, const std::string& choices) {
        return folder.write(
            name,
            assignment_of(
                {R"({"title": "c", "text": "t", "scene": "w", "ask": {"prompt": "Where?", "choices": [)" +
                 choices + "]}}"}));
    };
    const App student;
    student.apply(action::OpenFiles{
        {asking("sent.json", R"({"text": "outside"}, {"text": "inside", "right": true})")}});
    student.apply(action::GiveAnswer{1});
    const std::string result = result_of(student, folder.path("eva.json"));

    const std::string moved = asking(
        "moved.json", R"({"text": "It is Inside.", "right": true}, {"text": "It is outside."})");
    CHECK(marks_row({moved, result}) == "1,1,1");
    student.apply(action::OpenFiles{{moved}});
    CHECK(student.score().right == 1);

    const std::string changed =
        asking("changed.json", R"({"text": "Inside."}, {"text": "Outside.", "right": true})");
    CHECK(marks_row({changed, result}) == "0,1,0");
    Headless window({1280, 720});
    window.program.apply(action::OpenFiles{{folder.path("sent.json")}});
    window.program.apply(action::GiveAnswer{1});
    window.program.apply(action::OpenFiles{{asking(
        "other.json", R"({"text": "In"}, {"text": "Out", "right": true}, {"text": "inside"})")}});
    window.settle();
    CHECK_THAT(window.text(), mentions("This question has changed since you answered it"));
}

TEST_CASE("an assignment offers no ready-made code, and says which code fails at the end") {
    const Scratch folder;
    const Questions q;
    Headless window;
    const App& app = window.program;
    app.apply(action::OpenFiles{{folder.write("a.json", assignment_of({q.place, q.code}))}});
    app.apply(ViewId::code);
    app.apply(action::StartFrom{{Starter::Kind::listing}});
    CHECK_THAT(english(app.notice().value().text), mentions("your own code"));
    CHECK(app.record().code.empty());
    app.apply(action::GoToLessonStep{1});
    app.apply(action::SetEditorText{"function f() { return false; }"});
    app.apply(action::GoToLessonStep{2});
    window.settle();
    CHECK_THAT(window.text(), mentions("the code of step 2 does not pass"));
    result_of(app, folder.path("eva.json"));
    CHECK(app.session().lessons().standing().steps.back().is_done);
}

TEST_CASE("a signed distance is explained with the shape that it measures") {
    const Scratch folder;
    Headless window;
    window.program.apply(
        action::OpenFiles{{folder.write("a.json", R"({"title": "A", "scenes": {"w": {"shapes": [
        {"name": "big", "kind": "circle", "center": [0, 0], "radius": 5},
        {"name": "small", "kind": "circle", "center": [9, 0], "radius": 1}]}}, "steps": [{"title": "a", "text": "t",
        "scene": "w", "point": [1, 0], "select": "small", "ask": {"prompt": "How far?", "measure": "distance"}}]})")}});
    window.program.apply(action::GiveAnswer{7});
    window.settle();
    CHECK_THAT(window.text(), mentions("Right: 7") && mentions("outline of “small” is (8, 0)"));
}
