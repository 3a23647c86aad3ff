#include "app/sprites/swarm.hpp"

#include <random>

#include "app/model/vocabulary.hpp"
#include "app/sprites/gallery.hpp"

namespace hitlab {
namespace {

constexpr std::size_t headings = 24;
constexpr std::array kinds{BuiltIn::ship, BuiltIn::bullet};

double heading_of(std::size_t look) {
    return 360.0 * static_cast<double>(look % headings) / headings;
}

/// Each kind at twice its size, turned to each heading once and for all, as a game would.
std::vector<std::shared_ptr<const Mask>> all_looks() {
    std::vector<std::shared_ptr<const Mask>> masks;
    for (const BuiltIn kind : kinds) {
        const std::shared_ptr<const Mask> small = posed(built_in(kind), {}).mask;
        const Mask large = mask_where(2 * small->width(), 2 * small->height(), [&](int x, int y) {
            return small->is_solid({x / 2, y / 2});
        });
        for (std::size_t look = 0; look < headings; ++look) {
            masks.push_back(
                std::make_shared<const Mask>(rotated(large, heading_of(look), {}).mask));
        }
    }
    return masks;
}

/// One frame's figure would flicker.
void blend(Timing& shown, Timing fresh) {
    shown = {0.8 * shown.milliseconds + 0.2 * fresh.milliseconds, fresh.estimated};
}

}  // namespace

void Swarm::set_count(int count) {
    if (masks_.empty()) masks_ = all_looks();
    // The field grows more slowly than the crowd, which gets denser but stays possible to see.
    size_ = corner_of(
        pixel_at(Vec2{680, 600} * std::pow(std::max(1.0 * count / usual_in_swarm, 1.0), 0.4)));
    std::mt19937 bits(1);
    const auto share = [&] { return static_cast<double>(bits()) / 0x1p32; };
    movers_.clear();
    for (int i = 0; i < count; ++i) {
        const bool is_ship = i % 2 == 0;
        const std::size_t look = bits() % headings + (is_ship ? 0 : headings);
        const double speed = is_ship ? 0.15 + 0.35 * share() : 0.8 + share();
        movers_.push_back({look, Vec2{share(), share()} * size_,
                           rotated({0, -speed}, turn_of(-heading_of(look)))});
    }
    grab_.reset();
    examine();
    timings_.fast = time_fast_path(placed_).timing;
    std::ranges::transform(all_methods, timings_.methods.begin(),
                           [&](Method method) { return time_method(method, placed_, contacts_); });
    fit();
}

void Swarm::step() {
    for (Mover& mover : movers_) {
        const Vec2 to = mover.at + mover.velocity + size_;
        mover.at = {std::fmod(to.x, size_.x), std::fmod(to.y, size_.y)};
    }
    examine();
    const std::size_t turn = steps_++ % all_methods.size();
    blend(timings_.methods[turn], time_method(all_methods[turn], placed_, contacts_));
}

/// At most one step to a frame of the window: on a slow machine it slows down rather than skips.
void Swarm::tick(double seconds) {
    if (!playing_) return;
    waited_ = std::min(waited_ + seconds, 2 * game_frame_seconds);
    if (waited_ < game_frame_seconds * 0.9) return;
    waited_ -= game_frame_seconds;
    step();
}

void Swarm::examine() {
    placed_.clear();
    for (const Mover& mover : movers_) {
        const Mask& mask = *masks_[mover.look];
        placed_.push_back({&mask, static_cast<int>(mover.at.x) - mask.width() / 2,
                           static_cast<int>(mover.at.y) - mask.height() / 2});
    }
    TimedContacts found = time_fast_path(placed_);
    contacts_ = std::move(found.contacts);
    blend(timings_.fast, found.timing);
    hovered_.reset();

    const std::int64_t count = std::ssize(placed_);
    counters_ = {count * (count - 1) / 2, std::ssize(contacts_.hits) + std::ssize(contacts_.ghosts),
                 std::ssize(contacts_.hits)};
    for (const auto* pairs : {&contacts_.hits, &contacts_.ghosts}) {
        for (const MaskPair pair : *pairs) {
            const PlacedMask& a = placed_[pair.first];
            const PlacedMask& b = placed_[pair.second];
            counters_.words +=
                run_method(Method::packed_words, *a.mask, *b.mask, offset_between(a, b)).operations;
        }
    }
}

Box Swarm::box_of(std::size_t index) const {
    const PlacedMask& sprite = placed_[index];
    return world_box({sprite.x, sprite.y}, whole(*sprite.mask));
}

void Swarm::resize(Vec2 canvas_size) {
    camera_.size = canvas_size;
    if (fitted_) fit();
}

void Swarm::fit() {
    camera_.center = center_of(field());
    camera_.zoom = 1 / magnitude(size_ / (camera_.size - Vec2{24, 24}));
    fitted_ = true;
}

/// The pair whose two boxes are the nearest to the pointer, taken together.
std::optional<MaskPair> Swarm::pair_near(Vec2 world) const {
    std::optional<MaskPair> best;
    double least = std::numeric_limits<double>::infinity();
    for (const auto* pairs : {&contacts_.hits, &contacts_.ghosts}) {
        for (const MaskPair pair : *pairs) {
            const Box both = united(box_of(pair.first), box_of(pair.second));
            if (!holds(grown(both, camera_.pixels(8)), world) ||
                length(center_of(both) - world) >= least)
                continue;
            least = length(center_of(both) - world);
            best = pair;
        }
    }
    return best;
}

SpritePair Swarm::sprites_of(MaskPair pair) const {
    const auto sprite = [&](std::size_t index) {
        return sprite_of(built_in(kinds[movers_[index].look / headings]).name, *mask_of(index));
    };
    SpritePair opened{{sprite(pair.first), sprite(pair.second)}};
    opened.sprites.b.at = offset_between(placed_[pair.first], placed_[pair.second]);
    return opened;
}

std::optional<SpritePair> Swarm::apply(const CanvasAction& action) {
    using namespace action;
    std::optional<SpritePair> chosen;
    const auto look = [&](const Camera& camera) {
        camera_ = camera;
        fitted_ = false;
    };
    const auto press = [&](Vec2 at) {
        const std::optional<MaskPair> pair = pair_near(at);
        grab_ = Grab{at, false, pair ? std::optional(sprites_of(*pair)) : std::nullopt};
    };
    const auto move = [&](Vec2 at) {
        hovered_ = grab_ ? std::nullopt : pair_near(at);
        if (!grab_) return;
        grab_->moved = grab_->moved || length(at - grab_->at) > camera_.pixels(click_slack);
        if (grab_->moved) look(centered(camera_, camera_.center + grab_->at - at));
    };
    dispatch(
        action,
        Overloaded{[&](const Press& a) { press(a.pointer.at); },
                   [&](const DoubleClick& a) { press(a.pointer.at); },
                   [&](const PressToPan& a) { grab_ = Grab{a.at}; },
                   [&](const Move& a) { move(a.pointer.at); },
                   [&](Release) {
                       if (grab_ && !grab_->moved) chosen = grab_->pair;
                       grab_.reset();
                   },
                   [&](Leave) { hovered_.reset(); }, [&](CancelDrag) { grab_.reset(); },
                   [&](const Zoom& a) { look(zoomed_on_pixels(camera_, a.factor, a.anchor)); },
                   [&](const Pan& a) { look(centered(camera_, camera_.center + a.offset)); },
                   [&](Fit) { fit(); },
                   [&](const Nudge& a) {
                       look(centered(camera_, camera_.center + a.heading * camera_.pixels(40)));
                   }});
    return chosen;
}

}  // namespace hitlab
