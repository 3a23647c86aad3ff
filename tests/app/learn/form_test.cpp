// The form in which a teacher makes a lesson.
#include "app/base/assets.hpp"
#include "app/learn/form/draft_lesson.hpp"
#include "app/learn/form/drafting.hpp"
#include "app/learn/form/goals.hpp"
#include "app/learn/screen_json.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/device.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/homework.hpp"

using namespace hitlab;

namespace {

constexpr PixelSize tall_window{1280, 1400};

void type_in(Headless& window, std::string_view field, std::string_view text) {
    window.use(field, WidgetRole::field);
    window.type(text);
    window.settle();
}

void press_in(Headless& window, KeyPress press) {
    window.gui.push(press);
    window.settle();
}

/// All that a student could see of a step, or be marked by.
std::string whole_step(const LessonStep& step) {
    const std::string picture =
        step.sets_code() ? step.setup.part<CodeState>().json() : screen_text(step.setup);
    std::string all = step.id + picture + step.fingerprint.key + std::to_string(step.marks.size()) +
                      std::to_string(step.controls.size());
    std::vector<Phrase> phrases{step.title, step.text, step.prompt, step.hint, step.explanation};
    if (const auto* prediction = std::get_if<Prediction>(&step.task)) {
        for (const Choice& choice : prediction->choices)
            phrases.insert(phrases.end(), {choice.text, choice.why});
    }
    if (const auto* goal = std::get_if<Goal>(&step.task); goal != nullptr && !step.sets_code())
        all += scene_json(goal->solution.scene);
    for (const Phrase& phrase : phrases) {
        for (const auto& [language, text] : phrase.by_language)
            all.append("\n").append(language).append(text);
    }
    return all;
}

}  // namespace

TEST_CASE("a lesson is made in the form and previewed, and leaving goes back to the form") {
    Headless window(tall_window);
    const App& app = window.program;
    app.apply(Layer::field);
    app.apply(DraftCommand::add_step);
    window.settle();
    type_in(window, "Title of the lesson", "Mine");
    type_in(window, "Question", "Which?");
    type_in(window, "Choice A", "This");
    type_in(window, "Choice B", "That");
    window.use("B is right");
    CHECK_THAT(window.text(), mentions("Answer: That") && mentions("hitlab finds: Inside"));
    window.use("Preview");
    CHECK(app.display().shows(Layer::field));
    window.use("B) That");
    CHECK(app.lesson_run().value().feedback().value().kind == Feedback::Kind::right);
    window.use("Back to the form");
    CHECK(window.widget("Question", WidgetRole::field).value == "Which?");
    CHECK((app.record() == StudyRecord{} && !app.is_unsaved()));
}

TEST_CASE("another kind of answer asks before it deletes typed choices") {
    Headless window(tall_window);
    window.program.apply(DraftCommand::add_step);
    window.settle();
    type_in(window, "Choice A", "This");
    window.use("Choices that I type");
    window.use("No question");
    CHECK(std::holds_alternative<DraftChoices>(window.program.draft().steps.at(0).task));
    window.use("Delete them");
    CHECK(std::holds_alternative<std::monostate>(window.program.draft().steps.at(0).task));
}

TEST_CASE("prose is kept at each key, and a click puts the caret where it lands") {
    Headless window(tall_window);
    const App& app = window.program;
    app.apply(DraftCommand::add_step);
    window.settle();
    type_in(window, "Question", "Is P inside");
    CHECK(app.draft().steps.at(0).question == "Is P inside");

    type_in(window, "Title of the lesson", "T");
    const Box field = window.widget("Question", WidgetRole::field).place;
    window.click({field.min.x + 2, center_of(field).y});
    window.type("So: ");
    press_in(window, {Key::end});
    window.type("?");
    press_in(window, {Key::enter});
    CHECK(app.draft().steps.at(0).question == "So: Is P inside?");
    press_in(window, ctrl_key('z'));
    CHECK((app.draft().steps.at(0).question == "Is P inside" && app.draft().title == "T"));

    const double one_line = size_of(window.widget("Explanation", WidgetRole::field).place).y;
    window.use("Explanation", WidgetRole::field);
    window.gui.push(ClipboardText{"One\r\ntwo " + std::string(300, 'w') + " three"});
    window.settle();
    press_in(window, {Key::enter});
    CHECK(app.draft().steps.at(0).explanation == "One\ntwo " + std::string(300, 'w') + " three\n");
    CHECK(size_of(window.widget("Explanation", WidgetRole::field).place).y > 2 * one_line);
}

