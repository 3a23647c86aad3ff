#include "app/explain/many/crowd.hpp"

#include <algorithm>
#include <cmath>

#include "app/base/numbers.hpp"
#include "app/base/rng.hpp"
#include "app/base/strings.hpp"
#include "app/scene/gallery.hpp"
#include "app/scene/limits.hpp"
#include "app/scene/posing.hpp"
#include "app/scene/scene_size.hpp"
#include "app/scene/sprite_pair.hpp"
#include "core/masks/turning.hpp"
#include "core/masks/words.hpp"
#include "core/pairs/solid.hpp"
#include "core/shapes/shape.hpp"
#include "hitlab/pose.hpp"

namespace hitlab {

namespace {

constexpr std::size_t sprite_headings = 24;
constexpr std::size_t forms_in_a_crowd = 16;
constexpr std::size_t max_moving_vertices = 5000;

ObjectForm form_of(const Shape& shape, Text name = {}) {
    return {.box = bounds(shape),
            .outline = outline_of(shape),
            .collider = Collider(shape),
            .name = std::move(name),
            .vertices = ring_vertex_count(shape)};
}

ObjectForm ball_form(double radius) {
    ObjectForm form = form_of({Circle{{}, radius}});
    form.radius = radius;
    return form;
}

/// The forms go from small to large.
ObjectForm nth_form(CrowdKind kind, std::size_t index) {
    const double size = 0.3 + 0.02 * static_cast<double>(index);
    if (kind == CrowdKind::pile) return ball_form(0.16 * size);
    if (kind == CrowdKind::column) return ball_form(0.5 * size);
    if (kind != CrowdKind::shapes || index % 4 == 0) return ball_form(size);
    const double angle = 37.0 * static_cast<double>(index);
    const auto turned = [&](double x, double y) {
        return rotated(Vec2{x, y} * size, rotation_of(angle));
    };
    if (index % 4 == 1) return form_of({RotatedRectangle{{}, Vec2{2.2, 1.3} * size, angle}});
    if (index % 4 == 2)
        return form_of({Triangle{{turned(1.5, 0), turned(-0.8, 1.1), turned(-0.8, -1.1)}}});
    return form_of({Capsule{{turned(-0.8, 0), turned(0.8, 0)}, 0.5 * size}});
}

double heading_of(std::size_t form) {
    return 360.0 * static_cast<double>(form % sprite_headings) / sprite_headings;
}

/// Ships and then bullets, at twice their size. Each is turned once and for all, as in a game.
std::vector<ObjectForm> sprite_forms() {
    std::vector<ObjectForm> forms;
    for (const BuiltIn kind : {BuiltIn::ship, BuiltIn::bullet}) {
        const std::shared_ptr<const Mask> small = posed(built_in(kind), {}).mask;
        const Mask large = mask_where(2 * small->width(), 2 * small->height(), [&](int x, int y) {
            return small->is_solid({x / 2, y / 2});
        });
        for (std::size_t i = 0; i < sprite_headings; ++i) {
            const auto mask = std::make_shared<const Mask>(rotated(large, heading_of(i), {}).mask);
            // Sprites that only touch share no pixel, so their boxes are kept from touching.
            const Box box = world_box({-(mask->width() / 2), -(mask->height() / 2)}, whole(*mask));
            forms.push_back({.box = {box.min + Vec2{0.25, 0.25}, box.max - Vec2{0.25, 0.25}},
                             .mask = mask,
                             .name = built_in(kind).name});
        }
    }
    return forms;
}

/// Where something that goes straight on to x would be, if it bounced between low and high.
double folded(double x, double low, double high) {
    if (high <= low) return (low + high) / 2;
    if (low <= x && x <= high) return x;
    return low + std::abs(std::remainder(x - low, 2 * (high - low)));
}

/// The field grows with the crowd, so each object has about as many neighbours at any count.
double half_side_of_field(CrowdKind kind, int count) {
    const double usual = 2 * std::round(4 * std::sqrt(std::max(count, 15) / 60.0));
    // Sixty balls of a pile fill just one of the usual cells.
    if (kind == CrowdKind::pile) return usual / 2;
    // A column grows only in height.
    return kind == CrowdKind::column ? std::max(usual, 2 * std::round(count / 15.0)) : usual;
}

double top_speed_in(CrowdKind kind) {
    if (kind == CrowdKind::pile) return 0.004;
    return kind == CrowdKind::column ? 0.008 : 0.02;
}

Vec2 random_velocity(SceneRng& rng, double speed) {
    const double degrees = rng.uniform(0, 360);
    return rotated({speed * rng.uniform(0.4, 1), 0}, rotation_of(degrees));
}

}  // namespace

Text name_of(CrowdKind kind) {
    switch (kind) {
        case CrowdKind::balls: return tr("Bouncing balls");
        case CrowdKind::shapes: return tr("Mixed shapes");
        case CrowdKind::giant: return tr("One giant");
        case CrowdKind::pile: return tr("A pile");
        case CrowdKind::column: return tr("A column");
        case CrowdKind::sprites: return tr("Ships and bullets");
        case CrowdKind::own: return tr("My scene");
    }
    return {};
}

Crowd::Crowd(CrowdKind kind, int count) : kind_(kind) {
    kind == CrowdKind::sprites ? add_sprites(count) : add_shapes(count);
}

void Crowd::add_shapes(int count) {
    const double half = half_side_of_field(kind_, count);
    pen_ = field_ = {{-half, -half}, {half, half}};
    if (kind_ == CrowdKind::pile) pen_ = {field_.max / 2, field_.max};
    if (kind_ == CrowdKind::column) pen_ = {{2.6, -half}, {3.4, half}};
    for (std::size_t i = 0; i < forms_in_a_crowd; ++i) forms_.push_back(nth_form(kind_, i));

    SceneRng rng(29);
    const double speed = top_speed_in(kind_);
    for (int i = 0; i < count; ++i) {
        const auto form = static_cast<std::size_t>(rng.bits() % forms_in_a_crowd);
        const Box range = range_of(forms_[form]);
        drifters_.push_back(
            {form,
             {rng.uniform(range.min.x, range.max.x), rng.uniform(range.min.y, range.max.y)},
             random_velocity(rng, speed)});
    }
    // The first is the one that is picked to start with, so it lies across four cells.
    drifters_[0].form = forms_in_a_crowd - 4;
    drifters_[0].start = clamped({5.8, -1.9}, range_of(form(0)));
    if (kind_ != CrowdKind::giant) return;
    forms_.push_back(ball_form(0.55 * half));
    drifters_[0].form = forms_in_a_crowd;
    drifters_[0].start = Vec2{0.15, -0.1} * half;
}

/// This field wraps round, and grows more slowly than the crowd, so that sprites can still be seen.
void Crowd::add_sprites(int count) {
    const Vec2 size =
        corner_of(pixel_at(Vec2{680, 600} * std::pow(std::max(count / 120.0, 1.0), 0.4)));
    pen_ = field_ = box_between({}, world_of(size));
    forms_ = sprite_forms();
    usual_cell_size_ = 64;
    SceneRng rng(1);
    const auto share = [&] { return rng.uniform(0, 1); };
    for (int i = 0; i < count; ++i) {
        const bool is_ship = i % 2 == 0;
        const std::size_t form = static_cast<std::size_t>(rng.bits() % sprite_headings) +
                                 (is_ship ? 0 : sprite_headings);
        const double speed = is_ship ? 0.15 + 0.35 * share() : 0.8 + share();
        drifters_.push_back({form, world_of(Vec2{share(), share()} * size),
                             world_of(rotated({0, -speed}, rotation_of(-heading_of(form))))});
    }
}

Crowd::Crowd(const ShapeList& shapes, const Box& field) : kind_(CrowdKind::own) {
    Box all;
    std::size_t vertices = 0;
    std::vector<double> sizes;
    for (const SceneShape& shape : shapes.all()) {
        if (is_empty(shape.bounds())) continue;
        if (forms_.size() == max_in_crowd) {
            ++left_out_;
            continue;
        }
        forms_.push_back(form_of(shape.shape(), excerpt(shape.name())));
        all = merged(all, shape.bounds());
        vertices += forms_.back().vertices;
        sizes.push_back(magnitude(size_of(shape.bounds())));
    }
    if (is_empty(all)) all = {{-1, -1}, {1, 1}};
    const double extent = magnitude(size_of(all)) > 0 ? magnitude(size_of(all)) : 1;
    pen_ = field_ = is_empty(field) ? grown(all, extent / 10) : merged(field, all);
    moves_ = vertices <= max_moving_vertices;

    std::ranges::sort(sizes);
    const double median = sizes.empty() ? 0 : sizes[sizes.size() / 2];
    usual_cell_size_ = round_step(std::max({median, extent / 1000, 1e-300}));
    SceneRng rng(29);
    for (std::size_t i = 0; i < forms_.size(); ++i)
        drifters_.push_back(
            {i,
             {},
             moves_ ? random_velocity(rng, std::min(usual_cell_size_ / 100, extent / 600))
                    : Vec2{}});
}

Text Crowd::name(ObjectId object) const {
    return kind_ == CrowdKind::own ? form(object).name : Text(object + 1);
}

Box Crowd::range_of(const ObjectForm& form) const {
    return form.mask ? pen_ : Box{pen_.min - form.box.min, pen_.max - form.box.max};
}

Vec2 Crowd::place(ObjectId object, Vec2 start, std::size_t frame) const {
    const Vec2 flown = start + drifters_[object].velocity * static_cast<double>(frame);
    if (kind_ == CrowdKind::sprites) {
        const Vec2 on_plane = world_of(flown);
        const Vec2 turns = on_plane / size_of(field_);
        return world_of(
            pixel_at(on_plane - Vec2{std::floor(turns.x), std::floor(turns.y)} * size_of(field_)));
    }
    // A dragged object may have left the pen, so it bounces off the sides of the field instead.
    const Box& box = form(object).box;
    const Box range = start == this->start(object)
                          ? range_of(form(object))
                          : Box{field_.min - box.min, field_.max - box.max};
    const Vec2 low = within_range(range.min);
    const Vec2 high = within_range(range.max);
    return within_range({folded(flown.x, low.x, high.x), folded(flown.y, low.y, high.y)});
}

Vec2 Crowd::start_for(ObjectId object, Vec2 place, std::size_t frame) const {
    Box box = form(object).box;
    if (form(object).mask) {
        // Aim at the middle of the pixel, since rounding could take its corner into the next one.
        place = Vec2{std::floor(place.x) + 0.5, std::ceil(place.y) - 0.5};
        box = {{-0.5, -0.5}, {0.5, 0.5}};
    }
    const Vec2 goal = within_range(clamped(place, {field_.min - box.min, field_.max - box.max}));
    return within_range(goal - drifters_[object].velocity * static_cast<double>(frame));
}

double Crowd::narrow_cost(ObjectPair pair) const {
    const ObjectForm& a = form(pair.a);
    const ObjectForm& b = form(pair.b);
    if (a.mask) return 100;
    const bool is_stretched =
        !a.collider->solids().stretched.empty() || !b.collider->solids().stretched.empty();
    // The polygons of a crowd that stands still are tested once, and the answers are kept.
    const std::size_t vertices = moves_ ? a.vertices + b.vertices : 0;
    // Two simple shapes take a thousand times as long if either is stretched.
    return (is_stretched ? 400'000 : 400) + 150 * static_cast<double>(vertices);
}

Pixel Crowd::offset(ObjectPair pair, Vec2 place_a, Vec2 place_b) const {
    const auto corner = [&](ObjectId object, Vec2 place) {
        return pixel_at(world_of(place + Vec2{form(object).box.min.x, form(object).box.max.y}));
    };
    const Pixel a = corner(pair.a, place_a);
    const Pixel b = corner(pair.b, place_b);
    return {b.x - a.x, b.y - a.y};
}

bool Crowd::collide(ObjectPair pair, Vec2 place_a, Vec2 place_b) const {
    const ObjectForm& a = form(pair.a);
    const ObjectForm& b = form(pair.b);
    if (a.mask) return hitlab::collide(*a.mask, *b.mask, offset(pair, place_a, place_b));
    if (place_a != Vec2{} || place_b != Vec2{})
        return relation(*a.collider, Pose{place_a}, *b.collider, Pose{place_b}) != Relation::apart;
    const auto [kept, is_new] = at_home_.try_emplace(pair);
    if (is_new) kept->second = relation(*a.collider, *b.collider) != Relation::apart;
    return kept->second;
}

}  // namespace hitlab
