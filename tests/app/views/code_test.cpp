#include "app/base/numbers.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/session/link.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/scratch.hpp"

using namespace hitlab;

namespace {

void write_code(const App& app, const std::string& source) {
    app.apply(action::SetEditorText{source});
    app.apply(action::Tick{1});
}

App with_bug(CodeTask task, std::string_view bug) {
    App app;
    app.apply(ViewId::code);
    app.apply(action::ChooseTask{task});
    app.apply(action::StartFrom{starter_from(bug)});
    return app;
}

std::vector<Line> mismatch_marks(const App& app, double width, Role role = Role::mismatch) {
    std::vector<Line> lines;
    for (const Mark& mark : app.figure().marks) {
        const auto* line = std::get_if<Line>(&mark);
        if (line != nullptr && line->stroke.role == role && line->stroke.width == width)
            lines.push_back({app.camera().to_world(line->from), app.camera().to_world(line->to)});
    }
    return lines;
}

}  // namespace

TEST_CASE("a wrong function is typed, its failing case opened, and it is mended") {
    Headless window;
    const App& app = window.program;
    window.use("Your code");
    window.use("Your function");
    window.gui.push(ctrl_key('a'));
    window.type("function f(p, c, r) {");
    window.gui.push(KeyPress{Key::enter});
    window.type("console.log('x', p.x); return (p.x - c.x) ** 2 + (p.y - c.y) ** 2 <= r");
    window.gui.push(KeyPress{Key::enter});
    window.type("}");
    window.settle();
    CHECK(app.code().attempt().source.str().ends_with("<= r\n}"));
    REQUIRE(app.code().grades().mistake == named(Mistake::unsquared_radius));
    CHECK(app.status().dock == Dock::none);

    window.use("Next failing case");
    CHECK_FALSE(is_yes(app.code().reading().value().answer.value()));
    CHECK(window.widget("x " + exact_text(app.status().scene->point.x)).role == WidgetRole::text);
    window.use("Show the mended line");
    CHECK(app.status().dock == Dock::code);
    window.use("Step through the right test");
    CHECK(app.status().step() == 0);
    window.use("Marks");

    window.use("Your function");
    window.gui.push(KeyPress{Key::end, 0, {.control = true}});
    window.gui.push(KeyPress{Key::up});
    window.gui.push(KeyPress{Key::end});
    window.type(" * r");
    window.settle();
    CHECK(app.code().grades().passed());
    window.gui.push(ctrl_key('z'));
    window.settle();
    CHECK(app.code().grades().mistake == named(Mistake::unsquared_radius));
}

TEST_CASE("Tab passes the editor by until it is typed in, and again after Esc") {
    Headless window;
    window.program.apply(ViewId::code);
    window.settle();
    const auto press = [&](KeyPress key) {
        window.gui.push(key);
        window.settle();
    };
    const WidgetId editor = window.widget("Your function").id;
    const SharedText start = window.program.code().attempt().source;
    for (int i = 0; i < 60 && window.output.focus != editor; ++i)
        press({Key::tab, 0, {.shift = true}});
    REQUIRE(window.output.focus == editor);
    press(plain_key('h'));
    press({Key::tab});
    CHECK(window.program.code().attempt().source.str() == "h  " + start.str());
    press({Key::escape});
    press({Key::tab});
    CHECK(window.output.focus != editor);
}

TEST_CASE("the picture shows where the code is wrong, as areas of two kinds and as lines") {
    const std::vector<Line> level = mismatch_marks(with_bug(CodeTask::polygon, "vertex-twice"), 4);
    CHECK(std::ranges::any_of(level, [](const Line& line) {
        return length(line.from - Vec2{0, 2}) + length(line.to - Vec2{4, 2}) < 1e-6;
    }));
    CHECK(mismatch_marks(with_bug(CodeTask::polygon, "no-border-check"), 4).size() == 3);

    const App app = with_bug(CodeTask::rotated_rectangle, "wrong-direction");
    const Shape shape = type_of(CodeTask::rotated_rectangle).usual.shape;
    for (const auto& [width, truth] :
         {std::pair(1.0, Location::outside), std::pair(2.0, Location::inside)}) {
        const std::vector<Line> strokes = mismatch_marks(app, width);
        CHECK(strokes.size() > 10);
        for (const Line& stroke : strokes)
            CHECK((length(stroke.to - stroke.from) < 0.1 ||
                   locate(shape, midpoint(stroke.from, stroke.to)) == truth));
    }
    // Each of the two labels has a leader, which starts in the area that the label is about.
    const std::vector<Line> leaders = mismatch_marks(app, 1.5, Role::ink);
    REQUIRE(leaders.size() == 2);
    CHECK(locate(shape, leaders[0].from) == Location::outside);
    CHECK(locate(shape, leaders[1].from) == Location::inside);
    const App right = with_bug(CodeTask::polygon, "listing");
    for (const double width : {1.0, 2.0, 4.0}) CHECK(mismatch_marks(right, width).empty());
}

