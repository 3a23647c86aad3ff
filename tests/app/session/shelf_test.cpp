// A teacher's shelf: what is kept, what is marked, and what is never sent.
#include "app/io/link_text.hpp"
#include "app/learn/shelf/shelf_json.hpp"
#include "app/session/recovery/recovery.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/device.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/homework.hpp"

using namespace hitlab;

namespace {

const std::string teachers_release = fixtures + "released_0_2/";
const std::string returned_cases = HITLAB_SOURCE_DIR "/tests/cases/homework/";

std::vector<std::string> titles_on(const Shelf& shelf) {
    std::vector<std::string> titles;
    for (const auto& [key, lesson] : shelf) titles.push_back(lesson->draft.title);
    return titles;
}

std::vector<ShelvedLesson> lessons_on(const Shelf& shelf) {
    std::vector<ShelvedLesson> lessons;
    for (const auto& [key, lesson] : shelf) lessons.push_back(*lesson);
    return lessons;
}

void retitle(Tab& tab, const std::string& title) {
    edit_draft(tab.app, [&](LessonDraft& draft) { draft.title = title; });
}

/// What a window that has just been opened on this device shows for those files.
std::string marks_after_opening(Storage& storage, const std::vector<std::filesystem::path>& files) {
    Headless window({1280, 1400});
    ProfileKeeper keeper(storage);
    keeper.recall(window.program.session());
    window.program.apply(action::OpenFiles{files});
    if (files.empty()) {
        window.program.apply(ViewId::lessons);
        window.program.apply(action::ShowGrades{window.program.shelf().begin()->first});
    }
    window.settle();
    keeper.exchange(window.program.session(), 1);
    return window.text();
}

}  // namespace

TEST_CASE("results are marked against the edition that was sent, and outlast a restart") {
    const Scratch folder;
    FragileStorage storage(folder.path("device"));
    Tab tab(storage);
    make_assignment(tab.app);
    const std::string sent = saved_as(tab.app, DraftCommand::save, folder.path("week.json"));
    edit_draft(tab.app, [](LessonDraft& draft) {
        draft.steps.at(0).question += "!";
        draft.steps.pop_back();
    });
    tab.apply(DraftCommand::preview);
    tab.apply(LessonCommand::leave);
    tab.apply(action::AddStep{{.task = CodeTask::boxes, .question = "Another"}});
    CHECK(tab.app.draft().steps.back().id == "s4");
    make_assignment(tab.app, "Week 2");
    tab.idle();

    std::filesystem::create_directories(folder.path("b"));
    const std::vector<std::filesystem::path> files{
        hand_in(sent, "Zoe", Care::careful, folder.path("result.json")),
        hand_in(sent, "Álvaro", Care::careless, folder.path("b/result.json")),
        folder.write("cut.json", contents_of(folder.path("result.json")).substr(0, 80))};
    for (const auto& opened : {files, {}}) {
        const std::string page = marks_after_opening(storage, opened);
        CHECK_THAT(page, mentions("Week <1>") && mentions("Álvaro 1/4 ✗ ✓ – ✗\nZoe 4/4") &&
                             mentions("Not marked. cut.json: line 1"));
    }
    CHECK_THAT(marks_after_opening(storage, {files[0]}),
               mentions("on the shelf already: result.json") && mentions("2 right."));
    CHECK(titles_on(Tab(storage).app.shelf()) == std::vector<std::string>{"Week <1>", "Week 2"});
}

TEST_CASE("the teacher chooses between a student's two results, and can change their mind") {
    Headless window({1280, 1400});
    window.program.apply(action::OpenFiles{
        {returned_cases + "result-jose.json", returned_cases + "result-JOSE-upper.json",
         returned_cases + "result-zoe.json", returned_cases + "hw.json"}});
    window.settle();
    const auto only = std::ranges::find_if(window.output.widgets, [](const Widget& widget) {
        return widget.name.starts_with("Only José");
    });
    REQUIRE(only != window.output.widgets.end());
    window.use(std::string(only->name));
    CHECK_THAT(window.text(), mentions("of 2 right") && mentions("LEFT OUT\nJOSÉ") &&
                                  !mentions("Which one counts?"));
    window.use("Count it");
    CHECK_THAT(window.text(), mentions("of 3 right") && !mentions("LEFT OUT"));
}