TEST_CASE("the form has a history of its own, and no document touches it") {
    const App app;
    app.apply(action::AddShape{ShapeKind::circle});
    const Scene scene = app.document().scene();
    make_assignment(app);
    const LessonDraft draft = app.draft();
    app.apply(WorkspaceCommand::undo);
    CHECK(app.draft().steps.size() == 2);
    while (app.is_enabled(WorkspaceCommand::undo)) app.apply(WorkspaceCommand::undo);
    CHECK((app.draft().steps.empty() && app.document().scene() == scene));
    while (app.is_enabled(WorkspaceCommand::redo)) app.apply(WorkspaceCommand::redo);
    CHECK(app.draft() == draft);

    app.apply(action::OpenFiles{{fixtures + "released_0_2/scene_with_lesson.json"}});
    app.apply(action::Answer::no);
    app.apply(action::OpenLink{contents_of(fixtures + "released_0_2/form.link")});
    app.apply(action::OpenExample{2});
    app.apply(action::Answer::no);
    CHECK((app.draft() == draft && app.shelf().size() == 1));
}

TEST_CASE("a lesson that is not ready names the step and the cause") {
    const App app;
    make_assignment(app);
    edit_draft(app, [](LessonDraft& draft) { draft.steps.at(0).task = DraftChoices{{"one", ""}}; });
    app.apply(DraftCommand::preview);
    CHECK_THAT(english(app.notice().value().text), mentions("step 1: type at least two choices"));
}

TEST_CASE("a step's picture is replaced from a screen or from its preview") {
    Headless window(tall_window);
    const App& app = window.program;
    make_assignment(app);
    window.settle();
    CHECK_THAT(window.text(), mentions("Answer: inside"));
    app.apply(action::ReplacePicture{"s1"});
    app.apply(action::SetPoint{{9, 9}});
    window.settle();
    window.use("Use this screen for step 1");
    CHECK_THAT(window.text(), mentions("Answer: outside") && !mentions("Set up the new picture"));

    app.apply(action::PreviewFrom{"s2"});
    CHECK((app.lesson_run().value().index() == 1 && !app.is_enabled(DraftCommand::use_screen)));
    app.apply(action::PreviewFrom{"s1"});
    app.apply(action::SetPoint{{0, 1}});
    app.apply(DraftCommand::use_screen);
    window.settle();
    CHECK_THAT(window.text(), mentions("Answer: border"));
    app.apply(WorkspaceCommand::undo);
    window.settle();
    CHECK_THAT(window.text(), mentions("Answer: outside"));
}

TEST_CASE("every goal that the form offers for a usual screen can be met") {
    const auto [setup, count] = GENERATE(table<std::vector<Action>, std::size_t>(
        {{{ViewId::shapes}, 2},
         {{ViewId::shapes, action::ChooseMistake{Mistake::vertex_twice}}, 3},
         {{ViewId::pair}, 2},
         {{ViewId::motion, MotionMode::sweep}, 1},
         {{ViewId::motion, MotionMode::ray}, 1},
         {{ViewId::masks}, 2}}));
    const App app;
    for (const Action& action : setup) app.apply(action);
    const std::vector<DraftGoal> goals = goals_for(situation_of(app.workspace().state()));
    CHECK(goals.size() == count);
    app.apply(DraftCommand::add_step);
    for (const DraftGoal& goal : goals) {
        CAPTURE(goal.measure, goal.value);
        edit_draft(app, [&](LessonDraft& draft) {
            draft.title = draft.steps.at(0).question = "Do it";
            draft.steps.at(0).task = goal;
        });
        app.apply(DraftCommand::preview);
        REQUIRE(app.lesson_run());
        CHECK(app.lesson_run().value().is_open());
        app.apply(LessonCommand::show_solution);
        const Measure& measure = *find_measure(goal.measure);
        CHECK(
            measure.names.at(static_cast<std::size_t>(measure.read(app.situation()).value())).id ==
            goal.value);
        app.apply(LessonCommand::leave);
    }
}

