// The four places, the first screen, and the Share dialog.
#include "tests/app/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"

using namespace hitlab;

namespace {

bool is_wholly_in_sight(const Widget& widget) { return widget.place == widget.whole; }

}  // namespace

TEST_CASE("each place opens on the view that was last used there") {
    Headless window;
    window.use("Many objects");
    window.use("Drone");
    window.use("Hitboxes");
    CHECK(window.program.view() == ViewId::fit);
    window.use("Explore");
    CHECK(window.program.view() == ViewId::drone);
    window.use("A point");
    window.use("Many objects");
    CHECK(window.program.view() == ViewId::drone);
}

TEST_CASE("going to a place leaves a lesson for the user's own scene") {
    Headless window;
    const Scene own = window.program.scene();
    window.use("New to this? Take the lesson →");
    REQUIRE(window.program.lesson_run());
    CHECK(window.widget("Learn").on);
    window.use("Explore");
    CHECK_FALSE(window.program.lesson_run());
    CHECK(window.program.scene() == own);
}

TEST_CASE("the first screen has few controls and its three layers are one click each") {
    Headless window({1366, 650}, App(Translator(GENERATE("en", "es"))));
    const Translator& words = window.program.words();
    CHECK(std::ranges::count_if(window.output.widgets, [](const Widget& widget) {
              return widget.is_control() &&
                     (widget.landmark == Landmark::tools || widget.landmark == Landmark::results);
          }) <= 23);
    for (const auto& [layer, name] :
         {std::pair(Layer::boxes, tr("Bounding boxes")), std::pair(Layer::ray, tr("Ray")),
          std::pair(Layer::field, tr("Distance field"))}) {
        const bool was_on = window.program.display().shows(layer);
        window.use(words(name));
        CHECK(window.program.display().shows(layer) != was_on);
    }
    window.use(words(tr("flag")), WidgetRole::option);
    CHECK(is_wholly_in_sight(window.widget(words(tr("flag")), WidgetRole::option)));
    CHECK(is_wholly_in_sight(window.widget("A x")));
}

TEST_CASE("on a phone each view opens on a tab that has its main controls") {
    Headless window({390, 844});
    for (const auto& [view, control] :
         {std::pair(ViewId::shapes, "Distance field"), std::pair(ViewId::pair, "Push B out"),
          std::pair(ViewId::masks, "Paint"), std::pair(ViewId::swarm, "One step"),
          std::pair(ViewId::drone, "Fly"), std::pair(ViewId::fit, "Box"),
          std::pair(ViewId::code, "Your function")}) {
        window.program.apply(view);
        for (int i = 0; i < 4; ++i) window.frame(0.001);
        CAPTURE(control);
        CHECK(is_wholly_in_sight(window.widget(control)));
        CHECK(window.widget("Redo").place.min.x == window.widget("Undo").place.max.x);
        window.use(view == ViewId::code ? "Marks" : "Tools");
    }
}

TEST_CASE("on a phone a coding step opens on its editor and says what to write") {
    Headless window({390, 844});
    window.program.apply(step_named("circle", "write"));
    window.settle();
    CHECK(size_of(window.widget("Your function").place).y > 200);
    CHECK_THAT(window.text(),
               mentions(window.program.lesson_run().value().step().prompt.in(Translator())));
}

TEST_CASE("the Share dialog says what a link holds and sends code only if that is ticked") {
    Headless window;
    const App& app = window.program;
    app.apply(step_named("circle", "write"));
    app.apply(action::SetEditorText{"// mine"});
    window.settle();
    for (const bool with_code : {true, false}) {
        window.use("Share");
        if (with_code) window.use("Include my code");
        CHECK_THAT(window.text(), mentions(with_code ? "with your code" : "without your code"));
        window.click(center_of(window.widget("Copy link").place));
        std::optional<std::string> link;
        for (int i = 0; i < 8; ++i) {
            window.frame(0.2);
            if (window.output.clipboard.copy) link = window.output.clipboard.copy;
        }
        CHECK(app.dialog() == Dialog::none);
        CHECK(parse_link(link.value(), Translator()).work.has_value() == with_code);
    }
}
