// Fields to type in. Each gives its new value once, when the user leaves it or presses Enter.
#pragma once

#include "app/gui/widgets.hpp"

namespace hitlab {

/// Edits `text` in place, and returns true on Enter.
bool text_input(Ui& ui, const char* id, std::string& text, double width);

std::optional<std::string> text_field(Ui& ui, const char* id, const std::string& text,
                                      double width);

/// Takes a decimal comma. Text that is no number is sent on as a mistake.
std::optional<double> number_field(Ui& ui, const char* id, double value, double width);

/// Two fields that share the rest of the line.
std::optional<Vec2> pair_field(Ui& ui, Vec2 value);

/// A label, and then one or two fields.
std::optional<double> number_row(Ui& ui, const Text& label, double value);
std::optional<Vec2> pair_row(Ui& ui, const Text& label, Vec2 value);

/// The label that starts such a row.
void row_label(const Ui& ui, const Text& label);

}  // namespace hitlab
