#include <algorithm>
#include <random>

#include "app/base/numbers.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/learn/lesson_actions.hpp"
#include "app/learn/lesson_list.hpp"
#include "app/learn/lesson_path.hpp"
#include "app/learn/page_pane.hpp"
#include "app/learn/setup_reader.hpp"
#include "app/learn/shelf/shelf_page.hpp"
#include "app/learn/shelf/teacher_pages.hpp"
#include "app/learn/standing_text.hpp"
#include "app/widgets/card_widgets.hpp"
#include "app/widgets/command_widgets.hpp"
#include "app/widgets/fields.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {
namespace {

constexpr double max_sets = 1e15;

/// The lessons that have been opened, read once and kept, since their scores need their questions.
class OpenedLessons {
public:
    /// Null if it can no longer be read.
    SharedLesson lesson_of(const KeptLesson& kept) {
        auto& [source, lesson] = read_[kept.id];
        if (std::exchange(source, kept.source) == kept.source) return lesson;
        try {
            return lesson = lesson_kept_as(kept);
        } catch (const FileError&) {
            return lesson = nullptr;
        }
    }

private:
    std::map<std::string, std::pair<SharedText, SharedLesson>> read_;
};

void opened_lessons(Ui& ui, const ViewContext& context, OpenedLessons& opened) {
    const StudyRecord& record = context.profile.record;
    if (!record.lessons.empty()) heading(ui, tr("LESSONS THAT YOU HAVE OPENED"));
    for (std::size_t i = 0; i < record.lessons.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (wide_button(ui, printable(record.lessons[i].title))) ui.send(action::OpenKeptLesson{i});
        const SharedLesson lesson = opened.lesson_of(record.lessons[i]);
        if (const Text state = lesson ? standing_text(standing_in(record, *lesson)) : Text();
            !state.empty())
            paragraph(ui, ui.words(state), Role::first);
        ImGui::PopID();
    }
}

void practised_rows(Ui& ui, const StudyRecord& record) {
    for (const auto& [plan, score] : practised_sets(record)) {
        const Text topic = plan.topic ? name_of(*plan.topic) : tr("Every topic on a point");
        if (wide_button(ui, ui.words(tr("{0}, set {1}. {2}", topic, plan.seed, score_text(score)))))
            ui.send(action::StartPractice{plan, score.out_of});
    }
}

void practice_buttons(Ui& ui, double& seed) {
    const auto start = [&](std::optional<practice::Topic> topic) {
        ui.send(action::StartPractice{{topic, static_cast<std::uint64_t>(seed)}});
        ++seed;
    };
    if (button(ui, tr("Every topic on a point"), Look::strong)) start(std::nullopt);
    for (const practice::Topic topic : practice::all_topics()) {
        flow(ui, name_of(topic));
        if (button(ui, name_of(topic))) start(topic);
    }
    paragraph(ui, ui.words(tr("The same set gives everyone the same questions:")), Role::muted);
    if (const auto typed = number_field(ui, ui.words(tr("Set")), seed, ui.px(80));
        typed && in_range(*typed))
        seed = std::min(std::floor(std::abs(*typed)), max_sets);
    flow(ui, ui.commands.label(ShareCommand::export_worksheet));
    command_button(ui, ShareCommand::export_worksheet);
}

void progress_buttons(Ui& ui, bool& clearing) {
    if (!ui.commands.is_enabled(LessonCommand::clear_progress)) return;
    if (!clearing) {
        clearing = button(ui, tr("Clear progress…"), Look::flat);
        return;
    }
    paragraph(
        ui,
        ui.words(tr("This erases every answer and score, your name, and all the code that you "
                    "have written, in lessons and in Your code. It cannot be undone.")),
        Role::ink, Face::text);
    const bool confirmed = button(ui, tr("Yes, clear all progress"), Look::strong);
    if (confirmed) ui.send(LessonCommand::clear_progress);
    flow(ui, tr("Cancel"));
    clearing = !button(ui, tr("Cancel")) && !confirmed;
}

class LessonList final : public View {
public:
    LessonList(const ViewContext& context, const LessonListState& state)
        : context_(context),
          set_(state.set ? *state.set : 1 + std::random_device()() % 9999),
          teacher_(context, state) {}

