// Your code: a student's function, graded as it is typed and tried on a shape in the picture.
#pragma once

#include "app/canvas/shapes/pair_renderer.hpp"
#include "app/canvas/text_editing.hpp"
#include "app/grading/code_explanation.hpp"
#include "app/grading/task_scene.hpp"
#include "app/views/code/code_state.hpp"
#include "app/views/code/failure_map.hpp"
#include "app/views/code/game/game_play.hpp"
#include "app/widgets/code_editor.hpp"
#include "app/widgets/code_pane.hpp"

namespace hitlab {

enum class CodeCommand : std::uint8_t {
    show_failure,
    toggle_mended_line,
    open_lesson,
    save,
    play_game,
    stop_following
};

namespace action {

// clang-format off
struct ChooseTask { CodeTask task; };
struct StartFrom { Starter starter; };
struct StartCodeAgain {};
struct ReplaceCode { std::string source; };  ///< Without asking.
struct ShowRightCode {};  ///< The student's own code stays under it, as a comment.
struct ChooseFunction { std::string name; };
struct ShowFailureIn { CaseGroup group; };
// clang-format on

}  // namespace action

/// The function's answer for P alone.
struct PointReading {
    TaskInput input{};
    std::optional<CodeAnswer> answer{};
    std::optional<CodeError> error{};
    std::string log{};
};

class CodeView final : public View {
public:
    CodeView(const ViewContext& context, const CodeState& state);

    Reply apply(const Action& action) override;
    void update() override;
    void add_commands(CommandList& commands) const override;
    void save(ScreenState& state) const override;
    [[nodiscard]] ViewStatus status() const override;
    Text share(Work& work) const override;
    Document* inner_document() override { return &document_; }
    [[nodiscard]] SharedExplanation explanation() const override { return graded_; }

    [[nodiscard]] const Camera& camera() const override {
        return is_in_game_ ? game_.value().camera() : canvas_.camera();
    }
    Picture draw(MarkSheet sheet, PictureStyle style) override;
    [[nodiscard]] Text position_text(Vec2 on_canvas) const override;

    void tools(Ui& ui, const Box& box) override;
    void results(Ui& ui, const ResultPanes& panes) override;

    [[nodiscard]] CodeTask task() const { return work().task; }
    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    /// False while the editor holds only what it started with.
    [[nodiscard]] bool has_written() const { return work().attempts.contains(task()); }
    [[nodiscard]] const Grades& grades() const { return graded_->grades(); }
    [[nodiscard]] const std::optional<PointReading>& reading() const { return reading_; }
    /// Null unless it is showing.
    [[nodiscard]] const Game* game() const { return is_in_game_ ? &game_.value().game() : nullptr; }

private:
    void commit(const std::function<void(CodeWork&)>& change, Edit edit);
    [[nodiscard]] const CodeWork& work() const { return document_.scene().code; }
    [[nodiscard]] Scene scene_for(CodeTask task) const;
    void choose_first_task();
    void follow_work();
    void follow_steps();
    void follow_marks();
    void take_grades(Grades grades, bool is_begun);
    void fit_picture();
    void read_point();
    Reply apply_to_picture(const Action& action);
    void perform(CodeCommand command);
    void show_case(const TaskInput& shown);
    Reply apply_to_game(const Action& action);
    [[nodiscard]] bool has_steps() const;

    /// The program that takes the editor's place for this task, or null.
    [[nodiscard]] const FollowedProgram* followed() const;

    /// The failure that the picture shows, or else the simplest.
    [[nodiscard]] std::size_t current_failure() const;
    [[nodiscard]] bool shows_a_failure() const;
    [[nodiscard]] bool shows_mended_line() const;

    // code_picture.cpp
    /// Returns the student's distance field, if there is one.
    std::shared_ptr<const Field> mark_failures(MarkSheet& sheet, const TaskInput& input,
                                               Medium medium);
    Picture draw_own_picture(MarkSheet sheet, const TaskInput& input, Medium medium);

    // code_editing.cpp
    Reply edit_code(const Action& action);
    EditError write(const EditedText& edited, Edit edit);
    [[nodiscard]] bool loses_work(const std::string& source) const;
    EditError replace_code(std::string source);
    EditError start_from(std::string source);
    EditError press(KeyPress key);

    [[nodiscard]] bool is_a_starter(const std::string& source) const;
    /// What the editor holds until something has been written.
    [[nodiscard]] Attempt starting_attempt() const;

    // code_keeping.cpp
    [[nodiscard]] std::string key_of(CodeTask task) const;
    [[nodiscard]] std::map<CodeTask, Attempt> recorded_attempts() const;
    void exchange_with_record();

    // code_panels.cpp
    void editor_bar(Ui& ui) const;
    void followed_file(Ui& ui, const Box& box) const;
    void grades_card(Ui& ui) const;
    void grades_buttons(Ui& ui) const;
    void group_buttons(Ui& ui) const;
    void lines_of_other_tabs(Ui& ui) const;
    void reading_lines(Ui& ui) const;

    ViewContext context_;
    Starter starter_;
    bool wants_mended_line_;
    bool has_task_;  ///< False until a file, a link or the user has chosen one.

    Document document_;                     ///< The code, and the shapes that it is tried on.
    std::map<CodeTask, Attempt> recorded_;  ///< What the record held when it was last looked at.

    Display picture_display_;
    ShapeCanvas canvas_;
    Analysis analysis_;
    CodeTask pictured_task_;
    Box pictured_bounds_;
    std::shared_ptr<const PairExplanation>
        pair_;  ///< It is null unless the steps are of two shapes, or of a move.
    SharedExplanation task_steps_;  ///< Null for a test of a point, and where there are none.
    PairRenderer pair_renderer_;

    Attempt attempt_;  ///< The student's, or else the starter.
    TextSelection selection_;
    std::optional<double> pause_;  ///< The seconds until typing counts as having stopped.

    Attempt graded_attempt_;
    std::shared_ptr<const CodeExplanation> graded_;
    std::shared_ptr<const Grades>
        program_grades_;  ///< Those of the followed program that graded_ is made from.
    std::shared_ptr<const Survey> survey_;
    std::optional<FailureMap> map_;
    std::optional<Submission> reader_;
    std::optional<PointReading> reading_;

    std::optional<GamePlay> game_;  ///< It waits while one of its frames is being looked at.
    bool is_in_game_ = false;

    EditorLayout editor_layout_;
    CodeScroll code_scroll_;
};

}  // namespace hitlab
