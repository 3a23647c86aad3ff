// A field for sentences. It grows to hold its text, and gives the new text at every keystroke, so
// that nothing is lost if the page is reloaded halfway through a word.
#pragma once

#include "app/widgets/widgets.hpp"

namespace hitlab {

struct TypedProse {
    std::string text;
    WidgetId field;
};

/// `kind` is a phrase or a passage.
std::optional<TypedProse> prose_field(Ui& ui, const std::string& name, const std::string& text,
                                      double width, FieldKind kind = FieldKind::phrase);

/// Is the key for such a field, and not a shortcut of the program's?
bool is_prose_key(KeyPress press);

}  // namespace hitlab
