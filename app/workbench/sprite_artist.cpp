#include "app/workbench/sprite_artist.hpp"

#include <algorithm>

#include "app/explain/bit_strip.hpp"
#include "app/sprites/gallery.hpp"

namespace hitlab {
namespace {

void mark_sprite(MarkSheet& sheet, const Workbench& workbench, Side side) {
    const SpriteEditor& editor = workbench.sprites();
    const Sprite& sprite = editor.comparison().pair.sprites[side];
    const Box box = editor.comparison().box(side);
    const bool selected = side == editor.selected();
    if (workbench.is_on(Layer::sprite_boxes))
        sheet.box(box, {role_of(side), selected ? 2.0 : 1.25, Dash::dashed});

    // A's name goes at its top left and B's at its top right, which are the sides seldom shared.
    const std::string name = letter_of(side) + "  " + excerpt(workbench.words()(name_of(sprite)));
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
        sheet.label(origin, {workbench.words()(tr("origin")),
                             {Role::ink, Face::small},
                             Priority::working,
                             {0, -1}});
    }
}

/// The word at which the test stopped would give its answer away.
std::size_t shown_word(const Workbench& workbench) {
    return workbench.reveal() == Reveal::shown ? workbench.sprites().word_index() : 0;
}

/// The overlap, the word under test, and lines down to its bits.
void mark_test(MarkSheet& sheet, const Workbench& workbench) {
    const Comparison& comparison = workbench.sprites().comparison();
    if (!comparison.overlap) return;
    const PixelBox& overlap = *comparison.overlap;
    const Box box = world_box(comparison.corners.a, overlap);
    if (workbench.is_on(Layer::sprite_boxes)) sheet.box(box, {Role::ink, 2});
    if (!workbench.shows_bits() ||
        (workbench.step_index() == 0 && workbench.reveal() == Reveal::shown))
        return;

    const Box lit = word_box(comparison, shown_word(workbench));
    sheet.box(grown(lit, sheet.camera().pixels(2)),
              {Role::third, 2.5});  // Round the pixels, not on them.
    for (const double x : {lit.min.x, lit.max.x}) {
        sheet.line({x, box.min.y}, {x, std::min(box.min.y, sheet.camera().view().min.y)},
                   {Role::muted, 1, Dash::dotted});
    }
}

Role role_in_swarm(Contact contact) {
    return contact == Contact::apart ? Role::idle : role_of(location_of(contact));
}

}  // namespace

Box bit_strip_box(const Workbench& workbench) {
    const Vec2 size = workbench.camera().size;
    const bool shown = workbench.shows_bits();
    return {{0, size.y - (shown ? bit_strip_height : 0)}, size};
}

Stamp SpriteArtist::stamp_for(const Comparison& comparison, Side side, bool in_color) {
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

Picture SpriteArtist::draw(const Workbench& workbench, MarkSheet sheet) {
    const SpriteEditor& editor = workbench.sprites();
    if (editor.tool() == Tool::pick_frame) return sheet_artist_.draw(editor, std::move(sheet));
    const Comparison& comparison = editor.comparison();
    const bool in_color = workbench.is_on(Layer::sprite_colors) || editor.tool() == Tool::pick_key;
    const bool hidden = workbench.reveal() == Reveal::hidden;
    Drawing drawing{editor.camera()};
    for (const Side side : both_sides) {
        drawing.stamps.push_back(stamp_for(comparison, side, in_color));
        if (hidden) drawing.stamps.back().role = role_of(side);  // Opaque, so that B covers A.
        mark_sprite(sheet, workbench, side);
    }
    if (comparison.common && !hidden)
        drawing.stamps.push_back(
            {comparison.common, world_of(comparison.corners.a), Role::inside, nullptr, true});
    mark_test(sheet, workbench);
    if (const std::optional<Pixel> probe = editor.probe()) {
        const Box pixel = world_box(*probe, {0, 0, 1, 1});
        sheet.box(grown(pixel, editor.camera().pixels(2)), {Role::ink, 2.5});
        sheet.label({center_of(pixel).x, pixel.max.y},
                    {workbench.words()(tr("probe")), {Role::ink, Face::small}, Priority::point});
    }

    std::vector<Mark> strip;
    if (workbench.shows_bits()) {
        strip = bit_strip(comparison, shown_word(workbench),
                          hidden || editor.step_index() == 0 ? Reveal::hidden : Reveal::shown,
                          bit_strip_box(workbench), sheet, workbench.words());
        sheet.reserve(bit_strip_box(workbench));
    }
    std::vector<Mark> marks = std::move(sheet).finish();
    marks.insert(marks.end(), strip.begin(), strip.end());
    return {{.drawing = std::move(drawing)}, std::move(marks)};
}

Picture swarm_picture(const Swarm& swarm, Reveal reveal, MarkSheet sheet) {
    const Contacts none;
    const Contacts& contacts = reveal == Reveal::shown ? swarm.contacts() : none;
    const Box view = swarm.camera().view();
    std::vector<Contact> worst(swarm.sprites().size(), Contact::apart);
    // While there is room, a ghost shows its two boxes and a hit gets a dot.
    constexpr std::size_t most_marked = 120;
    const double share_in_view = std::min(size_of(view).x / size_of(swarm.field()).x, 1.0);
    const bool marked = static_cast<double>(contacts.hits.size() + contacts.ghosts.size()) *
                            share_in_view * share_in_view <=
                        most_marked;
    for (const auto& [pairs, contact] :
         {std::pair(&contacts.ghosts, Contact::ghost), std::pair(&contacts.hits, Contact::hit)}) {
        for (const MaskPair pair : *pairs) {
            worst[pair.first] = worst[pair.second] = contact;
            if (!marked) continue;
            const Box a = swarm.box_of(pair.first);
            const Box b = swarm.box_of(pair.second);
            if (contact == Contact::ghost) {
                for (const Box& box : {a, b}) sheet.box(box, {role_in_swarm(contact), 1});
                continue;
            }
            const Vec2 middle = midpoint({std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
                                         {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)});
            sheet.marker({middle, symbol_of(location_of(contact)), 3.5, role_in_swarm(contact),
                          Role::paper});
        }
    }
    sheet.box(swarm.field(), {Role::rule, 1});
    if (const std::optional<MaskPair> pair = swarm.hovered(); pair && reveal == Reveal::shown) {
        sheet.box(swarm.box_of(pair->first), {Role::first, 2});
        sheet.box(swarm.box_of(pair->second), {Role::second, 2});
    }

    Drawing drawing{swarm.camera()};
    for (std::size_t i = 0; i < worst.size(); ++i) {
        const Box box = swarm.box_of(i);
        if (overlap(box, view))
            drawing.stamps.push_back(
                {swarm.mask_of(i), {box.min.x, box.max.y}, role_in_swarm(worst[i])});
    }
    return {{.drawing = std::move(drawing)}, std::move(sheet).finish()};
}

}  // namespace hitlab
