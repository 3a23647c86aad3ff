#include "app/io/files.hpp"
#include "app/io/link_text.hpp"
#include "app/session/link.hpp"
#include "app/shell/fingers.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"

using namespace hitlab;

namespace {

std::string link_copied_from(App& program) {
    program.apply(ShareCommand::copy_link);
    return program.session().take_clipboard_request().copy.value();
}

App after_following(const std::string& link) {
    App program;
    program.apply(action::OpenLink{link});
    return program;
}

std::string refusal_of_link(const std::string& link) {
    const App program = after_following(link);
    CHECK(program.document().origin().example == 0);
    CHECK(program.dialog() == Dialog::error);
    return english(program.documents().dialog_subject());
}

}  // namespace

TEST_CASE("a version 1 link opens whole") {
    const std::string link = read_file(HITLAB_SOURCE_DIR "/tests/fixtures/link_version_1.txt", 1);
    App program = after_following(link);
    REQUIRE(program.lesson_run());
    CHECK(program.lesson_run()->lesson().id == "three-answers");
    CHECK(program.lesson_run()->step().id == "wider");

    program.apply(LessonCommand::leave);
    CHECK(english(program.document().origin().title) == "Año 1");
    CHECK(shapes_in(program.scene()) == std::vector<Shape>{{Circle{{0, 0}, 5}}});
    CHECK(program.scene().point == Vec2{3, 0.1});
    CHECK(program.editor().selection() == 0);
    CHECK(program.display().layers == std::set{Layer::grid, Layer::field});
    CHECK(program.display().formulas);
    CHECK(program.analysis().lens() == Lens::steps);
    CHECK(program.analysis().step() == 1);
    CHECK(program.status().mistake() == find_mistake("box-only"));
    CHECK(program.workspace().state().part<ShapesState>().coarseness == 3);
    CHECK(length(program.camera().center - Vec2{1, 2}) < 1e-9);
    CHECK(program.is_unsaved());
}

TEST_CASE("a link gives back the very doubles, and the way that they were shown") {
    App sender;
    sender.apply(action::SetPoint{{0.1 + 0.2, 1.0 / 3}});
    sender.apply(Layer::field);
    sender.apply(WorkspaceCommand::zoom_in);
    sender.apply(WorkspaceCommand::toggle_answer);
    std::string link = "See https://example.org/" + link_copied_from(sender) + ").";
    link.insert(60, "\r\n");

    const App receiver = after_following(link);
    CHECK(shapes_in(receiver.scene()) == shapes_in(sender.scene()));
    CHECK(receiver.scene().point == sender.scene().point);
    CHECK(receiver.display().layers == sender.display().layers);
    CHECK(receiver.display().reveal == Reveal::hidden);
    CHECK(std::abs(receiver.camera().zoom / sender.camera().zoom - 1) < 1e-9);
    CHECK_FALSE(receiver.is_unsaved());
}

TEST_CASE("a link carries a teacher's own lesson, or a practice question") {
    App sender;
    sender.apply(action::OpenFiles{{HITLAB_SOURCE_DIR "/tests/fixtures/lesson_version_1.json"}});
    sender.apply(action::GoToLessonStep{2});
    const App student = after_following(link_copied_from(sender));
    CHECK(student.lesson_run().value().lesson().id == "fixture");
    CHECK(student.lesson_run().value().index() == 2);

    sender.apply(action::StartPractice{{practice::Topic::ray, ~std::uint64_t{0}}});
    sender.apply(action::GoToLessonStep{4});
    const App other = after_following(link_copied_from(sender));
    CHECK(shapes_in(other.scene()) == shapes_in(sender.scene()));
    CHECK(other.scene().point == sender.scene().point);
}

TEST_CASE("a link asks before it replaces unsaved work") {
    App program;
    const std::string link = link_copied_from(program);
    program.apply(action::AddShape{ShapeKind::circle});
    const Scene mine = program.scene();
    program.apply(action::OpenLink{link});
    CHECK(program.dialog() == Dialog::confirm_discard);
    program.apply(action::Answer::cancel);
    CHECK(program.scene() == mine);
}

TEST_CASE(
    "a lesson goes on after a link is cancelled, and a lost lesson spares the work behind it") {
    App program;
    const std::string link = link_copied_from(program);
    program.apply(action::AddShape{ShapeKind::circle});
    program.apply(LessonCommand::start_first);
    program.apply(action::OpenLink{link});
    program.apply(action::Answer::cancel);
    CHECK(program.lesson_run());
    const Link kept = parse_link(
        pack_link(
            R"({"lesson": {"id": "gone"}, "work": {"title": "mine", "scene": {"shapes": []}}})"),
        Translator());
    CHECK(english(kept.work.value().origin.title) == "mine");
}

TEST_CASE("a link has the drone fly over the scene if the sender's does") {
    App sender;
    sender.apply(ViewId::drone);
    CHECK(after_following(link_copied_from(sender)).drone().zones().source() ==
          ZoneSource::installation);
    sender.apply(action::FlyOver{sender.scene()});
    CHECK(after_following(link_copied_from(sender)).drone().zones().source() == ZoneSource::scene);
}

TEST_CASE("a damaged, oversized or newer link is refused by name") {
    App sender;
    const std::string link = link_copied_from(sender);
    const auto says = [](const std::string& text, std::string_view part) {
        return refusal_of_link(text).find(part) != std::string::npos;
    };
    for (std::size_t size = 0; size < link.size(); size += 37)
        CHECK(says(link.substr(0, size), "damaged"));
    CHECK(says(link + std::string(1 << 20, 'A'), "limit of 1 MiB"));
    CHECK(says(pack_link(std::string(17 << 20, ' ')), "limit of 16 MiB"));
    CHECK(says(pack_link(R"({"format": "hitlab-link", "version": 3})"), "version"));
    CHECK(says(pack_link(R"({"lesson": {"id": "circle", "step": "gone"}})"), "gone"));
}

TEST_CASE("a finger that sets off down a panel scrolls it, and presses nothing") {
    const Layout layout = layout_for({1280, 720}, 1);
    const Vec2 start = center_of(layout.tools);
    Fingers fingers;
    fingers.press(7, start, layout);
    CHECK(fingers.move(7, start + Vec2{1, 3}).empty());
    CHECK(std::get<Scroll>(fingers.move(7, start + Vec2{2, 40}).at(0)).amount.y > 0);
    for (const InputEvent& event : fingers.lift(7))
        CHECK_FALSE(std::holds_alternative<ButtonChange>(event));
}
