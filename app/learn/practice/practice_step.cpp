#include "app/learn/practice/practice_step.hpp"
#include <algorithm>
#include "app/base/rng.hpp"
#include "app/views/many/many_state.hpp"
#include "app/views/motion/motion_state.hpp"
#include "app/views/pair/pair_state.hpp"

namespace hitlab {

namespace {

const Animation& animation_called(std::string_view id) {
    return *std::ranges::find(all_animations(), id, &Animation::id);
}

ScreenState setup_for(const practice::Question& question) {
    ScreenState setup = plain_setup();
    setup.view = question.scene.sprites ? ViewId::masks : ViewId::shapes;
    setup.scene = question.scene;
    setup.display.formulas = true;
    setup.display.reveal = Reveal::hidden;
    if (question.topic == practice::Topic::distance) setup.display.layers.insert(Layer::field);
    if (question.hides_point) setup.display.omitted = {Omission::point_until_revealed};
    if (question.many) {
        setup.view = ViewId::many;
        setup.display.moment = {&animation_called(broad_method_ids[question.many->method])};
        static_cast<CrowdState&>(setup.edit<ManyState>()) = {.kind = CrowdKind::own,
                                                             .field = practice::question_field,
                                                             .choices = *question.many,
                                                             .playing = false};
        return setup;
    }
    if (question.topic == practice::Topic::hull) {
        setup.display.omitted = {Omission::point, Omission::panels, Omission::verdict};
        setup.display.moment = {&animation_called("hull")};
    }
    if (!question.named_points.empty())
        setup.display.omitted = {Omission::point, Omission::letters, Omission::panels,
                                 Omission::verdict};
    if (question.scene.shapes.size() < 2) {
        keep_in_view(setup, {question.scene.point, question.scene.point});
        return setup;
    }
    setup.view = ViewId::pair;
    setup.edit<PairState>().method = question.method;
    setup.edit<PairState>().direction = question.direction;
    if (!question.move) return setup;
    setup.view = ViewId::motion;
    setup.edit<MotionState>().choices.by = *question.move;
    const Box start = question.scene.shapes[1].bounds();
    keep_in_view(setup, {start.min + *question.move, start.max + *question.move});
    return setup;
}

}  // namespace

LessonStep practice_step(const PracticePlan& plan, std::size_t index) {
    const practice::Topic topic =
        plan.topic.value_or(practice::mixed_topics[index % practice::mixed_topics.size()]);
    const practice::Question question = question_for(topic, Rng(plan.seed).bits() + index);
    LessonStep step{.title = {.built_in = name_of(topic)},
                    .setup = setup_for(question),
                    .prompt = {.built_in = question.prompt},
                    .hint = {.built_in = question.hint}};
    for (const auto& [at, name] : question.named_points)
        step.marks.push_back({Annotation::Kind::dot, {at, at}, {.built_in = name}, Role::ink});
    if (const auto& arrow = question.answer_arrow)
        step.marks.push_back({.kind = Annotation::Kind::arrow,
                              .place = {{}, arrow->at},
                              .label = {.built_in = arrow->name},
                              .showing = Showing::revealed});
    Text& solution = step.explanation.built_in;
    for (const Text& sentence : question.solution)
        solution =
            solution.empty() ? sentence : tr("{0}{1}{2}", solution, std::string("\n"), sentence);
    Prediction prediction{.within = practice::margin,
                          .about = question.measure ? &measure_of(*question.measure) : nullptr};
    if (const auto* choices = std::get_if<practice::Choices>(&question.answer)) {
        for (const Text& option : choices->options)
            prediction.choices.push_back({{.built_in = option}, step.hint});
        prediction.fixed = static_cast<double>(choices->right);
    } else {
        prediction.fixed = std::get<practice::Number>(question.answer).value;
    }
    step.task = prediction;
    return step;
}

}  // namespace hitlab