TEST_CASE("a provisional mark is settled by dropping the missing edition on the table") {
    Headless window({1280, 1400});
    const App& app = window.program;
    app.apply(action::OpenFiles{{returned_cases + "result-zoe.json"}});
    CHECK_THAT(english(app.documents().dialog_subject()), mentions("not on your shelf"));
    app.apply(action::OpenFiles{
        {returned_cases + "result-zoe.json", returned_cases + "hw-reworded.json"}});
    window.settle();
    CHECK(app.dialog() == Dialog::none);
    CHECK_THAT(window.text(), mentions("Zoe 3/3*") && mentions("provisional"));
    app.apply(action::OpenFiles{{returned_cases + "hw.json"}});
    window.settle();
    CHECK_THAT(window.text(), mentions("Zoe 3/3 ") && !mentions("provisional"));
    CHECK((app.shelf().size() == 1 && !app.lesson_run()));
}

TEST_CASE("the table says when the lesson has changed, and marks against the change on request") {
    const Scratch folder;
    Headless window({1280, 1400});
    const App& app = window.program;
    const auto tick = [&](std::size_t right) {
        edit_draft(app, [&](LessonDraft& draft) {
            draft.steps.at(0).task = DraftChoices{.texts = {"Yes", "No"}, .right = right};
        });
        app.apply(action::ShowGrades{app.form_key()});
        window.settle();
    };
    make_assignment(app);
    tick(1);
    app.apply(DraftCommand::save);
    CHECK(english(app.documents().pending_export().value().stem) == "Week-1");
    const std::string sent = saved_as(app, DraftCommand::save, folder.path("sent.json"));
    app.apply(action::OpenFiles{{hand_in(sent, "Ana", Care::careful, folder.path("ana.json"))}});
    window.settle();
    const std::string offer = "Mark against the lesson in the form";
    CHECK_THAT(window.text(), mentions("Ana 3/4") && !mentions(offer));
    for (const auto& [right, score] :
         {std::pair(0U, "Ana 4/4"), {1U, "Ana 3/4"}, {0U, "Ana 4/4"}}) {
        tick(right);
        window.use(offer);
        window.settle();
        CHECK_THAT(window.text(), mentions(score) && !mentions(offer));
    }

    // Nor does a later change of the question's words.
    edit_draft(app, [](LessonDraft& draft) { draft.steps.at(0).question = "Is P inside?"; });
    tick(0);
    window.use(offer);
    window.settle();
    CHECK_THAT(window.text(), mentions("Ana 4/4"));

    window.use("Save as CSV…");
    CHECK(english(app.documents().pending_export().value().stem) == "marks-Week-1-edition-3");
    app.apply(action::SaveTo{folder.path("marks.csv")});

    // The first edition's file does not take the correction back.
    const LessonDraft corrected = app.draft();
    const std::string key = app.form_key();
    app.apply(LessonsPage::shelf);
    app.apply(action::OpenFiles{{sent}});
    CHECK(app.shelf().at(key)->draft == corrected);
    CHECK_THAT(english(app.notice().value().text), mentions("opened as a copy"));
}

TEST_CASE("the shelf is saved as one file, which adds to another shelf and replaces nothing") {
    const Scratch folder;
    const App app;
    make_assignment(app);
    const std::string sent = saved_as(app, DraftCommand::save, folder.path("week.json"));
    app.apply(action::OpenFiles{{hand_in(sent, "Ana", Care::careful, folder.path("ana.json")),
                                 folder.write("notes.txt", "Dear teacher")}});
    app.apply(action::DuplicateLesson{app.form_key()});
    const std::string file = saved_as(app, FileCommand::save, folder.path("shelf.json"));

    const App other;
    other.apply(action::OpenFiles{{file}});
    CHECK(lessons_on(other.shelf()) == lessons_on(app.shelf()));
    CHECK(other.shelf().rbegin()->second->results.empty());
    CHECK(other.shelf().rbegin()->second->draft.id != app.draft().id);

    edit_draft(app, [](LessonDraft& draft) { draft.title = "Newer"; });
    for (int i = 0; i < 2; ++i) app.apply(action::OpenFiles{{file}});
    CHECK(titles_on(app.shelf()) ==
          std::vector<std::string>{"Newer", "Week <1> (copy)", "Week <1> (copy)"});

    const Shelf before = app.shelf();
    app.apply(action::OpenFiles{{folder.write("cut.json", contents_of(file).substr(0, 300))}});
    CHECK_THAT(english(app.documents().dialog_subject()), mentions("cut.json: line"));
    CHECK(app.shelf() == before);
}

