// Do two sprites touch? Pixel masks, packed 64 pixels to a word.
//
// Images have y down, and their origin at the top left. An `offset` is the position of B's corner
// in A's pixels, and may be any number at all. Sprites that only touch do not collide.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hitlab/shapes.hpp"

namespace hitlab {

/// A pixel's column and row, or a displacement in pixels.
struct Pixel {
    std::int64_t x = 0;
    std::int64_t y = 0;
    bool operator==(const Pixel&) const = default;
};

/// The pixels from (left, top) up to, but not including, (right, bottom).
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    bool operator==(const PixelBox&) const = default;
};

/// Alpha is not premultiplied.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;
    bool operator==(const Color&) const = default;
};

/// A pixel is solid if its alpha is at least the threshold and its colour is not the key.
struct SolidRule {
    std::uint8_t threshold = 128;
    std::optional<Color> color_key{};  ///< Its alpha is ignored.
    bool operator==(const SolidRule&) const = default;
};

inline constexpr int max_mask_side = 32767;

class Mask {
public:
    Mask() = default;

    /// All empty. Throws std::length_error unless each side is from 0 to max_mask_side.
    Mask(int width, int height);

    /// A mask that has been moved from has no pixels.
    Mask(Mask&& other) noexcept;
    Mask& operator=(Mask&& other) noexcept;
    Mask(const Mask&) = default;
    Mask& operator=(const Mask&) = default;
    ~Mask() = default;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    /// Every pixel beyond the mask is empty, and setting one does nothing.
    [[nodiscard]] bool is_solid(Pixel pixel) const;
    void set(Pixel pixel, bool solid);

    [[nodiscard]] std::int64_t solid_count() const;

    bool operator==(const Mask&) const = default;

private:
    friend struct MaskWords;
    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint64_t> words_;
};

/// `pixels` are in reading order. Throws std::length_error unless there are width × height of them.
[[nodiscard]] Mask mask_of(std::span<const Color> pixels, int width, int height,
                           const SolidRule& rule = {});

/// Lays the mask over `area` of the world, and takes the pixels whose centres the shape owns under
/// the half-open rule. Row 0 is the top of the area.
[[nodiscard]] Mask mask_of(const Shape& shape, const Box& area, int width, int height);

/// Where the two boxes overlap, in A's pixels.
[[nodiscard]] std::optional<PixelBox> box_overlap(const Mask& a, const Mask& b, Pixel offset);

/// Is any pixel solid in both? It stops as soon as it knows.
[[nodiscard]] bool collide(const Mask& a, const Mask& b, Pixel offset);

[[nodiscard]] std::int64_t count_common(const Mask& a, const Mask& b, Pixel offset);

/// In reading order, and in A's pixels.
[[nodiscard]] std::optional<Pixel> first_common(const Mask& a, const Mask& b, Pixel offset);

/// The pixels that are solid in both, as a mask of A's size.
[[nodiscard]] Mask common_pixels(const Mask& a, const Mask& b, Pixel offset);

/// `x` swaps left and right, and `y` top and bottom.
enum class Flip : std::uint8_t { none, x, y, both };

[[nodiscard]] Mask flipped(const Mask& mask, Flip flip);

struct RotatedMask {
    Mask mask{};
    Pixel corner{};  ///< Of the new mask, in the old one's pixels.
};

/// Turns counter-clockwise as seen, about `origin`, where (0.5, 0.5) is the middle of the first
/// pixel. Each new pixel is the old one under its centre, so quarter turns lose nothing. The angle
/// is finite, and the origin within 1e9. Throws std::length_error if the result is too large.
[[nodiscard]] RotatedMask rotated(const Mask& mask, double degrees, Vec2 origin);

/// A mask with its corner at a position. Many may share one mask, which must outlive them.
struct PlacedMask {
    const Mask* mask = nullptr;
    std::int32_t x = 0;
    std::int32_t y = 0;
};

struct MaskPair {
    std::uint32_t first = 0;  ///< The lower index.
    std::uint32_t second = 0;
    bool operator==(const MaskPair&) const = default;
};

/// Every pair that collides, once, in no particular order. At a steady density the time grows
/// with the number of sprites, not with the number of pairs.
[[nodiscard]] std::vector<MaskPair> colliding_pairs(std::span<const PlacedMask> sprites);

}  // namespace hitlab
