// What the workbench would lose in a crash, and how it takes that back.
#include <utility>

#include "app/workbench/workbench.hpp"

namespace hitlab {

/// During a lesson it is the user's own work, which is on the desk.
std::optional<UnsavedWork> Workbench::unsaved_work() const {
    const Keeper& keeper = desk_ ? desk_->keeper : keeper_;
    const Editor& editor = desk_ ? desk_->editor : editor_;
    const Document& document = keeper.document();
    UnsavedWork work{.scene = settled(keeper, editor, desk_ ? desk_->sprites : sprites_)};
    if (const std::optional<Draft>& draft = editor.draft(); draft && !draft->vertices.empty())
        work.draft = {draft->vertices, draft->name, draft->hole_in};
    if (!work.draft && !has_unsaved_changes(document, work.scene)) return std::nullopt;
    work.title = words_(document.title);
    work.view = starting_view(work.draft ? View::shapes : document.view);
    work.file = document.file;
    work.stamp = document.stamp;
    work.imports = document.imports;
    return work;
}

void Workbench::offer_recovery(UnsavedWork work) {
    offered_ = std::move(work);
    recovered_.reset();
    keeper_.show(Dialog::recover);
}

void Workbench::answer_recovery(action::Answer answer) {
    keeper_.dismiss();
    if (answer == action::Answer::no) recovered_ = Recovered::discarded;
    if (answer != action::Answer::yes) return;
    leave_lesson();
    const Outcome outcome = keeper_.open(document_of(offered_work()), settled());
    if (outcome == Outcome::opened) recovered_ = Recovered::taken;
    follow(outcome);
}

std::optional<Recovered> Workbench::take_recovery_answer() {
    offered_.reset();
    return std::exchange(recovered_, std::nullopt);
}

}  // namespace hitlab
