// Fields to type in. Each gives its new value once, when the user leaves it or presses Enter.
#pragma once

#include "app/gui/widgets.hpp"

namespace hitlab {

/// In a count, a point or a comma can only mark thousands.
enum class NumberKind : std::uint8_t { any, count };

/// Edits `text` in place, and returns true on Enter.
bool text_input(Ui& ui, const char* id, std::string& text, double width);

std::optional<std::string> text_field(Ui& ui, const char* id, const std::string& text,
                                      double width);

/// Takes a decimal comma. Text that is no number is sent on as a mistake.
std::optional<double> number_field(Ui& ui, const char* id, double value, double width,
                                   NumberKind kind = NumberKind::any);

/// Two fields that share the rest of the line.
std::optional<Vec2> pair_field(Ui& ui, Vec2 value);

/// A label, and then one or two fields.
std::optional<double> number_row(Ui& ui, const Text& label, double value);
std::optional<Vec2> pair_row(Ui& ui, const Text& label, Vec2 value);

enum class SliderScale : std::uint8_t { linear, logarithmic };

struct SliderRange {
    double low = 0;
    double high = 1;
    SliderScale scale = SliderScale::linear;
};

struct Slide {
    std::optional<double> value{};  ///< A whole number while sliding, or whatever was typed.
    bool finished = false;
};

/// Unlike a field, it gives each new value as it is dragged.
Slide slider(Ui& ui, const char* id, double value, SliderRange range, double width);

/// A label if there is one, a slider, and a field for the same number.
Slide slider_row(Ui& ui, const Text& label, double value, SliderRange range);

/// The label that starts such a row.
void row_label(const Ui& ui, const Text& label);

}  // namespace hitlab
