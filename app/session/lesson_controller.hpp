// Runs a lesson. Each step gets a workspace of its own, so the user's shapes are never touched.
#pragma once

#include "app/learn/homework/result_file.hpp"
#include "app/learn/lesson_actions.hpp"
#include "app/session/link.hpp"
#include "app/session/workspace.hpp"

namespace hitlab {

class LessonController {
public:
    LessonController(const WorkspaceContext& context, StudyRecord& record)
        : context_(context), record_(record) {}

    /// `canvas_size` is for the workspace of a step that the action leads to.
    Reply apply(const Action& action, Vec2 canvas_size);
    void add_commands(CommandList& commands) const;
    /// Add them first: for the whole of a question's step, its letters win over the view's keys.
    void add_answer_commands(CommandList& commands) const;
    /// Call it after anything has changed, to see whether the step's goal has been met, or its
    /// answer looked at.
    void check_goal();

    /// Greys out what an assignment keeps back. Call it once every command has been listed.
    void withhold_commands(CommandList& commands) const;

    // What the record says of the lesson that is running.
    [[nodiscard]] Standing standing() const;
    [[nodiscard]] const std::string& student() const { return answers().student; }
    /// What a result would hold now, by the id of the step.
    [[nodiscard]] std::map<std::string, HandedAnswer> handed_answers() const;
    /// On an assignment's last step, the numbers of the earlier steps whose code does not pass.
    [[nodiscard]] std::span<const std::size_t> failing_code() const { return failing_code_; }
    /// What the student has written for this step, if anything.
    [[nodiscard]] CodeByKey written_code() const;
    /// Null unless the lesson that is running is the one that a learning platform opened.
    [[nodiscard]] const Course* course() const;
    /// Can this step still score, so that a look at the answer would cost something?
    [[nodiscard]] bool score_is_at_stake() const;

    /// Brings up to date what release 0.2 recorded about teachers' lessons.
    void adopt_released_record();

    /// The shapes that a lesson has named follow the language, until they are edited.
    void rename_shapes(const Translator& before);

    [[nodiscard]] const std::optional<LessonRun>& lesson_run() const { return lesson_run_; }
    /// Null unless a lesson is running.
    [[nodiscard]] Workspace* workspace() const { return workspace_.get(); }
    [[nodiscard]] std::optional<SharedStep> shared_step() const;
    /// A question is about the view that its step set up, even while the user looks at another.
    [[nodiscard]] Situation situation() const;
    [[nodiscard]] StepPicture picture() const;
    /// While presenting, Next shows a solution before it moves on, and no progress is recorded.
    [[nodiscard]] bool is_presenting() const;

    /// Has the presenter hidden an answer that was showing?
    [[nodiscard]] bool is_blanked() const;

    /// Adds what the step draws, while its own view is showing.
    void mark(MarkSheet& sheet) const;

private:
    // lesson_records.cpp
    [[nodiscard]] const StudyRecord& answers() const;
    StudyRecord& answers();
    /// The record, with nothing that a student has done.
    [[nodiscard]] StudyRecord cleared_record() const;
    [[nodiscard]] std::string code_key(const LessonRun& lesson_run, const LessonStep& step) const;
    [[nodiscard]] SharedLesson as_known_here(const SharedLesson& lesson) const;
    void keep(const Lesson& lesson);
    void open_kept(std::size_t index);
    void record(const LessonRun& lesson_run, FirstAnswer answer);
    void note_done(const LessonRun& lesson_run);
    void find_failing_code(const LessonRun& lesson_run);
    void change_student(LessonRun& lesson_run);
    void save_result(const LessonRun& lesson_run);

    // lesson_commands.cpp
    void answer_by_letter(AnswerCommand letter);

    // lesson_looking.cpp
    Reply guard_score(const Action& action);
    [[nodiscard]] bool is_looking(const LessonRun& lesson_run) const;

    [[nodiscard]] bool can_show_solution() const;
    [[nodiscard]] bool can_put_picture_back() const;
    void start(const action::StartLesson& request);
    void perform(LessonCommand command);
    void leave();
    void go_to(LessonRun& lesson_run, std::size_t index);
    void set_up(const LessonRun& lesson_run, const ScreenState& setup,
                std::string_view code_suffix = "");
    void show_right_code(const LessonRun& lesson_run);
    void answer(LessonRun& lesson_run, double value);
    void show_solution(LessonRun& lesson_run);
    void put_picture_back(const LessonRun& lesson_run);
    void return_to_question(const LessonRun& lesson_run);
    void blank();
    void settle(LessonRun& lesson_run, Feedback feedback);
    void reveal();
    void advance(LessonRun& lesson_run);
    void go_back(LessonRun& lesson_run);
    /// Can a walk through the test go one more step that way?
    [[nodiscard]] bool can_walk(const LessonRun& lesson_run, Way way) const;

    WorkspaceContext context_;
    StudyRecord& record_;
    StudyRecord previewed_;  ///< It takes the answers that are given in a preview.
    std::optional<LessonRun> lesson_run_;
    std::unique_ptr<Workspace> workspace_;
    StartingPicture start_;
    std::vector<std::size_t> failing_code_;
    Vec2 canvas_size_;
    bool was_shown_ = false;                ///< The verdict, before the clicker's button hid it.
    std::optional<StudyRecord> handed_in_;  ///< As it was when the result was last offered.
};

}  // namespace hitlab
