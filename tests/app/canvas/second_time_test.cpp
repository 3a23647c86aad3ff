// What the editor does when something is done again, or by a finger.
#include "tests/app/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"

using namespace hitlab;

namespace {

App app_with(std::vector<SceneShape> shapes) {
    return App(Translator(), work_of({ShapeList(std::move(shapes)), {-50, -50}, mouse_epsilon}));
}

void click_at(const App& app, Pointer pointer) {
    app.apply(action::Press{pointer});
    app.apply(action::Release{});
}

}  // namespace

TEST_CASE("each shape that is added has the same size and leaves the camera alone") {
    const Headless window(GENERATE(PixelSize{1280, 720}, PixelSize{390, 844}));
    const App& app = window.program;
    const Camera camera = app.camera();
    for (int i = 0; i < 8; ++i) app.apply(action::AddShape{ShapeKind::circle});
    CHECK(app.camera() == camera);
    const std::span<const SceneShape> added = app.scene().shapes.all().subspan(1);
    for (const SceneShape& shape : added) {
        CHECK(std::get<Circle>(shape.shape().geometry).radius ==
              std::get<Circle>(added[0].shape().geometry).radius);
        CHECK(std::ranges::count(added, shape.shape(), &SceneShape::shape) == 1);
    }
}

TEST_CASE("a paste goes beside its original but a cut goes back in its place") {
    const App app;
    const Shape original = app.scene().shapes[0].shape();
    app.apply(action::Select{0, std::nullopt});
    app.apply(ArrangeCommand::cut);
    const std::string text = app.session().take_clipboard_request().copy.value();
    for (int i = 0; i < 3; ++i) app.apply(action::Paste{text});
    const ShapeList& shapes = app.scene().shapes;
    REQUIRE(shapes.size() == 3);
    CHECK(shapes[0].shape() == original);
    CHECK(shapes[0].bounds().min.x < shapes[1].bounds().min.x);
    CHECK(shapes[1].bounds().min.x < shapes[2].bounds().min.x);
    CHECK(shapes[1].name() != shapes[0].name());
}

TEST_CASE("a click with Shift near a small shape's corner adds that shape") {
    const App app = app_with({{"large", {Rectangle{{0, 0}, {40, 40}}}},
                              {"small", {Triangle{{{{50, 0}, {54, 0}, {52, 4}}}}}}});
    click_at(app, {{20, 20}});
    click_at(app, {.at = {50.1, 0.1}, .extends = true});
    CHECK(app.editor().selected() == Selection{{0, 1}});
}

TEST_CASE("a finger anywhere inside B moves it until it is selected") {
    const Headless window({390, 844});
    const App& app = window.program;
    app.apply(ViewId::pair);
    const Scene scene = app.document().scene();
    int touches = 0;
    for (int i = 0; i < 400; ++i) {
        const Vec2 at{3 + 0.15 * (i % 20), 2 + 0.175 * std::floor(i / 20.0)};
        if (locate(scene.shapes[1].shape(), at) != Location::inside) continue;
        ++touches;
        const Target target = pick(scene, {}, app.camera(), at, finger_reach,
                                   {.has_point = false, .second_shape = 1});
        REQUIRE(std::holds_alternative<Body>(target));
        CHECK(shape_of(target) == 1U);
    }
    CHECK(touches > 100);
    CHECK(std::holds_alternative<PlacedHandle>(
        pick(scene, {{1}}, app.camera(), {5, 5.2}, finger_reach, {.has_point = false})));
}

TEST_CASE("a context menu stays on the screen wherever it is opened") {
    Headless window(GENERATE(PixelSize{1280, 720}, PixelSize{1366, 650}, PixelSize{390, 844}));
    for (const Vec2 corner : {Vec2{0.5, 0.4}, {5, 0.2}, {0.5, 4.6}, {5, 4.8}}) {
        window.program.apply(action::Select{std::nullopt, std::nullopt});
        window.gui.push(PointerMove{window.on_screen(corner)});
        window.settle();
        window.gui.push(ButtonChange{Button::right, true});
        window.gui.push(ButtonChange{Button::right, false});
        window.settle();
        REQUIRE(window.output.has_popup);
        const ImGuiWindow& menu = *ImGui::GetCurrentContext()->OpenPopupStack.back().Window;
        CHECK(menu.Pos.y >= 0);
        CHECK(menu.Pos.y + menu.Size.y <= static_cast<float>(window.size.height));
        CHECK(menu.Pos.x + menu.Size.x <= static_cast<float>(window.size.width));
        window.gui.push(KeyPress{Key::escape});
        window.settle();
    }
}

TEST_CASE("a double click on the selected row of a long list renames that shape") {
    std::vector<SceneShape> shapes;
    shapes.reserve(30);
    for (int i = 0; i < 30; ++i)
        shapes.emplace_back("shape " + std::to_string(i), Shape{Circle{{3.0 * i, 0}, 1}});
    Headless window({1280, 720}, app_with(shapes));
    window.program.apply(action::Select{25, std::nullopt});
    for (int i = 0; i < 3; ++i) window.frame(0.02);
    const Vec2 row = center_of(window.widget("shape 25", WidgetRole::option).place);
    window.click(row);
    for (int i = 0; i < 6; ++i) window.frame(0.02);
    window.click(row);
    window.settle();
    CHECK(window.widget("New name").value == "shape 25");
}
