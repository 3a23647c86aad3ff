// The fields of one step of the form. They edit a copy of the step, in place.
#pragma once

#include "app/learn/form/step_preview.hpp"

namespace hitlab {

/// A field under its label. It tells the view of each keystroke, so that Undo takes back a run.
void labelled_field(Ui& ui, const Text& label, std::string& text,
                    FieldKind kind = FieldKind::phrase);

void step_fields(Ui& ui, DraftStep& step, const StepPreview& preview);

/// "Choices that I type"
Text kind_name(const DraftTask& task);

}  // namespace hitlab
