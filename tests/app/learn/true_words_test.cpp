// Whatever is dragged, and whenever, a lesson says nothing false.
#include "app/base/numbers.hpp"
#include "app/base/rng.hpp"
#include "app/learn/response.hpp"
#include "tests/app/helpers.hpp"
#include "tests/support/headless.hpp"

using namespace hitlab;

namespace {

/// Moves P or B, and half the time a shape too.
void disturb_picture(const App& app, Rng& rng) {
    const Vec2 shift{rng.uniform(0.3, 3), rng.uniform(-3, -0.3)};
    const Scene scene = app.document().scene();
    if (app.view() == ViewId::masks)
        return app.apply(
            action::SetOffset{corner_of(compare(sprites_of(scene)).offset()) + rng.point(1, 5)});
    if (app.view() == ViewId::drone) return app.apply(action::StepDrone{rng.between(1, 30)});
    if (app.view() == ViewId::many)
        return app.apply(action::ShowFrame{app.many().query().choices.frame + 200});
    if (app.view() == ViewId::swarm || scene.shapes.size() == 0) return;
    app.apply(action::SetPoint{scene.point + shift});
    const std::size_t last = scene.shapes.size() - 1;
    if (app.view() == ViewId::pair)
        app.apply(
            action::Replace{last, translated(scene.shapes[last].shape(), shift), Edit::move_shape});
    if (rng.one_in(2))
        app.apply(
            action::Replace{0, translated(scene.shapes[0].shape(), shift / 3), Edit::move_shape});
}

/// The outcome and its sentences, as one text.
std::string response_of(const App& app) {
    const LessonRun& run = app.lesson_run().value();
    const Response response = response_to(run.step(), run.feedback().value(),
                                          app.session().lessons().picture(), Translator());
    return response.outcome + "\n" + joined(response.sentences, "\n");
}

/// What the library finds, worked out afresh from the state and not by the view.
Situation found_afresh(const App& app) { return situation_of(app.workspace().state()); }

void check_revealed(const App& app, const LessonStep& step, const std::string& undisturbed) {
    const Situation found = found_afresh(app);
    if (const auto* goal = std::get_if<Goal>(&step.task)) CHECK(is_met(*goal, found));
    if (const auto* prediction = std::get_if<Prediction>(&step.task))
        CHECK_THAT(response_of(app), mentions(answer_text(*prediction, found, Translator())));
    CHECK_THAT(response_of(app), mentions(filled(step.explanation, found, Translator())));
    if (step.is_live) return;
    CHECK(response_of(app) == undisturbed);
    if (std::holds_alternative<Prediction>(step.task))
        CHECK(have_same_measures(found, situation_of(step.setup)));
}

void check_dragged_on(const App& app, const LessonStep& step) {
    const Situation found = found_afresh(app);
    const auto* prediction = std::get_if<Prediction>(&step.task);
    const std::string explanation = filled(step.explanation, found, Translator());
    if (prediction == nullptr) {
        if (!is_met(std::get<Goal>(step.task), found))
            CHECK_THAT(response_of(app), mentions("the goal is not met") && !mentions(explanation));
        return;
    }
    if (prediction->measure != nullptr && right_answer(*prediction, found))
        CHECK_THAT(response_of(app),
                   mentions(": " + answer_text(*prediction, found, Translator())));
    if (!step.is_live && !have_same_measures(found, situation_of(step.setup)))
        CHECK_THAT(response_of(app), !mentions(explanation));
}

/// Checks one of the library's sentences on a wrong answer against what it claims.
void check_reason(const std::string& reason, const LessonStep& step, double given) {
    const Scene& scene = step.setup.scene;
    const auto says = [&](const char* words) { return reason.find(words) != std::string::npos; };
    const double right = std::get<Prediction>(step.task).fixed;
    if (says("outline")) {
        const Shape& shape = scene.shapes[0].shape();
        const Location location = locate(shape, scene.point);
        const std::string away = short_text(std::abs(nearest(shape, scene.point)->signed_distance));
        if (says("To get in")) CHECK(location == Location::outside);
        if (says("To get out")) CHECK(location == Location::inside);
        if (says("more than the tolerance")) CHECK(location != Location::border);
        if (says("how near P is")) CHECK(location == Location::border);
        if (says(" away")) CHECK_THAT(reason, mentions(" " + away + " away"));
    }
    if (says("It is more than") || says("has not hit yet")) CHECK(right > given);
    if (says("It is less than") || says("would have hit")) CHECK(right < given);
    if (says("the sign is not")) CHECK(given == Approx(-right).epsilon(0.011));
    if (says("To overlap,") || says("To touch,") || says("To be apart,")) {
        const Relation found = relation(scene.shapes[0].shape(), scene.shapes[1].shape());
        CHECK(says("To overlap,") == (given == 0));
        CHECK(found != std::array{Relation::overlapping, Relation::touching, Relation::apart}.at(
                           static_cast<std::size_t>(given)));
    }
}

}  // namespace

