#include <algorithm>
#include <random>

#include "app/base/numbers.hpp"
#include "app/io/json/object_text.hpp"
#include "app/io/scene/scene_values.hpp"
#include "app/learn/lesson_actions.hpp"
#include "app/learn/lesson_list.hpp"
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

void class_card(Ui& ui, const SharedLesson& lesson) {
    card(ui, Role::card, Role::rule, [&] {
        paragraph(ui, lesson->title.in(ui.words), Role::ink, Face::bold);
        paragraph(ui, lesson->summary.in(ui.words), Role::muted);
        if (button(ui, tr("Give the class"), Look::strong)) ui.send(action::StartLesson{lesson});
        flow(ui, ui.commands.label(LessonCommand::save_sheet));
        if (button(ui, ui.commands.label(LessonCommand::save_sheet)))
            ui.send(action::SaveSheet{lesson});
    });
}

double title_height(const Ui& ui, const Lesson& lesson, double width) {
    return std::max(ui.measure(lesson.title.in(ui.words), Face::bold, width - ui.px(50)).y,
                    ui.px(24));
}

double standing_height(const Ui& ui, const Standing& standing, double width) {
    if (!standing.is_begun()) return 0;
    return ui.measure(ui.words(standing_text(standing)), Face::small, width - ui.px(20)).y +
           ui.px(4);
}

double tile_height(const Ui& ui, const Lesson& lesson, const Standing& standing, double width) {
    return title_height(ui, lesson, width) + ui.px(24) + standing_height(ui, standing, width) +
           ui.measure(lesson.summary.in(ui.words), Face::small, width - ui.px(20)).y;
}

void lesson_tile(Ui& ui, Vec2 size, std::size_t number, const SharedLesson& lesson,
                 const Standing& standing) {
    const double width = size.x;
    const std::string summary = lesson->summary.in(ui.words);
    const std::string state = ui.words(standing_text(standing));
    const Spot tile = spot(ui,
                           {.name = lesson->title.in(ui.words),
                            .value = state.empty() ? summary : summary + " " + state},
                           size);
    if (tile.clicked) ui.send(action::StartLesson{lesson});
    ui.fill(tile.box, tile.hovered ? Role::hover : Role::card, 8);
    ui.outline(tile.box, Role::rule, 8);
    const std::size_t done = lesson->steps.size() - standing.remaining().size();
    const bool finished = done == lesson->steps.size();
    const Box badge{tile.box.min + ui.px(10, 9), tile.box.min + ui.px(34, 33)};
    ui.fill(badge, finished ? Role::first : Role::chosen, 12);
    ui.write_in(badge, finished ? "✓" : std::to_string(number), Face::caption,
                finished ? Role::on_strong : Role::ink, 0.5);
    const Box title{
        tile.box.min + ui.px(42, 9),
        tile.box.min + ui.px(42, 9) + Vec2{width - ui.px(50), title_height(ui, *lesson, width)}};
    write_wrapped(ui, title, lesson->title.in(ui.words), Face::bold, Role::ink);
    const double left = tile.box.min.x + ui.px(12);
    ui.write({left, title.max.y + ui.px(4)}, summary, Face::small, Role::muted, width - ui.px(20));
    ui.write({left, tile.box.max.y - ui.px(7) - standing_height(ui, standing, width)}, state,
             Face::small, Role::first, width - ui.px(20));
    if (done == 0 || finished) return;
    const double share = static_cast<double>(done) / static_cast<double>(lesson->steps.size());
    const Vec2 start{left, tile.box.max.y - ui.px(7)};
    ui.fill({start, start + Vec2{width - ui.px(24), ui.px(3)}}, Role::rule, 1);
    ui.fill({start, start + Vec2{(width - ui.px(24)) * share, ui.px(3)}}, Role::first, 1);
}

/// The tiles of one row, which are all as tall as the tallest.
void tile_row(Ui& ui, std::span<const SharedLesson> lessons, const StudyRecord& record,
              double width, std::size_t& count) {
    double height = 0;
    for (const SharedLesson& lesson : lessons)
        height = std::max(height, tile_height(ui, *lesson, standing_in(record, *lesson), width));
    for (const SharedLesson& lesson : lessons) {
        if (lesson != lessons.front()) ImGui::SameLine();
        lesson_tile(ui, {width, height}, ++count, lesson, standing_in(record, *lesson));
    }
}

void lesson_grid(Ui& ui, const StudyRecord& record) {
    const double spacing = ImGui::GetStyle().ItemSpacing.x;
    const double columns = std::max(std::floor(ui.room() / ui.px(295)), 1.0);
    const double width = std::floor((ui.room() + spacing) / columns - spacing);
    std::vector<SharedLesson> row;
    std::size_t count = 0;
    for (const SharedLesson& lesson : built_in_lessons()) {
        if (lesson->presenting) continue;
        if (!lesson->part.empty() || row.size() == static_cast<std::size_t>(columns))
            tile_row(ui, std::exchange(row, {}), record, width, count);
        if (!lesson->part.empty()) heading(ui, lesson->part.in(ui.words));
        row.push_back(lesson);
    }
    tile_row(ui, row, record, width, count);
}

void next_lesson_card(Ui& ui, const StudyRecord& record) {
    const SharedLesson lesson = next_on_path(record);
    if (!lesson) return;
    card(ui, Role::chosen, Role::chosen, [&] {
        paragraph(ui, ui.words(tr("Next on your path: {0}", lesson->title.in(ui.words))), Role::ink,
                  Face::bold);
        if (button(ui, standing_in(record, *lesson).is_begun() ? tr("Carry on") : tr("Start it"),
                   Look::strong))
            ui.send(action::StartLesson{lesson});
    });
}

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

void teacher_section(Ui& ui, const Shelf& shelf) {
    heading(ui, tr("FOR THE TEACHER"));
    for (const SharedLesson& lesson : built_in_lessons()) {
        if (!lesson->presenting) continue;
        ImGui::PushID(lesson->id.c_str());
        class_card(ui, lesson);
        ImGui::PopID();
    }
    shelf_summary(ui, shelf);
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
        if (teacher_.page() != LessonsPage::list) return teacher_.status();
        return {
            .hint = tr(
                "A lesson leaves your own scene as it is · drop a lesson file here to start it")};
    }
    [[nodiscard]] SharedExplanation explanation() const override { return nullptr; }

    [[nodiscard]] const Camera& camera() const override { return camera_; }
    Picture draw(MarkSheet /*sheet*/, PictureStyle /*style*/) override { return {}; }
    [[nodiscard]] Text position_text(Vec2 /*on_canvas*/) const override { return {}; }

    void results(Ui& /*ui*/, const ResultPanes& /*panes*/) override {}
    void tools(Ui& ui, const Box& box) override {
        if (teacher_.page() != LessonsPage::list) return teacher_.draw(ui, box);
        page_pane(ui, "lessons", box, 1240, [&] {
            next_lesson_card(ui, context_.profile.record);
            opened_lessons(ui, context_, opened_);
            teacher_section(ui, context_.profile.shelf);
            lesson_grid(ui, context_.profile.record);
            heading(ui, tr("PRACTICE"));
            ImGui::PushID("practice");  // A topic may have the name of a lesson.
            practice_buttons(ui, set_);
            practised_rows(ui, context_.profile.record);
            ImGui::PopID();
            progress_buttons(ui, clearing_);
        });
    }

private:
    ViewContext context_;
    Camera camera_;
    double set_;
    TeacherPages teacher_;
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
