// Reading lesson files, and refusing faulty ones.
#include "app/io/base64.hpp"
#include "app/io/png.hpp"
#include "app/learn/class_sheet.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/app.hpp"

using namespace hitlab;

namespace {

SharedLesson first_format() { return load_if_lesson(fixtures + "lesson_version_1.json"); }

std::string refusal_of(const std::string& step) {
    try {
        parse_lesson(
            {"mine.json",
             R"({"title": "T", "scenes": {"disc": {"shapes": [{"kind": "circle", "center": [0, 0], "radius": 1}]}},
            "steps": [{"title": "A", "text": "a", "scene": "disc"},
            {"title": "B", "text": "b", )" +
                 step + "}]}"});
    } catch (const FileError& error) {
        return english(error.message());
    }
    return "";
}

}  // namespace

TEST_CASE("version 1 of a lesson file opens whole and so does the one in the manual") {
    const Lesson lesson = *first_format();
    REQUIRE(lesson.steps.size() == 8);
    const ScreenState& first = lesson.steps[0].setup;
    CHECK((first.scene.epsilon == 0.1 && first.scene.rule == BorderRule::open &&
           first.display.selection == 0 && first.display.formulas));
    CHECK(first.display.layers == std::set{Layer::grid, Layer::boxes, Layer::field});
    CHECK(lesson.steps[1].setup.scene.epsilon == mouse_epsilon);
    CHECK(lesson.steps[2].setup.part<ShapesState>().analysis.mistake == Mistake::box_only);
    CHECK((lesson.steps[3].setup.part<ShapesState>().analysis.lens == Lens::steps &&
           lesson.steps[3].setup.display.reveal == Reveal::shown));
    CHECK(lesson.steps[4].setup.part<ShapesState>().coarseness == 3);
    CHECK(compare(sprites_of(lesson.steps[5].setup.scene)).offset() == Pixel{1, -2});
    CHECK(situation_of(lesson.steps[6].setup).explanation->measure(MeasureId::precise_tests) == 50);
    CHECK(lesson.steps[7].title.by_language ==
          find_built_in_lesson("circle")->steps[0].title.by_language);

    const std::string manual = contents_of(HITLAB_SOURCE_DIR "/docs/lesson-files.md");
    const std::size_t start = manual.find("{\n");
    CHECK(parse_lesson({"manual", manual.substr(start, manual.find("```", start) - start)})
              .steps.size() == 2);
    CHECK(load_if_lesson(fixture_path) == nullptr);
}

TEST_CASE("a faulty lesson is refused with its file and step and field") {
    CHECK(refusal_of(R"("hint": "h")").empty());
    CHECK_THAT(refusal_of(R"("hnit": "h")"),
               mentions("mine.json: step 2: line 3") && mentions("hint"));
    CHECK_THAT(refusal_of(R"("scene": "disk")"), mentions("steps[1].scene") && mentions("disc"));
    CHECK_THAT(refusal_of(R"("ask": {"prompt": "?", "measure": "crossings"})"),
               mentions("steps[1].ask.measure") && mentions("has no value"));
    CHECK_THAT(refusal_of(R"("ask": {"prompt": "?", "measure": "dx", "among": [1, 2]})"),
               mentions("none of these is the answer, 0"));
    CHECK_THAT(refusal_of(R"("ask": {"prompt": "?", "choices": [{"text": "a"}, {"text": "b"}]})"),
               mentions("exactly one"));
    CHECK_THAT(refusal_of(R"("hint": "{distanse}")"), mentions("distance"));
    CHECK_THAT(refusal_of(R"("goal": {"prompt": "!", "location": "inside"}, "solution": {})"),
               mentions("already met"));
    CHECK_THAT(
        refusal_of(
            R"("goal": {"prompt": "!", "location": "border"}, "solution": {"point": [3, 0]})"),
        mentions("“location” is outside"));
    CHECK_THAT(refusal_of(R"("goal": {"prompt": "!", "location": "border"})"),
               mentions("solution"));
    CHECK_THAT(refusal_of(R"("sprites": {"a": ["#.", "#"], "b": "ship"})"),
               mentions("steps[1].sprites.a[1]"));
    CHECK_THAT(refusal_of(R"("scene": {"shapes": []}, "select": "a")"), mentions("there are none"));
}

TEST_CASE("a lesson's limits are on the sum of its steps") {
    const auto refusal = [](const std::string& setup, int steps) -> std::string {
        const std::string step = R"({"title": "a", "text": "b", )" + setup + "}";
        std::string text = R"({"title": "a", "steps": [)" + step;
        for (int i = 1; i < steps; ++i) text += "," + step;
        try {
            parse_lesson({"mine.json", text + "]}"});
        } catch (const FileError& error) {
            return english(error.message());
        }
        return "";
    };
    const std::string zones = R"("view": "drone", "drone": {"zones": 100000})";
    CHECK(refusal(zones, 10).empty());
    CHECK_THAT(refusal(zones, 11), mentions("step 11") && mentions("limit of 1000000 shapes"));
}

TEST_CASE("the printable sheet has the timings and the library's answers and keeps text as text") {
    const std::string sheet = class_sheet_html(*first_format(), Translator());
    CHECK_THAT(sheet, mentions("0–5 min") && mentions(">inside<") && mentions(">−0.7574<") &&
                          mentions("P = (4.5, 4.5)"));
    CHECK_THAT(sheet, mentions("A &lt;b&gt;test") && !mentions("<b>"));
    CHECK_THAT(class_sheet_html(*find_built_in_lesson("class"), Translator("es")),
               mentions("47–50 min") && mentions("la respuesta") && !mentions("{P}"));
}

TEST_CASE("the sprites of a step's own scene count toward the limit, though its view hides them") {
    Image image;
    image.reset({4096, 4096});
    const std::string sprite = R"({"png": ")" + to_base64(encode_png(image)) + "\"}";
    const std::string step =
        R"({"title": "a", "text": "t", "scene": {"shapes": [], "masks": {"a": )" + sprite +
        R"(, "b": )" + sprite + "}}}";
    try {
        parse_lesson({"large.json",
                      R"({"title": "Large", "steps": [)" + step + "," + step + "," + step + "]}"});
        FAIL("the lesson was read");
    } catch (const FileError& error) {
        CHECK_THAT(Translator()(error.message()), mentions("limit of 100000000 pixels"));
    }
}