TEST_CASE("after anything is dragged, every step's answer and explanation fit the picture") {
    Rng rng(22);
    for (const SharedLesson& lesson : built_in_lessons()) {
        for (std::size_t index = 0; index < lesson->steps.size(); ++index) {
            const LessonStep& step = lesson->steps[index];
            if (!step.has_task() || step.sets_code()) continue;
            CAPTURE(lesson->id, step.id);
            const App app;
            app.apply(PreferenceCommand::toggle_projector);
            app.apply(action::StartLesson{lesson, index});
            app.apply(LessonCommand::next);
            const std::string undisturbed = response_of(app);
            for (int round = 0; round < 3; ++round) {
                app.apply(LessonCommand::reset);
                disturb_picture(app, rng);
                if (!app.lesson_run().value().is_open()) continue;  // That met the goal.
                app.apply(LessonCommand::next);
                check_revealed(app, step, undisturbed);
                disturb_picture(app, rng);
                check_dragged_on(app, step);
            }
        }
    }
}

TEST_CASE("a slide puts its picture back for the answer, and follows it afterwards") {
    Headless window({1024, 768});
    const App& app = window.program;
    app.apply(action::StartLesson{find_built_in_lesson("class"), 3});
    app.apply(action::SetPoint{{5, 3}});
    window.settle();
    CHECK_THAT(window.text(), mentions("P at (3, 2)") && mentions("the picture as it was"));
    app.apply(LessonCommand::next);
    window.settle();
    CHECK(app.scene().point == Vec2{3, 2});
    CHECK_THAT(window.text(), mentions("3² + 2² = 13") && mentions("has gone back"));
    app.apply(action::SetPoint{{5, 3}});
    window.settle();
    CHECK_THAT(window.text(), mentions("As the picture is now: 34") && !mentions("3² + 2²") &&
                                  !mentions("P is inside"));
    window.use("Put the picture back");
    CHECK_THAT(window.text(), mentions("3² + 2² = 13"));
}

TEST_CASE("a teacher's question goes back to its picture unless it is live") {
    const bool is_live = GENERATE(false, true);
    const std::string file = R"({"title": "T", "steps": [{"title": "a", "text": "P is at {P}.",
        "scene": {"shapes": [{"kind": "circle", "center": [0, 0], "radius": 5}]}, "point": [3, 3],
        "ask": {"prompt": "Where?", "measure": "location"}, "explanation": "{squared-distance}.",
        "live": )" + std::string(is_live ? "true" : "false") +
                             "}]}";
    const App app;
    app.apply(action::StartLesson{std::make_shared<const Lesson>(parse_lesson({"t.json", file}))});
    app.apply(action::SetPoint{{6, 0}});
    app.apply(action::GiveAnswer{is_live ? 2.0 : 0.0});
    CHECK(response_of(app) == (is_live ? "✓ Right: outside\n36." : "✓ Right: inside\n18."));

    // Even live words may describe the shapes.
    app.apply(LessonCommand::reset);
    app.apply(action::Replace{0, {Circle{{0, 0}, 1}}, Edit::reshape});
    app.apply(action::GiveAnswer{0});
    CHECK(response_of(app) == "✓ Right: inside\n18.");
}

TEST_CASE("an answer in practice brings back the picture that it is about") {
    const App app;
    app.apply(action::StartPractice{{practice::Topic::distance, 3}});
    const Vec2 given = app.scene().point;
    app.apply(action::SetPoint{{100, 100}});
    app.apply(action::GiveAnswer{0});
    CHECK(app.scene().point == given);
}

TEST_CASE("the reason for every wrong answer of 200 practice sets is true") {
    int reasons = 0;
    for (std::uint64_t set = 0; set < 200; ++set) {
        for (const practice::Topic topic : practice::all_topics()) {
            const LessonStep step = practice_step({topic, set}, 3);
            const auto& prediction = std::get<Prediction>(step.task);
            const Situation situation = situation_of(step.setup);
            const double right = prediction.fixed;
            std::vector<double> answers{right + 0.1, right - 0.1, -right, right + 3, 0};
            if (!prediction.choices.empty()) answers.clear();
            for (const Option& option : options_of(prediction, situation))
                answers.push_back(option.value);
            CAPTURE(set, english(step.prompt.built_in));
            if (prediction.about != nullptr)
                CHECK(prediction.about->read(situation).value() == Approx(right).margin(1e-9));
            for (const double given : answers) {
                if (accepts(prediction, situation, given)) continue;
                const std::string reason =
                    rebuttal_of(prediction, situation, given).why.in(Translator());
                CAPTURE(given, reason);
                check_reason(reason, step, given);
                reasons += static_cast<int>(!reason.empty());
            }
        }
    }
    CHECK(reasons > 6000);
}

TEST_CASE("the signed distance and the banner in Steps are about the selected shape") {
    Headless window(
        {1280, 720},
        App(Translator(), work_of(scene_of({{Circle{{0, 0}, 2}}, {Circle{{7, 0}, 1}}}, {0, 0}))));
    const App& app = window.program;
    app.apply(action::Select{1});
    CHECK(app.workspace().view().explanation()->measure(MeasureId::distance) == 6);
    app.apply(Lens::steps);
    window.settle();
    CHECK(window.widget("Outside", WidgetRole::status).value == "For “b” alone.");
}

TEST_CASE("code that has been broken again is not praised") {
    const App app;
    app.apply(step_named("circle", "write"));
    for (const auto& [source, said] :
         {std::pair(starter_source(CodeTask::circle, {Starter::Kind::listing}, Translator()),
                    "You did it"),
          std::pair(std::string("function f(p, c, r) { return true; }"), "does not pass")}) {
        app.apply(action::SetEditorText{source});
        app.apply(action::Tick{1});
        CHECK_THAT(response_of(app), mentions(said));
    }
    CHECK_THAT(response_of(app), !mentions("You did it"));
}