TEST_CASE("a saved lesson is edited again, and a draft that differs from it becomes a copy") {
    const Scratch folder;
    const App app;
    make_assignment(app);
    const std::string sent = saved_as(app, DraftCommand::save, folder.path("week.json"));
    app.apply(action::OpenFiles{{sent}});
    CHECK(app.shelf().size() == 1);
    edit_draft(app, [](LessonDraft& draft) { draft.title = "Unsent"; });
    app.apply(action::OpenFiles{{sent}});
    CHECK(titles_on(app.shelf()) == std::vector<std::string>{"Week <1>", "Unsent (copy)"});

    const App other;
    other.apply(action::OpenFiles{{sent}});
    CHECK((other.lesson_run() && !other.is_enabled(ShelfCommand::edit_running)));
    other.apply(ViewId::lessons);
    other.apply(LessonsPage::shelf);
    other.apply(action::OpenFiles{{sent}});
    CHECK((!other.lesson_run() && other.draft().steps.size() == 3));
    CHECK(other.draft().id == app.draft().id);
}

TEST_CASE("a link or a page holds no lesson but the one that was chosen") {
    const App app;
    make_assignment(app, "Secret");
    const auto copied = [&](Command command) {
        app.apply(command);
        return unpack_link(app.session().take_clipboard_request().copy.value(), "", 64);
    };
    CHECK_THAT(copied(ShareCommand::copy_link), !mentions("Secret") && !mentions(app.form_key()));
    CHECK(app.notice().value().offer == Command(DraftCommand::copy_link));
    app.apply(ViewId::shapes);
    CHECK_THAT(copied(ShareCommand::copy_link), !mentions("Secret"));
    CHECK(app.shelf().begin()->second->editions.empty());

    make_assignment(app, "Chosen");
    app.apply(DraftCommand::preview);
    CHECK_THAT(copied(ShareCommand::copy_link),
               mentions("Chosen") && !mentions("Secret") && !mentions("preview"));
    CHECK(app.shelf().rbegin()->second->editions.size() == 1);
}

TEST_CASE("two windows share one shelf, and neither loses what the other typed") {
    const Scratch folder;
    FragileStorage storage(folder.path());
    Tab first(storage);
    Tab second(storage);
    make_assignment(first.app, "One");
    first.idle();
    second.apply(action::EditLesson{first.app.form_key()});
    CHECK(second.app.draft() == first.app.draft());

    retitle(first, "First's");
    retitle(second, "Second's");
    for (Tab* tab : {&first, &second, &first}) tab->idle();
    CHECK(titles_on(first.app.shelf()) == std::vector<std::string>{"Second's", "First's (copy)"});
    CHECK(lessons_on(first.app.shelf()) == lessons_on(second.app.shelf()));

    first.apply(action::DeleteLesson{first.app.form_key()});
    CHECK_THAT(english(first.app.documents().confirmation().heading), mentions("Second's"));
    first.apply(action::Answer::yes);
    second.idle();
    CHECK(titles_on(second.app.shelf()) == std::vector<std::string>{"First's (copy)"});
    CHECK(titles_on(Tab(storage).app.shelf()) == titles_on(second.app.shelf()));
}

TEST_CASE("a shelf that cannot be stored says so, and is stored once it can be") {
    const Scratch folder;
    FragileStorage storage(folder.path("device"));
    Tab tab(storage);
    storage.is_full = true;
    make_assignment(tab.app);
    tab.idle();
    CHECK(tab.app.notice().value().offer == Command(ShelfCommand::save));
    storage.is_full = false;
    tab.idle();
    CHECK(lessons_on(Tab(storage).app.shelf()) == lessons_on(tab.app.shelf()));

    std::filesystem::remove_all(folder.path("device"));
    ++storage.changes;
    tab.idle();
    CHECK(lessons_on(Tab(storage).app.shelf()) == lessons_on(tab.app.shelf()));
}