    Reply apply(const Action& action) override { return teacher_.apply(action); }
    Document* inner_document() override { return teacher_.document(); }
    void update() override { teacher_.update(); }
    void add_commands(CommandList& /*commands*/) const override {}
    void save(ScreenState& state) const override {
        state.edit<LessonListState>() = {set_};
        teacher_.save(state.edit<LessonListState>());
    }
    Text share(Work& work) const override {
        work.screen.edit<LessonListState>() = {set_};
        return tr("only the list of hitlab's own lessons");
    }

    [[nodiscard]] ViewStatus status() const override {
        if (is_for_teachers(teacher_.page())) return teacher_.status();
        return {
            .hint =
                tr("A lesson leaves your own scene as it is · drop a lesson file here to start it"),
            .busy = teacher_.page() == LessonsPage::list && path_.is_busy()};
    }
    [[nodiscard]] SharedExplanation explanation() const override { return nullptr; }

    [[nodiscard]] const Camera& camera() const override { return camera_; }
    Picture draw(MarkSheet /*sheet*/, PictureStyle /*style*/) override { return {}; }
    [[nodiscard]] Text position_text(Vec2 /*on_canvas*/) const override { return {}; }

    void results(Ui& /*ui*/, const ResultPanes& /*panes*/) override {}
    void tools(Ui& ui, const Box& box) override {
        if (is_for_teachers(teacher_.page())) return teacher_.draw(ui, box);
        const StudyRecord& record = context_.profile.record;
        if (teacher_.page() == LessonsPage::practice) {
            return page_pane(ui, "practice", box, 860, [&] {
                if (button(ui, tr("All lessons"))) ui.send(LessonsPage::list);
                paragraph(ui, ui.words(tr("Practise")), Role::ink, Face::title);
                paragraph(
                    ui,
                    ui.words(
                        tr("Choose a topic, and hitlab makes up as many questions as you want.")),
                    Role::muted, Face::text);
                practice_buttons(ui, set_);
                practised_rows(ui, record);
            });
        }
        page_pane(ui, "lessons", box, 1200, [&] {
            path_heading(ui, record);
            opened_lessons(ui, context_, opened_);
            path_.draw(ui, record);
            progress_buttons(ui, clearing_);
        });
    }

private:
    ViewContext context_;
    Camera camera_;
    double set_;
    TeacherPages teacher_;
    LessonPath path_;
    OpenedLessons opened_;
    bool clearing_ = false;
};

}  // namespace

std::string LessonListState::json() const {
    ObjectText object;
    if (set) object.add("set", json_of(*set));
    if (page != LessonsPage::list) object.add_string("page", lessons_page_ids[page]);
    if (!graded_key.empty()) object.add_string("marked", graded_key);
    if (!form_key.empty()) object.add_string("form", form_key);
    if (!open_step.empty()) object.add_string("step", open_step);
    return object.text();
}

LessonListState LessonListState::from_json(const Json& object) {
    LessonListState state;
    if (read_flag(object, "editor")) state.page = LessonsPage::form;  // As release 0.2 wrote it.
    if (const auto given = object.find("page")) state.page = read_choice(*given, lessons_page_ids);
    if (const auto given = object.find("marked")) state.graded_key = given->string();
    if (const auto given = object.find("form")) state.form_key = given->string();
    if (const auto given = object.find("step")) state.open_step = given->string();
    if (const auto given = object.find("set"))
        state.set = std::clamp(std::floor(given->number()), 0.0, max_sets);
    return state;
}

ViewType lesson_list_type() {
    return view_type<LessonList, LessonListState>({.label = tr("Learn"),
                                                   .shortcuts = {ctrl_key('5')},
                                                   .place = MainPlace::learn,
                                                   .body = ViewBody::page});
}

}  // namespace hitlab
