// A student's record is stored, shared between windows, and saved as a file.
#include <thread>

#include "app/session/storage/record_merging.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/device.hpp"

using namespace hitlab;

namespace {

StudyRecord record_in(Storage& storage) {
    StudyRecord record;
    RecordStore(storage).exchange(record, Translator());
    return record;
}

}  // namespace

TEST_CASE("version 1 of the progress opens whole and a damaged one is set aside") {
    const Scratch folder;
    FolderStorage storage(folder.path());
    folder.write("progress.json", contents_of(fixtures + "progress_version_1.json"));
    CHECK(record_in(storage).done ==
          LessonProgress{{"circle", {"first", "second"}}, {"my lesson.json", {"1"}}});
    folder.write("progress.json", R"({"done": {"circle": [)");
    CHECK_THAT(english(Tab(storage).app.notice().value().text),
               mentions("progress.json") && mentions("set aside"));
    CHECK(contents_of(folder.path("progress.damaged.json")) == R"({"done": {"circle": [)");
}

TEST_CASE("two windows that finish steps at the same moment lose none of them") {
    const Scratch folder;
    const auto study = [&](const std::string& lesson) {
        FolderStorage storage(folder.path());
        RecordStore store(storage);
        StudyRecord record;
        for (int step = 0; step < 20; ++step) {
            record.done[lesson].insert(std::to_string(step));
            store.exchange(record, Translator());
        }
    };
    std::thread other(study, "ray \"x\"");
    study("circle");
    other.join();
    FolderStorage storage(folder.path());
    CHECK(record_in(storage).done.at("circle").size() == 20);
    CHECK(record_in(storage).done.at("ray \"x\"").size() == 20);
}

TEST_CASE("a write that fails is shown, tried again, and asked about before quitting") {
    const Scratch folder;
    FragileStorage storage(folder.path());
    Tab tab(storage);
    storage.is_full = true;
    tab.apply(action::StartLesson{find_built_in_lesson("circle"), 0});
    tab.apply(action::GiveAnswer{2});
    CHECK_THAT(english(tab.app.notice().value().text),
               mentions("not keeping your work") && mentions("answers.json: the disk is full"));
    CHECK(tab.app.notice().value().offer == Command(ShareCommand::save_progress));
    tab.apply(FileCommand::quit);
    CHECK((tab.app.dialog() == Dialog::confirm && !tab.app.documents().has_quit()));
    tab.apply(action::Answer::cancel);

    storage.is_full = false;
    tab.idle();
    CHECK_THAT(english(tab.app.notice().value().text), mentions("keeping your work again"));
    CHECK(record_in(storage).answers.at("circle").at("guess").is_right);
    CHECK(record_in(storage).done.at("circle").contains("guess"));
    tab.apply(FileCommand::quit);
    CHECK(tab.app.documents().has_quit());
}

TEST_CASE("progress that is saved as a file is added to another device's") {
    const Scratch folder;
    const auto study = [](const App& app, std::size_t lesson) {
        app.apply(action::StartLesson{built_in_lessons()[lesson]});
        for (const double answer : {0, 1, 2}) {
            app.apply(action::GoToLessonStep{0});
            app.apply(action::GiveAnswer{answer});
            app.apply(LessonCommand::next);
        }
    };
    const App phone;
    study(phone, 0);
    phone.apply(ShareCommand::save_progress);
    phone.apply(action::SaveTo{folder.path("mine")});

    const App laptop;
    study(laptop, 1);
    LessonProgress both = laptop.progress();
    both.insert(phone.progress().begin(), phone.progress().end());
    REQUIRE(both.size() == 2);
    const std::string text = contents_of(folder.path("mine.json"));
    laptop.apply(action::OpenFiles{{folder.write("cut.json", text.substr(0, text.size() - 9))}});
    CHECK(laptop.dialog() == Dialog::error);
    CHECK(laptop.progress().size() == 1);
    laptop.apply(action::OpenFiles{{folder.path("mine.json")}});
    CHECK(laptop.progress() == both);
    CHECK(laptop.session().profile().record.answers.size() >=
          phone.session().profile().record.answers.size());
}

TEST_CASE("imported progress keeps first answers and both devices' code and lessons") {
    const StudyRecord school{.answers = {{"w", {{"a", {false, 1}}}}},
                             .code = {{"w/c", {std::string("old\ncode")}}},
                             .lessons = {{"w"}}};
    const StudyRecord home{.answers = {{"w", {{"a", {true, 2}}, {"b", {true, 3}}}}},
                           .code = {{"w/c", {std::string("new")}}},
                           .student = "Eva",
                           .lessons = {{"v"}, {"w"}}};
    const StudyRecord both = with_imported(school, home, Translator());
    CHECK(both.answers.at("w") == FirstAnswers{{"a", {false, 1}}, {"b", {true, 3}}});
    CHECK(both.code.at("w/c").source.str() == "new\n// What this device had:\n// old\n// code\n");
    CHECK((both.student == "Eva" && both.lessons.size() == 2));
    CHECK(with_imported(both, home, Translator()) == both);
}

TEST_CASE("a window that is left open brings back nothing that another has erased") {
    const StudyRecord before{.answers = {{"w", {{"a", {true, 1}}}}}};
    StudyRecord now = before;
    now.lessons = {{"mine"}};
    const StudyRecord stored = with_changes({.lessons = {{"theirs"}}}, before, now, Translator());
    CHECK(stored == StudyRecord{.lessons = {{"mine"}, {"theirs"}}});
}

TEST_CASE("code that two windows change at once is kept from both") {
    const auto with_code = [](const std::string& source) {
        return StudyRecord{.code = {{"k", {source}}}};
    };
    CHECK(with_changes(with_code("theirs"), with_code("old"), with_code("ours"), Translator()) ==
          with_code("ours\n// What another window had:\n// theirs\n"));
}
