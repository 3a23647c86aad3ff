#include "app/render/figure/shading.hpp"

#include <algorithm>
#include <cmath>

namespace hitlab {
namespace {

/// Distance grows by one for each pixel moved, so it also says how much of a pixel is covered.
double coverage(double size, double reach) { return std::clamp(reach + 0.5 - size, 0.0, 1.0); }

/// Lengths are in the figure's pixels.
class Shader {
public:
    Shader(const Shading& shading, const Camera& camera, const FigureStyle& style)
        : field_(*shading.field),
          style_(style),
          spacing_(field_.grid.spacing * camera.zoom * style.scale),
          band_step_(shading.band_step * camera.zoom * style.scale),
          epsilon_(shading.epsilon * camera.zoom * style.scale),
          reach_(shading.reach.value_or(HUGE_VAL) * camera.zoom * style.scale) {}

    [[nodiscard]] Color at(int x, int y) const {
        const double distance = distance_at(Vec2{x + 0.5, y + 0.5} / spacing_ - Vec2{0.5, 0.5});
        const double size = std::abs(distance);
        const Color under = band_step_ > 0 && size < reach_
                                ? banded(distance < 0 ? inside_ : outside_, size)
                                : paper_;
        return epsilon_ > 0 ? blended(under, tint_, coverage(size, epsilon_)) : under;
    }

private:
    struct Ramp {
        Color near;
        Color far;
        Color line;
    };

    [[nodiscard]] Color color(Role role) const { return color_of(role, style_.theme); }

    /// Between the four samples round a point of grid space.
    [[nodiscard]] double distance_at(Vec2 p) const {
        const SampleGrid& grid = field_.grid;
        p = {std::clamp(p.x, 0.0, grid.columns - 1.0), std::clamp(p.y, 0.0, grid.rows - 1.0)};
        const auto left = static_cast<int>(p.x);
        const auto top = static_cast<int>(p.y);
        const auto along = [&](int row) {
            const double a = field_.distances[sample_index(grid, left, row)];
            const double b =
                field_.distances[sample_index(grid, std::min(left + 1, grid.columns - 1), row)];
            return a + (b - a) * (p.x - left);
        };
        const double above = along(top);
        return (above + (along(std::min(top + 1, grid.rows - 1)) - above) * (p.y - top)) * spacing_;
    }

    [[nodiscard]] Color banded(const Ramp& ramp, double size) const {
        const Color ground =
            blended(ramp.near, ramp.far, size / (size + field_half_way * style_.scale));
        // Lines fade out far away, before a float can no longer place them.
        const double to_line = std::abs(size - band_step_ * std::floor(size / band_step_ + 0.5));
        const double fade = std::clamp(2 - size * 1e-5, 0.0, 1.0);
        return blended(ground, ramp.line, fade * coverage(to_line, style_.scale / 2));
    }

    const Field& field_;
    FigureStyle style_;
    double spacing_;
    double band_step_;
    double epsilon_;
    double reach_;
    Color paper_ = color(Role::paper);
    Color tint_ = color(Role::band);
    Ramp inside_{color(Role::field_inside_near), color(Role::field_inside_far),
                 color(Role::field_inside_line)};
    Ramp outside_{color(Role::field_outside_near), color(Role::field_outside_far),
                  color(Role::field_outside_line)};
};

Color premultiplied_over(Color top, Color under) {
    if (top.a == 0) return under;
    const auto mix = [&](int above, int below) {
        return static_cast<std::uint8_t>(
            std::min(above + (below * (255 - top.a) + 127) / 255, 255));
    };
    return {mix(top.r, under.r), mix(top.g, under.g), mix(top.b, under.b), 255};
}

}  // namespace

Color blended(Color under, Color top, double share) {
    if (share == 0) return under;
    constexpr int whole = 255 * 256;
    const auto weight = static_cast<int>(share * top.a * 256);
    const auto mix = [&](int below, int above) {
        return static_cast<std::uint8_t>((below * (whole - weight) + above * weight + whole / 2) /
                                         whole);
    };
    return {mix(under.r, top.r), mix(under.g, top.g), mix(under.b, top.b), 255};
}

void shade_under(Image& image, const Shading& shading, const Camera& camera,
                 const FigureStyle& style) {
    if (!shading.field || shading.field->distances.empty()) {
        const Color paper = color_of(Role::paper, style.theme);
        for (Color& pixel : image.pixels) pixel = premultiplied_over(pixel, paper);
        return;
    }
    const Shader shader(shading, camera, style);
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            Color& pixel = image.pixels[image.index(x, y)];
            pixel = premultiplied_over(pixel, shader.at(x, y));
        }
    }
}

}  // namespace hitlab
