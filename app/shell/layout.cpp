#include "app/shell/layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hitlab {
namespace {

// Before scaling.
constexpr Vec2 least_desk{1024, 560};
constexpr Vec2 least_slide{700, 480};
constexpr double finger_size = 44;
/// At this height, the smallest letters of a slide are a 32nd of it.
constexpr double slide_height = 448;

/// Each takes a strip off one side of `box`.
Box cut_top(Box& box, double height) {
    const double edge = std::min(box.min.y + std::round(height), box.max.y);
    return {{box.min.x, std::exchange(box.min.y, edge)}, {box.max.x, edge}};
}

Box cut_bottom(Box& box, double height) {
    const double edge = std::max(box.max.y - std::round(height), box.min.y);
    return {{box.min.x, edge}, {box.max.x, std::exchange(box.max.y, edge)}};
}

Box cut_left(Box& box, double width) {
    const double edge = box.min.x + std::round(width);
    return {{std::exchange(box.min.x, edge), box.min.y}, {edge, box.max.y}};
}

Box cut_right(Box& box, double width) {
    const double edge = box.max.x - std::round(width);
    return {{edge, box.min.y}, {std::exchange(box.max.x, edge), box.max.y}};
}

/// A canvas that is very wide or very tall is cut the other way than was asked.
void split_canvas(Layout& layout, SecondCanvas where) {
    const Vec2 size = size_of(layout.canvas);
    layout.local_view = layout.canvas;
    if (size.x > (where == SecondCanvas::beside ? 0.95 : 1.7) * size.y) {
        layout.canvas.max.x = layout.local_view.min.x =
            std::round(layout.canvas.min.x + size.x * 0.54);
    } else {
        layout.canvas.max.y = layout.local_view.min.y =
            std::round(layout.canvas.min.y + size.y * 0.54);
    }
}

/// The marks stand over the picture, but with a listing open there is more room beside it.
void lay_out_editor(Layout& layout, const Arrangement& wanted, Box rest) {
    const double scale = layout.scale;
    if (wanted.dock == Dock::code)
        layout.dock =
            cut_bottom(rest, std::clamp(size_of(rest).y * 0.31, 150 * scale, 290 * scale));
    const bool has_column = wanted.dock == Dock::code && !wanted.in_lesson;
    layout.tools =
        cut_left(rest, std::min(size_of(rest).x * (has_column ? 0.4 : 0.47), 680 * scale));
    layout.results = has_column ? cut_right(rest, 328 * scale)
                                : cut_top(rest, std::min(size_of(rest).y * 0.45, 250 * scale));
    layout.canvas = rest;
}

void place_picture(Layout& layout, const Arrangement& wanted, Box room) {
    if (wanted.dock == Dock::microscope)
        layout.dock = cut_bottom(
            room, std::min(size_of(room).y * 0.7, size_of(room).x / 2 + 50 * layout.scale));
    layout.canvas = room;
}

void lay_out_desk(Layout& layout, const Arrangement& wanted) {
    const double scale = layout.scale;
    const double width = layout.window.x / scale;
    Box rest{{}, layout.window};
    layout.top_bar = cut_top(rest, 48 * scale);
    layout.status = cut_bottom(rest, 34 * scale);
    if (wanted.has_editor && !wanted.in_lesson) return lay_out_editor(layout, wanted, rest);
    const Box middle = rest;
    const Box left =
        cut_left(rest, scale * (wanted.in_lesson ? std::clamp(width * 0.265, 292.0, 400.0)
                                                 : std::clamp(width * 0.17, 224.0, 260.0)));
    (wanted.in_lesson ? layout.lesson : layout.tools) = wanted.has_canvas ? left : middle;
    if (wanted.has_editor) return lay_out_editor(layout, wanted, rest);
    if (wanted.omits_panels) return place_picture(layout, wanted, rest);
    // Lines of code are long, so they run on under the right-hand pane.
    if (wanted.dock == Dock::code)
        layout.dock =
            cut_bottom(rest, std::clamp(size_of(rest).y * 0.31, 150 * scale, 290 * scale));
    layout.results = cut_right(rest, std::clamp(width * 0.275, 328.0, 420.0) * scale);
    if (wanted.has_canvas && !wanted.in_lesson) layout.layers = cut_top(rest, 40 * scale);
    if (wanted.dock == Dock::microscope)
        layout.dock =
            cut_bottom(rest, std::min(size_of(rest).y * 0.6, size_of(rest).x / 2 + 50 * scale));
    layout.canvas = rest;
}

void lay_out_slide(Layout& layout, const Arrangement& wanted) {
    const double scale = layout.scale;
    Box rest{{}, layout.window};
    layout.tabs = cut_bottom(rest, 34 * scale);
    if (wanted.in_lesson) layout.headline = cut_top(rest, 64 * scale);
    if (wanted.choices_in_a_row) layout.choices = cut_bottom(rest, 42 * scale);
    SheetTab tab = wanted.sheet.tab;
    if (tab == SheetTab::code) {
        layout.dock = cut_bottom(rest, size_of(rest).y * 0.42);
        tab = wanted.in_lesson ? SheetTab::lesson : SheetTab::why;
    }
    const bool shows_editor = wanted.has_editor && tab == SheetTab::tools;
    pane_for(layout, tab) =
        cut_right(rest, shows_editor ? size_of(rest).x * 0.62
                                     : std::clamp(size_of(rest).x * 0.42, 0.0, 320 * scale));
    if (wanted.dock == Dock::microscope && tab == SheetTab::lesson) {
        // The close-up is the point of the slide, so the whole shape goes under the text.
        layout.dock = rest;
        layout.canvas = cut_bottom(layout.lesson, size_of(layout.lesson).y * 0.3);
        return;
    }
    place_picture(layout, wanted, rest);
}

void lay_out_phone(Layout& layout, const Arrangement& wanted) {
    const double scale = layout.scale;
    const double bar = (layout.control_size + 4) * scale;
    Box rest{{}, layout.window};
    const bool sideways = wanted.has_canvas &&
                          rest.max.x > 1.15 * (rest.max.y + wanted.keyboard_height) &&
                          rest.max.x >= 400 * scale;
    Box sheet;
    if (sideways) sheet = cut_right(rest, std::min(rest.max.x * 0.55, 390 * scale));
    const bool has_bars = wanted.keyboard_height == 0;  // The question needs their room.
    if (has_bars) layout.top_bar = cut_top(rest, bar);
    if (!wanted.has_canvas) {
        layout.canvas = layout.tools = rest;
        return;
    }
    if (!sideways) {
        const bool has_two_pictures = wanted.dock == Dock::microscope ||
                                      wanted.second_canvas == SecondCanvas::beside ||
                                      wanted.second_canvas == SecondCanvas::under;
        const bool is_writing = wanted.has_editor && !has_bars;
        double usual = has_two_pictures ? 0.5 : 0.55;
        if (wanted.has_editor && wanted.in_lesson && wanted.sheet.tab == SheetTab::tools)
            usual = 0.66;
        sheet =
            cut_bottom(rest, size_of(rest).y * (wanted.sheet.tall || is_writing ? 0.78 : usual));
    }
    if (has_bars) layout.tabs = cut_bottom(sheet, bar + 4 * scale);
    pane_for(layout, wanted.sheet.tab) = sheet;
    if (!wanted.in_lesson && !wanted.has_player && size_of(rest).y > 280 * scale &&
        wanted.dock != Dock::microscope)
        layout.status = cut_bottom(rest, 24 * scale);
    place_picture(layout, wanted, rest);
}

Layout form_for(Vec2 size, double density, const Arrangement& wanted) {
    const auto fits = [&](Vec2 least, double scale) {
        return size.x >= least.x * scale && size.y >= least.y * scale;
    };
    const double asked = density * wanted.text_size;
    if (wanted.projector && wanted.has_canvas && size.x > size.y && fits(least_slide, density)) {
        const double least = std::min(size.y / slide_height, size.x / 560);
        return {.form = Form::slide, .scale = std::max(least, std::min(asked, 1.25 * least))};
    }
    // A large window gets a little more.
    const double roomy = wanted.projector
                             ? std::max(std::min(size.x / least_desk.x, size.y / 610), asked)
                             : asked * 1.25;
    if ((wanted.projector || fits({1700, 950}, density)) && fits(least_desk - Vec2{1, 1}, roomy))
        return {.scale = roomy};
    if (fits(least_desk, std::max(asked, density))) return {.scale = asked};
    const double text_size = std::max(wanted.text_size, 1.0);
    return {.form = Form::phone,
            .scale = density * text_size,
            .control_size = std::max(std::ceil(finger_size / text_size), 30.0)};
}

}  // namespace

