// How the code in the editor and the student's record are kept the same.
#include "app/views/code/code_view.hpp"

namespace hitlab {
namespace {

std::optional<Attempt> attempt_at(const std::map<CodeTask, Attempt>& attempts, CodeTask task) {
    const auto found = attempts.find(task);
    return found != attempts.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace

std::string CodeView::key_of(CodeTask task) const {
    const std::optional<StepCode>& step = context_.step_code;
    return step && step->task == task ? step->key : own_code_key(task);
}

std::map<CodeTask, Attempt> CodeView::recorded_attempts() const {
    const CodeByKey& code = context_.profile.record.code;
    std::map<CodeTask, Attempt> attempts;
    for (const CodeTask each : all_code_tasks()) {
        if (const auto found = code.find(key_of(each)); found != code.end())
            attempts.emplace(each, found->second);
    }
    return attempts;
}

/// The record may have been changed by another window, by a file, or by being cleared.
void CodeView::exchange_with_record() {
    const std::map<CodeTask, Attempt> before = std::exchange(recorded_, recorded_attempts());
    for (const CodeTask each : all_code_tasks()) {
        const std::optional<Attempt> kept = attempt_at(recorded_, each);
        const std::optional<Attempt> written = attempt_at(work().attempts, each);
        if (kept == written) continue;
        if (kept == attempt_at(before, each)) {
            context_.post(action::KeepCode{key_of(each), written});
        } else if (kept) {
            commit([&](CodeWork& code) { code.attempts[each] = *kept; }, Edit::reload);
        } else {
            // Code that has been erased must not come back by Undo, for the next student.
            Scene cleared = document_.scene();
            cleared.code.attempts.erase(each);
            document_ = Document(std::move(cleared));
        }
    }
}

}  // namespace hitlab
