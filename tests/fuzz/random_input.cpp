#include "tests/fuzz/random_input.hpp"

#include "app/io/png.hpp"
#include "app/scene/examples.hpp"
#include "app/session/link.hpp"
#include "tests/support/app.hpp"

namespace hitlab::fuzz {
namespace {

constexpr std::array window_sizes{min_window, PixelSize{1024, 768}, PixelSize{1280, 720}};

constexpr std::array typed_texts{"0",    "1",     "3",     "-2,5", "17",   "300", "-1e15",
                                 "1e15", "1e-40", "1e400", "nan",  "%s##", ""};

constexpr std::array pasted_texts{"[[0,0],[6,0],[3,4]]",
                                  "POLYGON((0 0,0 0,0 0))",
                                  "POLYGON EMPTY",
                                  "POLYGON((0 0,1e15 0,0 -1e15)) POLYGON((1 1,2 1,1 2))",
                                  "#hitlab=",
                                  "a shopping list"};

Image sheet_of_blots() {
    Image image;
    image.reset({70, 20});
    for (int y = 0; y < 20; ++y) {
        for (int x = 0; x < 70; ++x)
            image.pixels[image.index(x, y)].a = (x / 5 + y / 7) % 3 == 0 ? 255 : 0;
    }
    return image;
}

}  // namespace

RandomInput::RandomInput(Headless& app, unsigned seed) : app_(app), rng_(seed) {
    for (const char* name :
         {"scene_version_1.json", "masks_version_1.json", "lesson_version_1.json"})
        files_.emplace_back(folder_.write(
            name, contents_of(std::string(HITLAB_SOURCE_DIR "/tests/fixtures/") + name)));
    files_.emplace_back(folder_.write("sheet.png", encode_png(sheet_of_blots())));
    files_.emplace_back(folder_.write("outline.txt", "0,0\n30,2\n12,18\n"));
    files_.emplace_back(folder_.write("broken.json", "{\"shapes\": ["));
    files_.push_back(folder_.path("saved.json"));
}

void RandomInput::start_somewhere(ViewId view) {
    App& program = app_.program;
    app_.size = rng_.among(window_sizes);
    const int example = rng_.between(0, static_cast<int>(examples(Translator()).size()) - 1);
    program.apply(action::OpenExample{static_cast<std::size_t>(example)});
    program.apply(view);
    if (rng_.one_in(4)) start_lesson();
}

void RandomInput::start_lesson() {
    if (rng_.one_in(5)) {
        const auto seed = static_cast<std::uint64_t>(rng_.between(0, 9999));
        return app_.program.apply(action::StartPractice{{.seed = seed}});
    }
    const SharedLesson lesson = rng_.among(built_in_lessons());
    const int step = rng_.between(0, static_cast<int>(lesson->steps.size()) - 1);
    app_.program.apply(action::StartLesson{lesson});
    app_.program.apply(action::GoToLessonStep{static_cast<std::size_t>(step)});
}

Vec2 RandomInput::spot_in(const Box& box) {
    return {rng_.uniform(box.min.x, box.max.x), rng_.uniform(box.min.y, box.max.y)};
}

Vec2 RandomInput::spot_on_canvas() {
    const App& program = app_.program;
    const Editor& editor = program.editor();
    std::vector<Vec2> grips;
    if (program.view() == ViewId::code) {
        grips = {program.status().scene->point, program.status().scene->shapes.bounds().min};
    } else if (program.workspace().view_type().lessons.moves_b) {
        const SharedExplanation explanation = program.workspace().view().explanation();
        if (const auto* shown = dynamic_cast<const PairExplanation*>(explanation.get())) {
            const PairQuery& query = shown->query();
            grips = {query.anchor(), query.anchor() + query.move.value_or(PlannedMove{}).by,
                     query.shapes[0].bounds().min};
        }
    } else if (program.workspace().view_type().content == ViewContent::shapes) {
        for (const PlacedHandle& handle :
             visible_handles(editor.scene().shapes, editor.selection(), editor.camera()))
            grips.push_back(handle.at);
        grips.insert(grips.end(), 1 + grips.size() / 3, editor.scene().point);
    } else if (program.view() == ViewId::drone) {
        grips = program.drone().route();
        grips.push_back(program.drone().flight().position());
    }
    const Box& canvas = app_.output.layout.canvas;
    if (grips.empty() || rng_.one_in(3)) return spot_in(canvas);
    const Vec2 grip = app_.on_screen(rng_.among(grips));
    return contains(canvas, grip) ? grip : spot_in(canvas);
}

/// An open menu or dialog gets most of the attention, or it would seldom be used.
Vec2 RandomInput::spot() {
    const ImVector<ImGuiPopupData>& popups = ImGui::GetCurrentContext()->OpenPopupStack;
    if (!popups.empty() && popups.back().Window != nullptr && !rng_.one_in(4)) {
        const ImRect area = popups.back().Window->Rect();
        return spot_in({{area.Min.x, area.Min.y}, {area.Max.x, area.Max.y}});
    }
    if (!app_.output.widgets.empty() && rng_.one_in(2)) {
        const Box place = rng_.among(app_.output.widgets).place;
        if (!is_empty(place)) return spot_in(place);
    }
    const Layout& layout = app_.output.layout;
    const Box pane =
        rng_.among(std::array{layout.top_bar, layout.tools, layout.tools, layout.results,
                              layout.results, layout.dock, layout.local_view, Box{}});
    return is_empty(pane) ? spot_on_canvas() : spot_in(pane);
}

/// Now and then it is left unfinished, so that other things happen in the middle of it.
void RandomInput::drag() {
    const Vec2 from = rng_.one_in(4) ? spot() : spot_on_canvas();
    const Button button = rng_.one_in(10) ? Button::right : Button::left;
    app_.gui.push(PointerMove{from, rng_.one_in(8) ? PointerKind::finger : PointerKind::mouse});
    app_.gui.push(ButtonChange{button, true});
    app_.gui.push(PointerMove{rng_.one_in(3) ? spot() : spot_in(grown({from, from}, 60))});
    if (!rng_.one_in(5)) app_.gui.push(ButtonChange{button, false});
}

void RandomInput::press_key() {
    const CommandInfo info = rng_.among(app_.program.session().commands().all());
    const bool ends_the_run = info.command == Command(FileCommand::quit);
    if (rng_.one_in(2) && !info.shortcuts.empty() && !ends_the_run)
        return app_.gui.push(rng_.among(info.shortcuts));
    const Key key = rng_.among(std::array{Key::left, Key::right, Key::up, Key::down, Key::enter,
                                          Key::escape, Key::tab, Key::del, Key::page_down});
    app_.gui.push(KeyPress{key, 0, {rng_.one_in(6), rng_.one_in(6)}});
}

void RandomInput::type_in_field() {
    app_.type(rng_.among(typed_texts));
    app_.gui.push(KeyPress{rng_.among(std::array{Key::enter, Key::enter, Key::tab, Key::escape})});
}

/// Mostly one that can be given here, and that stays in this view.
void RandomInput::give_command() {
    std::vector<Command> commands;
    const bool any = rng_.one_in(6);
    const CommandList all = app_.program.session().commands();
    for (const CommandInfo& info : all.all()) {
        const bool leaves = info.group == CommandGroup::file || info.group == CommandGroup::tab ||
                            info.command == Command(LessonCommand::start_first);
        if (any || (!leaves && info.enabled)) commands.push_back(info.command);
    }
    app_.program.apply(rng_.among(commands));
}

std::filesystem::path RandomInput::some_file() { return rng_.among(files_); }

void RandomInput::disturb() {
    switch (rng_.between(0, 12)) {
        case 0: app_.size = rng_.among(window_sizes); return;
        case 1: return app_.gui.push(FocusLoss{});
        case 2: return app_.gui.push(Modifiers{.shift = rng_.one_in(2), .alt = rng_.one_in(3)});
        case 3: return app_.gui.push(FileDrop{{some_file()}});
        case 4: return app_.gui.push(FileDrop{{some_file(), some_file()}});
        case 5: return app_.gui.push(FileChange{some_file()});
        case 6: return app_.gui.push(ClipboardText{app_.program.stored_link()});
        case 7: return app_.gui.push(ClipboardText{rng_.among(pasted_texts)});
        case 8: return app_.gui.push(PointerLeave{});
        case 9: return app_.program.offer(ArrangeCommand::select_all);
        case 10:
            return app_.program.offer(
                action::SetGrid{rng_.one_in(2) ? std::optional(0.25) : std::nullopt});
        case 11:
            for (const Action& step :
                 std::vector<Action>{action::SetCell{Side::a, {10, 10}},
                                     action::FitToFrames{static_cast<Frames>(rng_.between(0, 2))},
                                     action::Propose{rng_.among(all_hitboxes())}})
                app_.program.offer(step);
            return;
        default:
            return app_.program.offer(
                action::AddShape{static_cast<ShapeKind>(rng_.between(0, kind_ids.all.size() - 1))});
    }
}

void RandomInput::act() {
    if (ImGui::GetIO().WantTextInput && !rng_.one_in(4)) return type_in_field();
    if (app_.program.dialog() != Dialog::none && rng_.one_in(2))
        return app_.program.apply(static_cast<action::Answer>(rng_.between(0, 2)));
    const int roll = rng_.between(0, 99);
    if (roll < 30) return app_.click(spot());
    if (roll < 48) return drag();
    if (roll < 52) return app_.gui.push(PointerMove{spot()});
    if (roll < 55) {
        const Vec2 at = spot_on_canvas();
        app_.click(at);
        return app_.click(at);
    }
    if (roll < 61)
        return app_.gui.push(
            Scroll{{0, rng_.one_in(6) ? rng_.uniform(-400, 400) : rng_.uniform(-3, 3)}});
    if (roll < 77) return press_key();
    roll < 93 ? give_command() : disturb();
}

void RandomInput::answer_file_dialog() {
    App& program = app_.program;
    if (rng_.one_in(3)) return program.apply(action::Answer::cancel);
    if (program.dialog() == Dialog::open_file)
        return program.apply(action::OpenFiles{{some_file()}});
    program.apply(action::SaveTo{rng_.one_in(4) ? some_file() : folder_.path("saved")});
}

}  // namespace hitlab::fuzz
