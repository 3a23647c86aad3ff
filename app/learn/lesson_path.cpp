#include "app/learn/lesson_path.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/learn/lesson_actions.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/learn/shelf/shelf_actions.hpp"
#include "app/learn/standing.hpp"
#include "app/learn/standing_text.hpp"
#include "app/render/figure/figure.hpp"
#include "app/widgets/picture_widget.hpp"
#include "app/widgets/widgets.hpp"

namespace hitlab {

namespace {

constexpr Vec2 cover_canvas{300, 170};

/// "Side trip · 7 steps", or how far the student has got.
Text state_of(const Lesson& lesson, const Standing& standing) {
    if (standing.is_begun())
        return standing.remaining().empty() ? tr("✓ {0}", standing_text(standing))
                                            : standing_text(standing);
    return lesson.is_side_trip ? tr("Side trip · {0} steps", lesson.steps.size())
                               : tr("{0} steps", lesson.steps.size());
}

void part_heading(Ui& ui, const Lesson& first, int number) {
    gap(ui, 8);
    const std::string title = ui.words(tr("{0} · {1}", number, first.part.in(ui.words)));
    const std::string summary = first.part_summary.in(ui.words);
    const double indent = ui.measure(title, Face::title).x + ui.px(10);
    const Vec2 corner = from_im(ImGui::GetCursorScreenPos());
    paragraph(ui, title, Role::ink, Face::title);
    if (indent + ui.measure(summary, Face::small).x > ui.room())
        return paragraph(ui, summary, Role::muted);
    ui.write_in(
        {corner + Vec2{indent, ui.px(4)}, corner + Vec2{ui.room(), ui.fonts.size(Face::title)}},
        summary, Face::small, Role::muted);
}

}  // namespace

Picture cover_of(const Lesson& lesson) {
    const auto named = std::ranges::find(lesson.steps, lesson.cover, &LessonStep::id);
    const LessonStep& step = named != lesson.steps.end() ? *named : lesson.steps.front();
    ScreenState setup = step.setup;
    const Translator words;
    setup.display.reveal = Reveal::shown;
    setup.display.layers.erase(Layer::bits);
    const Situation situation = situation_of(setup);
    // With no labels, it needs less room round the shapes.
    const Camera fitted = picture_of(setup, cover_canvas, words).backdrop.drawing.camera;
    *parts_of(setup, setup.view).framing =
        Framing{fitted.center, fitted.size / (1.2 * fitted.zoom)};
    Picture picture = picture_of(setup, cover_canvas, words, [&](MarkSheet& sheet) {
        for (const Annotation& mark : step.marks) {
            if (mark.showing != Showing::asked) mark_annotation(sheet, mark, situation, words);
        }
    });
    std::erase_if(picture.marks, [](const Mark& mark) {
        const auto* label = std::get_if<Label>(&mark);
        return label != nullptr &&
               label->lettering.role != Role::on_strong;  // That is a crossing's number.
    });
    return picture;
}

void path_heading(Ui& ui, const StudyRecord& record) {
    const Vec2 corner = from_im(ImGui::GetCursorScreenPos());
    const double right = corner.x + ui.room();
    gap(ui, 0);
    paragraph(ui, ui.words(tr("Collision detection, from a point to a whole game")), Role::ink,
              Face::title);
    const SharedLesson next = next_on_path(record);
    const auto done = std::ranges::count_if(built_in_lessons(), [&](const SharedLesson& lesson) {
        return standing_in(record, *lesson).remaining().empty();
    });
    if (next) {
        const bool is_new =
            next == built_in_lessons().front() && !standing_in(record, *next).is_begun();
        const std::string title = next->title.in(ui.words);
        if (button(ui, is_new ? tr("Start: {0} →", title) : tr("Continue: {0} →", title),
                   Look::strong))
            ui.send(action::StartLesson{next});
    }
    const double buttons =
        button_size(ui, tr("Practise")).x + ui.px(6) + button_size(ui, tr("For teachers")).x;
    const std::string count = done > 0 ? ui.words(tr("Lessons done: {0}", done)) : "";
    if (next && ui.form == Form::desk) {
        ImGui::SameLine();
        const Box line =
            place({right - buttons - ui.px(6) - ImGui::GetCursorScreenPos().x, ui.control()});
        ui.write_in(line, count, Face::text, Role::muted);
        ui.record_text(count, line);
        ImGui::SameLine();
    } else if (done > 0) {
        paragraph(ui, count, Role::muted);
    }
    if (button(ui, tr("Practise"))) ui.send(LessonsPage::practice);
    flow(ui, tr("For teachers"));
    if (button(ui, tr("For teachers"))) ui.send(LessonsPage::shelf);
}

void LessonPath::show_cover(const Ui& ui, const Lesson& lesson, const Box& box) {
    if (!ui.texture_of || !ImGui::IsItemVisible()) return;
    Cover& cover = covers_[lesson.id];
    const double width = size_of(box).x;
    if ((cover.width != width || cover.theme != ui.theme) && !std::exchange(is_busy_, true))
        cover = {std::make_shared<const Image>(
                     figure_image(cover_of(lesson), {ui.theme, width / cover_canvas.x})),
                 width, ui.theme};
    if (cover.image) show_image(ui, cover.image, box);
}

/// The tiles of one row are all as tall as the tallest.
void LessonPath::tile_row(Ui& ui, std::span<const SharedLesson> lessons, const StudyRecord& record,
                          double width) {
    const double text_width = width - ui.px(20);
    const double picture_height = std::round((width - 2) * cover_canvas.y / cover_canvas.x);
    const auto title_height = [&](const Lesson& lesson) {
        return ui.measure(lesson.title.in(ui.words), Face::bold, text_width).y;
    };
    std::vector<Standing> standings;
    double text_height = 0;
    for (const SharedLesson& lesson : lessons) {
        const Text state = state_of(*lesson, standings.emplace_back(standing_in(record, *lesson)));
        text_height =
            std::max(text_height, title_height(*lesson) +
                                      ui.measure(ui.words(state), Face::small, text_width).y);
    }
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        const Lesson& lesson = *lessons[i];
        const std::string state = ui.words(state_of(lesson, standings[i]));
        const std::string summary = lesson.summary.in(ui.words);
        if (i > 0) ImGui::SameLine();
        const Spot tile = spot(
            ui,
            {.name = lesson.title.in(ui.words), .value = ui.words(tr("{0} {1}", summary, state))},
            {width, picture_height + text_height + ui.px(18)});
        if (tile.clicked) ui.send(action::StartLesson{lessons[i]});
        if (!lesson.is_side_trip || tile.hovered)
            ui.fill(tile.box, tile.hovered ? Role::hover : Role::card, 8);
        show_cover(ui, lesson,
                   {tile.box.min + Vec2{1, 1}, tile.box.min + Vec2{width - 1, picture_height + 1}});
        const bool is_next = lessons[i] == next_;
        ui.outline(tile.box, is_next ? Role::inside : Role::rule, 8);
        if (is_next) ui.outline(grown(tile.box, -ui.px(1)), Role::inside, 7);
        const Vec2 text = tile.box.min + Vec2{ui.px(10), picture_height + ui.px(8)};
        ui.write(text, lesson.title.in(ui.words), Face::bold, Role::ink, text_width);
        ui.write(text + Vec2{0, title_height(lesson) + ui.px(2)}, state, Face::small,
                 standings[i].is_begun() ? Role::inside : Role::muted, text_width);
        tooltip(ui, summary);
    }
}

void LessonPath::draw(Ui& ui, const StudyRecord& record) {
    is_busy_ = false;
    next_ = next_on_path(record);
    const double spacing = ui.px(ui.form == Form::phone ? 8 : 14);
    const double columns = std::clamp(std::floor(ui.room() / ui.px(170)), 1.0, 5.0);
    const double width = std::floor((ui.room() + spacing) / columns - spacing);
    std::vector<SharedLesson> row;
    const auto end_row = [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im({spacing, spacing}));
        tile_row(ui, std::exchange(row, {}), record, width);
        ImGui::PopStyleVar();
    };
    int parts = 0;
    for (const SharedLesson& lesson : built_in_lessons()) {
        if (lesson->presenting) continue;
        if (!lesson->part.empty() || row.size() == static_cast<std::size_t>(columns)) end_row();
        if (!lesson->part.empty()) part_heading(ui, *lesson, ++parts);
        row.push_back(lesson);
    }
    end_row();
}

}  // namespace hitlab