TEST_CASE("a link has the code's picture, and neither code nor picture touches the document") {
    const App app = with_bug(CodeTask::triangle, "flat-triangle");
    app.apply(action::Press{{{6, 0}, Snapping::off}});
    app.apply(action::Move{{{5, 1}, Snapping::off}});
    app.apply(action::Release{});
    CHECK_FALSE(app.document().history().undoable());

    app.apply(ShareCommand::copy_link);
    const App other;
    other.apply(action::OpenLink{app.session().take_clipboard_request().copy.value()});
    CHECK(other.view() == ViewId::code);
    CHECK(std::get<Triangle>(other.status().scene->shapes[0].shape().geometry).vertices[1] ==
          Vec2{5, 1});
    other.apply(ShareCommand::take_enclosures);
    CHECK(other.code().grades().mistake == named(Mistake::flat_triangle));

    app.apply(WorkspaceCommand::undo);
    CHECK(app.status().scene->shapes[0].shape() == type_of(CodeTask::triangle).usual.shape);
}

TEST_CASE("the text survives a limit, a paste that is too long, and a new start") {
    const App app = with_bug(CodeTask::rectangle, "empty");
    const std::string endless = "function f(p, r) {\n  while (true) {}\n}";
    write_code(app, endless);
    CHECK(app.code().grades().error.value().line == 2);
    app.apply(action::Paste{std::string(300'000, 'x')});
    CHECK_THAT(english(app.notice().value().text), mentions("256 KiB"));
    app.apply(action::StartFrom{{Starter::Kind::listing}});
    app.apply(action::Answer::yes);
    app.apply(WorkspaceCommand::undo);
    CHECK(app.code().attempt().source.str() == endless);

    const Scratch folder;
    app.apply(action::OpenFiles{{folder.write("mine.js", "const f = (p, r) =>\r\n  true;")}});
    CHECK(app.code().attempt().source.str() == "const f = (p, r) =>\n  true;");
}

TEST_CASE("every mistake links to a lesson") {
    for (const Mistake mistake : all_mistakes())
        CHECK(find_built_in_lesson(info_of(mistake).lesson) != nullptr);
    const App app = with_bug(CodeTask::polygon, "vertex-twice");
    app.apply(CodeCommand::open_lesson);
    CHECK(app.lesson_run().value().lesson().id == "vertex");
}

TEST_CASE("starting from other code asks before it replaces the student's own") {
    const App app;
    app.apply(ViewId::code);
    app.apply(action::SetEditorText{"// mine"});
    const StudyRecord written = app.record();
    app.apply(action::StartFrom{{Starter::Kind::listing}});
    CHECK((app.dialog() == Dialog::confirm && app.record() == written));
    app.apply(action::Answer::yes);
    CHECK(app.record() != written);
}

TEST_CASE("Your code opens on the easiest task with an invitation and no verdict") {
    Headless window;
    window.use("Your code");
    CHECK(window.program.code().task() == CodeTask::circle);
    CHECK_THAT(window.text(),
               mentions("Can you write this test?") && !mentions("Wrong") && !mentions("✗"));
    CHECK_FALSE(window.program.is_enabled(WorkspaceCommand::undo));
    window.program.apply(action::SetEditorText{"function f(p, c, r) { return true; }"});
    window.settle();
    CHECK_THAT(window.text(), mentions("Wrong in"));
}

TEST_CASE("the picture of a push has room for B on every side of A") {
    const App app;
    app.apply(ViewId::code);
    app.apply(action::ChooseTask{CodeTask::push});
    const Box a = app.status().scene->shapes[0].bounds();
    const Vec2 b_size = size_of(app.status().scene->shapes[1].bounds());
    CHECK(contains(app.camera().view(), a.min - b_size));
    CHECK(contains(app.camera().view(), a.max + b_size));
}

TEST_CASE("on a phone, the editor's tab gives the hint for a slip") {
    Headless window({390, 800});
    window.program.apply(ViewId::code);
    write_code(window.program, "function f(p, c, r) { return Math.sqrt((p.x - c.x) ^ 2) <= r; }");
    window.settle();
    CHECK_THAT(window.text(), mentions("^ is no power"));
}
