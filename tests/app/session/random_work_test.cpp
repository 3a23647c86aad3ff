// Two windows of one device do things at random, are reloaded, and lose their storage for a while.
// Each text that is typed is unlike any other, so it can be looked for afterwards.
#include "app/io/link_text.hpp"
#include "app/learn/shelf/shelf_json.hpp"
#include "app/session/storage/study_record_json.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/device.hpp"
#include "tests/support/homework.hpp"

using namespace hitlab;

namespace {

class RandomWork {
public:
    explicit RandomWork(unsigned seed) : random_(seed) {
        for (auto& tab : tabs_) tab = std::make_unique<Tab>(storage_, new_page());
    }

    void act() {
        current_ = pick(2);
        tab().idle();
        tab().apply(action::Answer::cancel);
        const std::size_t choice = pick(20);
        if (choice < 4) return type_code();
        if (choice < 7) return type_in_form();
        if (choice < 10) return share();
        if (choice == 10) return reload();
        if (choice == 11) return erase();
        if (choice == 12) storage_.is_full = pick(3) == 0;
        wander();
    }

    void check_nothing_is_lost() {
        settle();
        const Tab fresh(storage_);
        for (const Tab* tab : {&fresh, &std::as_const(*tabs_[0]), &std::as_const(*tabs_[1])}) {
            const std::string record = study_record_json(tab->app.record());
            const std::string shelf = shelf_file_text(tab->app.shelf());
            for (const std::string& typed : code_) CHECK_THAT(record, mentions(typed));
            for (const std::string& typed : prose_) CHECK_THAT(shelf, mentions(typed));
        }
    }

    [[nodiscard]] std::size_t count_shared() const { return count_shared_; }

private:
    std::size_t pick(std::size_t count) { return random_() % count; }
    Tab& tab() { return *tabs_[current_]; }
    std::string new_text() { return "typed" + std::to_string(++count_typed_) + "x"; }

    App new_page() {
        return App(Translator(), std::nullopt,
                   {"", [this](const std::string& link) { return page_ = link; },
                    [](const std::string&, const std::string&) {}});
    }

    void settle() {
        storage_.is_full = false;
        for (const std::size_t index : {0U, 1U, 0U}) tabs_[index]->idle();
    }

    void wander() {
        const SharedLesson circle = find_built_in_lesson("circle");
        const std::vector<Action> actions{ViewId::shapes,
                                          ViewId::pair,
                                          ViewId::lessons,
                                          action::OpenExample{pick(4)},
                                          FileCommand::new_scene,
                                          action::AddShape{ShapeKind::circle},
                                          action::StartLesson{circle, 7},
                                          action::StartPractice{{practice::Topic::ray, 1}},
                                          LessonCommand::show_solution,
                                          LessonCommand::next,
                                          LessonCommand::reset,
                                          LessonCommand::leave,
                                          DraftCommand::preview,
                                          ShelfCommand::new_lesson,
                                          action::DuplicateLesson{tab().app.form_key()},
                                          PreferenceCommand::toggle_projector,
                                          action::OpenLink{last_link_}};
        tab().app.offer(actions[pick(actions.size())]);
        // A scene is discarded, and anything else is agreed to.
        tab().apply(tab().app.dialog() == Dialog::confirm ? action::Answer::yes
                                                          : action::Answer::no);
    }

    void type_code() {
        if (pick(2) == 0) tab().apply(action::StartLesson{find_built_in_lesson("circle"), 7});
        tab().apply(ViewId::code);
        code_.push_back(new_text());
        tab().write_code(tab().code() + "\n// " + code_.back());
    }

    void type_in_form() {
        const Shelf& shelf = tab().app.shelf();
        if (!shelf.empty() && pick(2) == 0)
            tab().apply(action::EditLesson{
                std::next(shelf.begin(), static_cast<std::ptrdiff_t>(pick(shelf.size())))->first});
        if (tab().app.draft().steps.empty())
            tab().apply(action::AddStep{{.task = DraftPractice{"circle", 1}}});
        prose_.push_back(new_text());
        edit_draft(tab().app, [&](LessonDraft& draft) { draft.title += prose_.back(); });
        tab().idle();
    }

    /// What the browser does on a reload. It asks first if anything has not been stored.
    void reload() {
        settle();
        const std::string work = tab().app.stored_link();
        tabs_[current_] = std::make_unique<Tab>(storage_, new_page());
        tab().apply(action::OpenLink{work, LinkOrigin::storage});
    }

    void erase() {
        settle();
        if (pick(3) == 0) {
            tab().apply(LessonCommand::clear_progress);
            code_.clear();
        } else if (const std::string title = tab().app.draft().title; !title.empty()) {
            tab().apply(action::DeleteLesson{tab().app.form_key()});
            REQUIRE(tab().app.dialog() == Dialog::confirm);
            tab().apply(action::Answer::yes);
            std::erase_if(
                prose_, [&](const auto& typed) { return title.find(typed) != std::string::npos; });
        }
        settle();
    }

    /// The sender is shown what they send: the code in the editor, or the lesson that is running.
    void share() {
        const App& app = tab().app;
        std::string chosen;
        if (app.lesson_run()) chosen = app.lesson_run().value().lesson().source;
        if (!app.lesson_run() && app.view() == ViewId::code) chosen = tab().code();
        if (pick(2) == 0) {
            tab().apply(ShareCommand::copy_link);
            last_link_ = app.session().take_clipboard_request().copy.value();
        } else {
            saved_as(app, ShareCommand::save_page, "page.html");
            last_link_ = std::exchange(page_, "");
        }
        const std::string sent = unpack_link(last_link_, "", 64);
        for (std::size_t at = 0; (at = sent.find("typed", at)) != std::string::npos; ++at)
            CHECK_THAT(chosen, mentions(sent.substr(at, sent.find('x', at) + 1 - at)));
        ++count_shared_;
    }

    std::mt19937 random_;
    Scratch folder_;
    FragileStorage storage_{folder_.path()};
    std::array<std::unique_ptr<Tab>, 2> tabs_;
    std::size_t current_ = 0;
    std::vector<std::string> code_;
    std::vector<std::string> prose_;
    std::string page_;
    std::string last_link_;
    int count_typed_ = 0;
    std::size_t count_shared_ = 0;
};

}  // namespace

TEST_CASE("nothing that was typed is lost or sent unasked, whatever two windows do") {
    const unsigned seed = GENERATE(range(0U, 12U));
    CAPTURE(seed);
    RandomWork work(seed);
    for (int i = 1; i <= 150; ++i) {
        CAPTURE(i);
        work.act();
        if (i % 30 == 0) work.check_nothing_is_lost();
    }
    CHECK(work.count_shared() > 5);
}
