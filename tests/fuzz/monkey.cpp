#include "tests/fuzz/monkey.hpp"

#include <algorithm>

#include "app/workbench/link.hpp"
#include "tests/fuzz/antics.hpp"
#include "tests/fuzz/promise.hpp"

namespace hitlab::fuzz {
namespace {

/// What undo and redo travel between.
struct Work {
    Scene scene;
    SpritePair sprites;
};

Work work_in(const Workbench& workbench) {
    return {workbench.editor().history().state(), workbench.sprites().history().state()};
}

/// A change of language renames an example's shapes, which is no edit.
bool is_same_but_for_names(Work a, const Work& b) {
    if (!std::ranges::equal(a.scene.shapes.all(), b.scene.shapes.all(), {}, &SceneShape::shape,
                            &SceneShape::shape))
        return false;
    a.scene.shapes = b.scene.shapes;
    return a.scene == b.scene && a.sprites == b.sprites;
}

/// Keeps the work as it was when it was opened: the user's own, and that of a lesson's step.
class Beginnings {
public:
    void watch(const Workbench& workbench) {
        Beginning& seen = beginnings_[workbench.lecture() ? 1 : 0];
        const Scene& saved = workbench.keeper().document().saved;
        const bool unedited =
            !workbench.editor().history().undoable() && !workbench.sprites().history().undoable();
        if (std::exchange(seen.saved, saved) != saved && unedited) seen.work = work_in(workbench);
    }

    [[nodiscard]] const Work& of(const Workbench& workbench) const {
        return beginnings_[workbench.lecture() ? 1 : 0].work;
    }

private:
    struct Beginning {
        Scene saved;  ///< The document's, which changes when another is opened.
        Work work;
    };

    std::array<Beginning, 2> beginnings_;
};

void check_marks() {
    const ImGuiWindow* canvas = ImGui::FindWindowByName("canvas");
    promise(canvas == nullptr || std::ranges::all_of(canvas->DrawList->VtxBuffer,
                                                     [](const ImDrawVert& vertex) {
                                                         return std::abs(vertex.pos.x) +
                                                                    std::abs(vertex.pos.y) <
                                                                1e5;
                                                     }),
            "every mark is near the window");
}

void check_survives_a_link(const Workbench& workbench) {
    try {
        if (const auto text = link_text(workbench.work())) parse_link(*text, "link");
    } catch (const FileError& error) {
        promise(false, "a link to the work opens: " + Words()(error.message()));
    }
}

class Monkey {
public:
    Monkey(unsigned seed, Tally& tally) : antics_(app_, seed), tally_(tally) {
        antics_.start_somewhere();
        beginnings_.watch(workbench_);
        draw_frames();
    }

    void act() {
        ++tally_.actions_by_view[static_cast<std::size_t>(workbench_.view())];
        if (workbench_.lecture()) ++tally_.actions_in_lessons;
        antics_.act();
        beginnings_.watch(workbench_);
        draw_frames();
    }

    /// On a copy, so that the monkey can go on from where it is.
    void check_history() {
        check_survives_saving(workbench_.scene());
        check_survives_a_link(workbench_);
        Workbench copy = workbench_;
        const Work end = work_in(copy);
        const std::array undone{travel(copy, View::shapes, Way::back, most_undo_steps),
                                travel(copy, View::masks, Way::back, most_undo_steps)};
        promise(is_same_but_for_names(work_in(copy), beginnings_.of(copy)),
                "undoing everything gives back the start");
        travel(copy, View::shapes, Way::forward, undone[0]);
        travel(copy, View::masks, Way::forward, undone[1]);
        promise(is_same_but_for_names(work_in(copy), end), "redoing it all gives back the end");
        tally_.edits_undone += static_cast<int>(undone[0] + undone[1]);
    }

private:
    /// Returns the edits that it passed.
    static std::size_t travel(Workbench& workbench, View view, Way way, std::size_t most) {
        workbench.apply(command_to_show(view));
        workbench.apply(GeneralCommand::escape);  // Or undo would begin with a half-drawn polygon.
        std::size_t edits = 0;
        for (; edits < most && workbench.next_edit(way); ++edits)
            workbench.apply(way == Way::back ? GeneralCommand::undo : GeneralCommand::redo);
        return edits;
    }

    [[nodiscard]] bool is_choosing_a_file() const {
        const Dialog dialog = workbench_.keeper().dialog();
        return dialog == Dialog::open_file || dialog == Dialog::save_file;
    }

    /// Until the input is used up. A file dialog is answered before any of it can get there.
    void draw_frames() {
        do {
            while (is_choosing_a_file()) {
                antics_.answer_file_dialog();
                beginnings_.watch(workbench_);
            }
            app_.frame(0.05);
            beginnings_.watch(workbench_);
            check_sound(workbench_.scene());
            check_marks();
        } while (app_.gui.has_input());
    }

    Headless app_;
    Workbench& workbench_ = app_.workbench;
    Antics antics_;
    Beginnings beginnings_;
    Tally& tally_;
};

}  // namespace

void let_monkey_loose(unsigned seed, int actions, Tally& tally) {
    constexpr int between_checks = 50;
    int done = 0;
    try {
        Monkey monkey(seed, tally);
        while (done < actions) {
            monkey.act();
            ++done;
            if (done % between_checks == 0 || done == actions) monkey.check_history();
        }
    } catch (const BrokenPromise& broken) {
        throw BrokenPromise("seed " + std::to_string(seed) + ", action " + std::to_string(done) +
                            ": " + broken.what());
    }
}

}  // namespace hitlab::fuzz
