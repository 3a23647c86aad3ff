#include "app/canvas/sprites/sprite_renderer.hpp"

#include <algorithm>

#include "app/explain/bit_strip.hpp"
#include "app/explain/mask_explanation.hpp"
#include "app/scene/gallery.hpp"

namespace hitlab {
namespace {

void mark_sprite(MarkSheet& sheet, const SpritePicture& input, Side side) {
    const SpriteEditor& editor = input.editor;
    const Sprite& sprite = editor.comparison().pair.sprites[side];
    const Box box = editor.comparison().box(side);
    const bool selected = side == editor.selected();
    if (input.display.shows(Layer::sprite_boxes))
        sheet.box(box, {role_of(side), selected ? 2.0 : 1.25, Dash::dashed});

    // A's name goes at its top left and B's at its top right, which are the sides seldom shared.
    const std::string name = letter_of(side) + "  " + excerpt(input.words(name_of(sprite)));
    const double inset = sheet.camera().pixels(sheet.measure(name, Face::bold).x / 2);
    const Box neighbour = editor.comparison().box(other(side));
    Vec2 anchor{side == Side::a ? box.min.x + inset : box.max.x - inset, box.max.y};
    const Box wanted{anchor - Vec2{inset, 0}, anchor + Vec2{inset, sheet.camera().pixels(20)}};
    if (side == Side::b && overlap(wanted, neighbour))
        anchor.y = std::max(anchor.y, neighbour.max.y);
    const bool below = side == Side::a && overlap(wanted, neighbour);
    if (below) anchor.y = box.min.y;
    sheet.label(anchor,
                {name, {role_of(side), Face::bold}, Priority::point, {0, below ? -1.0 : 1.0}, 4});

    const bool posed = sprite.pose != sprite_of("", sprite.image).pose;
    if (selected && (posed || editor.tool() == Tool::set_origin)) {
        const Vec2 origin = world_of(corner_of(sprite.at) + sprite.pose.origin);
        sheet.marker({origin, Symbol::square, 5, Role::paper, Role::ink});
        sheet.label(
            origin,
            {input.words(tr("origin")), {Role::ink, Face::small}, Priority::working, {0, -1}});
    }
}

/// The word at which the test stopped would give its answer away.
std::size_t shown_word(const SpritePicture& input) {
    return input.display.reveal == Reveal::shown ? MaskExplanation::word_of(input.step) : 0;
}

/// The overlap, the word under test, and lines down to its bits.
void mark_test(MarkSheet& sheet, const SpritePicture& input) {
    const Comparison& comparison = input.editor.comparison();
    if (!comparison.overlap) return;
    const PixelBox& overlap = *comparison.overlap;
    const Box box = world_box(comparison.corners.a, overlap);
    if (input.display.shows(Layer::sprite_boxes)) sheet.box(box, {Role::ink, 2});
    if (!input.shows_bits || (input.step == 0 && input.display.reveal == Reveal::shown)) return;

    const Box lit = word_box(comparison, shown_word(input));
    sheet.box(grown(lit, sheet.camera().pixels(2)),
              {Role::third, 2.5});  // Round the pixels, not on them.
    for (const double x : {lit.min.x, lit.max.x}) {
        sheet.line({x, box.min.y}, {x, std::min(box.min.y, sheet.camera().view().min.y)},
                   {Role::muted, 1, Dash::dotted});
    }
}

}  // namespace

Stamp SpriteRenderer::stamp_for(const Comparison& comparison, Side side, bool in_color) {
    const PosedSprite& pose = comparison.posed[side];
    Stamp stamp{pose.mask, world_of(comparison.corners[side]),
                side == Side::a ? Role::first_fill : Role::second_fill};
    if (!in_color) return stamp;
    if (colors_[side].mask != pose.mask) {
        colors_[side] = {pose.mask, std::make_shared<const Image>(
                                        posed_colors(comparison.pair.sprites[side], pose))};
    }
    stamp.colors = colors_[side].image;
    return stamp;
}

Picture SpriteRenderer::draw(const SpritePicture& input, MarkSheet sheet) {
    const SpriteEditor& editor = input.editor;

    const Comparison& comparison = editor.comparison();
    const bool in_color =
        input.display.shows(Layer::sprite_colors) || editor.tool() == Tool::pick_key;
    const bool hidden = input.display.reveal == Reveal::hidden;
    const bool paints = editor.tool() == Tool::paint || editor.tool() == Tool::erase;
    Drawing drawing{editor.camera()};
    for (const Side side : both_sides) {
        drawing.stamps.push_back(stamp_for(comparison, side, in_color));
        drawing.stamps.back().checkered = paints && side == editor.selected();
        if (hidden) drawing.stamps.back().role = role_of(side);  // Opaque, so that B covers A.
        mark_sprite(sheet, input, side);
    }
    if (comparison.common && !hidden)
        drawing.stamps.push_back(
            {comparison.common, world_of(comparison.corners.a), Role::inside, nullptr, true});
    mark_test(sheet, input);
    if (const std::optional<Pixel> probe = editor.probe()) {
        const Box pixel = world_box(*probe, {0, 0, 1, 1});
        sheet.box(grown(pixel, editor.camera().pixels(2)), {Role::ink, 2.5});
        sheet.label({center_of(pixel).x, pixel.max.y},
                    {input.words(tr("probe")), {Role::ink, Face::small}, Priority::point});
    }

    std::vector<Mark> strip;
    const Box strip_box{{0, editor.camera().size.y - bit_strip_height}, editor.camera().size};
    if (input.shows_bits) {
        strip =
            bit_strip(comparison, shown_word(input),
                      hidden || input.step == 0 ? Reveal::hidden : Reveal::shown, strip_box, sheet,
                      input.words,
                      input.display.omits(Omission::names) ? BitCaptions::none : BitCaptions::all,
                      hidden ? 1 : input.display.moment.value_or(Moment{}).t);
        sheet.reserve(strip_box);
    }
    std::vector<Mark> marks = std::move(sheet).finish();
    marks.insert(marks.end(), strip.begin(), strip.end());
    return {{.drawing = std::move(drawing)}, std::move(marks)};
}

}  // namespace hitlab
