// What the panels and the keyboard can ask of the workbench.
#pragma once

#include <filesystem>
#include <variant>

#include "app/editor/editor.hpp"
#include "app/workbench/commands.hpp"

namespace hitlab {
namespace action {

struct Press {
    Pointer pointer;
};
struct PressToPan {
    Vec2 at;
};
struct DoubleClick {
    Pointer pointer;
};
struct Move {
    Pointer pointer;
};
struct Release {};
struct Leave {};
struct CancelDrag {};

struct Resize {
    Vec2 canvas_size;
};
struct Zoom {
    double factor;
    Vec2 anchor;
};
struct Pan {
    Vec2 offset;
};

struct Nudge {
    Vec2 heading;
    Stride stride;
};
struct Select {
    std::optional<std::size_t> shape;
    std::optional<Handle> focus;
};
struct SetPoint {
    Vec2 point;
};
struct SetEpsilon {
    double epsilon;
};
struct SetRule {
    BorderRule rule;
};
struct AddShape {
    ShapeKind kind;
};
struct Replace {
    std::size_t index;
    Shape shape;
    Edit edit;
};
struct Rename {
    std::size_t index;
    std::string name;
};

/// Typed text that was not a number.
struct Mistype {
    std::string text;
};

struct OpenExample {
    std::size_t index;
};
struct OpenFiles {
    std::vector<std::filesystem::path> paths;
};
struct SaveTo {
    std::filesystem::path path;
};

/// The buttons of the dialog that is open.
enum class Answer : std::uint8_t { yes, no, cancel };
struct DismissNotice {};

}  // namespace action

using Action =
    std::variant<Command, action::Press, action::PressToPan, action::DoubleClick, action::Move,
                 action::Release, action::Leave, action::CancelDrag, action::Resize, action::Zoom,
                 action::Pan, action::Nudge, action::Select, action::SetPoint, action::SetEpsilon,
                 action::SetRule, action::AddShape, action::Replace, action::Rename,
                 action::Mistype, action::OpenExample, action::OpenFiles, action::SaveTo,
                 action::Answer, action::DismissNotice>;

/// What a key means when no field is being typed in.
std::optional<Action> action_for(KeyPress press);

}  // namespace hitlab