TEST_CASE("a keystroke stores one draft, and a damaged draft leaves its results") {
    const Scratch folder;
    FragileStorage storage(folder.path("device"));
    Tab tab(storage);
    make_assignment(tab.app, "Other");
    make_assignment(tab.app);
    const std::string sent = saved_as(tab.app, DraftCommand::save, folder.path("week.json"));
    tab.apply(action::OpenFiles{{hand_in(sent, "Ana", Care::careful, folder.path("ana.json"))}});
    const std::string head = "device/shelf/" + tab.app.form_key() + ".lesson.json";
    storage.bytes_written = 0;
    retitle(tab, "Week <1>!");
    tab.idle();
    CHECK(storage.bytes_written == contents_of(folder.path(head)).size());

    folder.write(head, "{\"format\": ");
    const Tab restarted(storage);
    CHECK_THAT(english(restarted.app.notice().value().text), mentions("set aside"));
    CHECK(restarted.app.shelf().at(tab.app.form_key())->results.size() == 1);
}

TEST_CASE("a lesson in a released scene or link is offered, and never shelved unasked") {
    const App app;
    app.apply(GENERATE(Action(action::OpenFiles{{teachers_release + "scene_with_lesson.json"}}),
                       Action(action::OpenLink{contents_of(teachers_release + "form.link")})));
    CHECK(app.shelf().empty());
    CHECK_THAT(english(app.notice().value().text), mentions("Semana 1"));
    app.apply(ShareCommand::take_enclosures);
    CHECK((app.draft().steps.size() == 4 && app.view() == ViewId::lessons));
    CHECK(app.draft().steps.at(0).explanation == "Count the crossings {twice}.");
}

TEST_CASE("the lesson that the released page or window stored moves to the shelf once") {
    const Scratch folder;
    std::filesystem::copy(teachers_release + "teacher", folder.path());
    FragileStorage storage(folder.path());
    const bool is_page = GENERATE(false, true);
    std::filesystem::create_directories(folder.path("recovery/1"));
    std::filesystem::rename(folder.path("recovery.json"), folder.path("recovery/1/work.json"));
    const auto start = [&](Tab& tab) {
        if (is_page)
            tab.apply(action::OpenLink{contents_of(folder.path("work.link")), LinkOrigin::storage});
        if (!is_page) Recovery(folder.path(), tab.app.session()).update();
        tab.apply(action::Answer::cancel);
    };
    Tab first(storage);
    start(first);
    CHECK(first.app.draft().steps.size() == 4);
    CHECK_THAT(marks_after_opening(storage, {teachers_release + "result.json"}),
               mentions("Íñigo 3/5 ") && !mentions("provisional"));

    first.apply(action::DeleteLesson{first.app.form_key(), true});
    Tab second(storage);
    start(second);
    CHECK(second.app.shelf().empty());
}

TEST_CASE("a student cannot reach their homework's answers through the teacher's pages") {
    const Scratch folder;
    const App app;
    app.apply(action::OpenFiles{{returned_cases + "hw.json"}});
    app.apply(DraftCommand::add_step);
    CHECK((app.dialog() == Dialog::confirm && app.shelf().empty()));
    app.apply(action::Answer::cancel);
    app.apply(action::SetStudent{"Eva"});
    app.apply(
        action::OpenFiles{{saved_as(app, LessonCommand::save_result, folder.path("eva.json"))}});
    CHECK_THAT(english(app.documents().dialog_subject()), mentions("your own result"));
    CHECK(app.shelf().empty());
}

TEST_CASE("two results that are the same in every byte can both be counted") {
    const Scratch folder;
    Headless window({1280, 1400});
    const std::string zoe = contents_of(returned_cases + "result-zoe.json");
    window.program.apply(action::OpenFiles{{returned_cases + "hw.json", folder.write("a.json", zoe),
                                            folder.write("b.json", zoe),
                                            folder.write("c.json", zoe.substr(0, 60))}});
    window.settle();
    window.use("Count it");
    CHECK_THAT(window.text(), mentions("2 of 2 right") && mentions("Not marked. c.json"));
    window.program.apply(action::OpenFiles{
        {folder.write("c.json", contents_of(returned_cases + "result-alv.json"))}});
    window.settle();
    window.use("Leave a result out…");
    window.use("Zoe, 3/3, in b.json");
    CHECK_THAT(window.text(), mentions("LEFT OUT\nZoe, 3/3, in b.json") && !mentions("Not marked"));
}