Layout layout_for(PixelSize window, double density, const Arrangement& arrangement) {
    const Vec2 size{1.0 * window.width, 1.0 * window.height};
    Layout layout = form_for(size + Vec2{0, arrangement.keyboard_height}, density, arrangement);
    layout.window = size;
    switch (layout.form) {
        case Form::desk: lay_out_desk(layout, arrangement); break;
        case Form::slide: lay_out_slide(layout, arrangement); break;
        case Form::phone: lay_out_phone(layout, arrangement); break;
    }
    if (arrangement.listing_lines > 0 && layout.form != Form::phone) {
        const double wanted =
            (24 + 19 * static_cast<double>(arrangement.listing_lines)) * layout.scale;
        layout.listing =
            cut_bottom(layout.canvas, std::min(wanted, size_of(layout.canvas).y * 0.72));
    }
    const double player_height =
        (layout.control_size + (layout.form == Form::desk ? 12 : 2)) * layout.scale;
    if (arrangement.has_player && layout.form != Form::slide &&
        size_of(layout.canvas).y > 3 * player_height)
        layout.player = cut_bottom(layout.canvas, player_height);
    const SecondCanvas second = arrangement.second_canvas;
    if (second != SecondCanvas::none &&
        (second != SecondCanvas::under_on_the_desk || layout.form == Form::desk))
        split_canvas(layout, second);
    return layout;
}

void make_room_for_player(Layout& slide, SheetTab tab) {
    slide.player = cut_bottom(pane_for(slide, tab), (slide.control_size + 4) * slide.scale);
}

Box& pane_for(Layout& layout, SheetTab tab) {
    switch (tab) {
        case SheetTab::lesson: return layout.lesson;
        case SheetTab::tools: return layout.tools;
        case SheetTab::code: return layout.dock;
        case SheetTab::why: break;
    }
    return layout.results;
}

}  // namespace hitlab
