#pragma once

#include "app/canvas/shapes/editing.hpp"

namespace hitlab {

struct OwnDocument {
    Document own;
};

/// An editor of shapes with a history to itself.
class LoneEditor : private OwnDocument, public Editor {
public:
    explicit LoneEditor(const Scene& scene, Vec2 canvas_size = Camera{}.size)
        : OwnDocument{Document(scene)}, Editor(own, canvas_size) {}

    [[nodiscard]] const History& history() const { return own.history(); }

    void press(Pointer pointer) { apply(action::Press{pointer}); }
    void move(Pointer pointer) { apply(action::Move{pointer}); }
    EditError release() { return apply(action::Release{}); }
    EditError double_click(Pointer pointer) { return apply(action::DoubleClick{pointer}); }

    void undo() {
        own.undo();
        update();
    }
    void redo() {
        own.redo();
        update();
    }
};

}  // namespace hitlab