TEST_CASE("a lesson file goes through the form whole, in any order of its steps") {
    const std::string language = GENERATE("en", "es");
    for (const Asset& file : lesson_assets()) {
        CAPTURE(file.name, language);
        const Lesson before = parse_lesson({"a.json", std::string(file.bytes)});
        LessonDraft draft = draft_of(before, language);
        if (language == "es") std::ranges::reverse(draft.steps);
        std::vector<LessonStep> after = lesson_from(draft)->steps;
        if (language == "es") std::ranges::reverse(after);
        REQUIRE(after.size() == before.steps.size());
        for (std::size_t i = 0; i < after.size(); ++i)
            CHECK(whole_step(after[i]) == whole_step(before.steps[i]));
    }
}

TEST_CASE("editing a file's words keeps its other language and its measures") {
    const Lesson lesson = parse_lesson({"a.json", R"({"title": {"en": "T", "es": "Té"}, "steps": [
        {"title": "a", "scene": {"shapes": [{"kind": "circle", "center": [0, 0], "radius": 2}]},
         "point": [3, 0], "text": {"en": "It is {distance} away.", "es": "Está a {distance}."},
         "explanation": "A set {{x}."}]})"});
    LessonDraft draft = draft_of(lesson, "es");
    CHECK((draft.title == "Té" && draft.steps.at(0).explanation == "A set {x}."));
    draft.steps.at(0).text = "Queda a {distance}.";
    draft.steps.at(0).explanation = "Sets {x} and {y}.";
    const LessonStep step = lesson_from(draft)->steps.at(0);
    const Situation situation = situation_of(step.setup);
    CHECK(filled(step.text, situation, Translator("es")) == "Queda a 1.");
    CHECK(filled(step.text, situation, Translator("en")) == "It is 1 away.");
    CHECK(filled(step.explanation, situation, Translator()) == "Sets {x} and {y}.");
}

TEST_CASE("a lesson that the form saved comes back as the same draft") {
    const App app;
    make_assignment(app);
    app.apply(action::AddStep{step_showing(example_work(1, Translator()).screen)});
    edit_draft(app, [](LessonDraft& draft) {
        draft.steps.back().task = DraftChoices{{"a {", "b"}, 1};
        draft.steps.back().question = draft.steps.back().hint = "Which {one}?";
    });
    const SharedLesson lesson = lesson_from(app.draft());
    const LessonDraft again = draft_of(*lesson, "en");
    CHECK(lesson_from(again)->edition == lesson->edition);
    CHECK(again.steps.back().task == app.draft().steps.back().task);
    for (const DraftStep& step : again.steps) CHECK(step.original.str().empty());
}

TEST_CASE("a reload brings the form back on its lesson and its step") {
    const Scratch folder;
    FragileStorage storage(folder.path());
    std::string work;
    {
        Headless window(tall_window);
        ProfileKeeper keeper(storage);
        make_assignment(window.program, "Older");
        const std::string older = window.program.form_key();
        make_assignment(window.program, "Newer");
        window.program.apply(action::EditLesson{older});
        window.settle();
        window.use("3. Write it");
        keeper.exchange(window.program.session(), 1);
        work = window.program.stored_link();
    }
    Headless window(tall_window);
    ProfileKeeper(storage).recall(window.program.session());
    window.program.apply(action::OpenLink{work, LinkOrigin::storage});
    window.settle();
    CHECK_THAT(window.text(),
               mentions("Title of the lesson Older") && mentions("Question Write it"));
}
