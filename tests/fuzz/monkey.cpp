#include "tests/fuzz/monkey.hpp"

#include <algorithm>

#include "app/learn/screen_json.hpp"
#include "app/session/link.hpp"
#include "app/session/recovery/recovery_file.hpp"
#include "tests/fuzz/promise.hpp"
#include "tests/fuzz/random_input.hpp"
#include "tests/support/app.hpp"

namespace hitlab::fuzz {
namespace {

/// Choosing a frame is no edit.
Scene at_first_frames(Scene scene) {
    for (const Side side : both_sides) {
        if (!scene.sprites || !scene.sprites->sprites[side].sheet) continue;
        Sprite& sprite = scene.sprites->sprites[side];
        Sheet sheet = sheet_of(sprite);
        sheet.frame = 0;
        sprite = with_sheet(sprite, sheet);
    }
    return at_frame_shown(std::move(scene));
}

/// The scene as its file would have it. A change of language renames an example's shapes, which is
/// no edit, so the names are left out.
std::string text_without_names(Scene scene) {
    scene = at_first_frames(std::move(scene));
    std::vector<ListedShape> shapes = scene.shapes.entries();
    for (auto& [named, traits] : shapes) named = {"", named.shape()};
    scene.shapes = scene.shapes.with_entries(shapes);
    return scene_json(scene);
}

/// What has to be saved: with no file to keep them in, P, ε, the rule and the offsets do not count.
std::string text_to_save(Scene scene, const Origin& origin) {
    scene = at_first_frames(std::move(scene));
    scene.sprites = sprites_of(scene);
    if (origin.file) return scene_json(scene);
    scene.sprites->sprites.a.at = scene.sprites->sprites.b.at = {};
    return scene_json({.shapes = scene.shapes,
                       .sprites = scene.sprites,
                       .y_axis = scene.y_axis,
                       .underlay = scene.underlay,
                       .draft = scene.draft,
                       .grid = scene.grid});
}

std::string text_of(const ScreenState& state) {
    ObjectText object;
    write_screen(state, object);
    return object.text();
}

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

void check_state_survives(const App& app) {
    const std::string written = text_of(app.workspace().state());
    try {
        const Source source{"state", written};
        const JsonDocument json = parse_json(source);
        const ScreenState read = read_screen(Json(json));
        const std::string again = text_of(read);
        const auto same =
            static_cast<std::size_t>(std::ranges::mismatch(written, again).in1 - written.begin());
        const std::size_t from = same - std::min<std::size_t>(same, 80);
        promise(again == written,
                "the state survives being written and read: " + written.substr(from, 160) +
                    " became " + again.substr(from, 160));

        // A new window that is given the state draws the same picture, but for what the pointer is
        // on.
        const App other(app.words(), Work{.screen = read});
        other.apply(action::Resize{app.workspace().canvas_size()});
        const Camera& mine = app.camera();
        const bool is_comparable = !app.status().pressed && !app.is_on(SheetCommand::pick_frame);
        promise(other.view() == app.view(), "the state opens in its view");
        promise(!is_comparable || (other.status().step() == app.status().step() &&
                                   other.status().dock == app.status().dock &&
                                   other.camera().y_axis == mine.y_axis),
                "the state opens on the same step");
        if (const std::string link = app.stored_link(); !link.empty())
            parse_link(link, app.words());
    } catch (const FileError& error) {
        promise(false, "the state can be read: " + Translator()(error.message()));
    }
}

void check_unsaved(const Document& document) {
    const bool differs = text_to_save(document.scene(), document.origin()) !=
                         text_to_save(document.saved(), document.origin());
    promise(document.is_unsaved() == (differs || document.is_restored()),
            "it is unsaved exactly when it differs");
}

class Monkey {
public:
    Monkey(unsigned seed, Tally& tally) : input_(app_, seed), tally_(tally) {
        input_.start_somewhere(all_views()[seed % all_views().size()].id);
        watch_start();
        draw_frames();
    }

    void act() {
        ++tally_.actions_by_view[static_cast<std::size_t>(program_.view())];
        if (program_.lesson_run()) ++tally_.actions_in_lessons;
        input_.act();
        watch_start();
        draw_frames();
    }

    void check_history() {
        check_survives_saving(program_.scene());
        check_state_survives(program_);
        check_unsaved(program_.document());
        program_.apply(action::CancelDrag{});
        // While a pair of the swarm is showing, undo is about that.
        if (program_.workspace().view().inner_document() != nullptr)
            program_.offer(action::Escape{});
        if (program_.workspace().view().inner_document() != nullptr)
            return;  // The view has work of its own.
        const Scene end = program_.document().scene();
        int undone = 0;
        for (; program_.document().history().undoable(); ++undone) {
            promise(undone <= static_cast<int>(max_undo_steps), "undo comes to an end");
            program_.workspace().apply(WorkspaceCommand::undo);
        }
        promise(text_without_names(program_.document().scene()) ==
                    text_without_names(starts_.at(program_.lesson_run().has_value())),
                "undoing everything gives back the start");
        check_unsaved(program_.document());
        for (int i = 0; i < undone; ++i) program_.workspace().apply(WorkspaceCommand::redo);
        promise(program_.document().scene() == end, "redoing it all gives back the end");
        tally_.edits_undone += undone;
    }

private:
    /// Keeps the scene that each history starts from: the user's own, and that of a lesson's step.
    /// A document that is opened and edited within one frame starts from what it was opened as.
    void watch_start() {
        const Document& document = program_.document();
        History rewound = document.history();
        while (rewound.undoable()) rewound.undo();
        const bool in_lesson = program_.lesson_run().has_value();
        if (!document.history().undoable()) {
            starts_[in_lesson] = document.scene();
        } else if (rewound.state() == document.saved()) {
            starts_[in_lesson] = document.saved();
        }
    }

    [[nodiscard]] bool is_choosing_a_file() const {
        const Dialog dialog = program_.dialog();
        return dialog == Dialog::open_file || dialog == Dialog::save_file;
    }

    /// Until the input is used up. A file dialog is answered before any of it can get there.
    void draw_frames() {
        do {
            while (is_choosing_a_file()) {
                input_.answer_file_dialog();
                watch_start();
            }
            app_.frame(0.05);
            watch_start();
            check_sound(program_.scene());
            check_marks();
        } while (app_.gui.has_input());
    }

    Headless app_;
    App& program_ = app_.program;
    RandomInput input_;
    std::map<bool, Scene> starts_;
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
