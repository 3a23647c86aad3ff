// Collects marks given in world coordinates, cuts them to the canvas, and finds each label a place
// where it covers nothing else.
#pragma once

#include <functional>
#include <string_view>

#include "app/render/picture.hpp"

namespace hitlab {

/// The size of a text in pixels. Only a painter knows its fonts.
using MeasureText = std::function<Vec2(std::string_view, Face)>;

/// Labels are placed in this order, and one that finds no room is left out.
enum class Priority : std::uint8_t { point, axis, vertex, working, detail };

struct LabelWish {
    std::string text{};
    Lettering lettering{};
    Priority priority = Priority::working;
    Vec2 side{0, 1};  ///< The direction from the anchor to try first. Zero means only on it.
    double gap = 8;   ///< Pixels.
    bool may_hide_lines = true;  ///< It may be given a backing that hides lines.
    bool has_leader = false;     ///< A line joins it to a dot on its anchor.
};

class MarkSheet {
public:
    MarkSheet(const Camera& camera, MeasureText measure);

    /// A sheet with the same reserved boxes, and no marks.
    [[nodiscard]] MarkSheet blank() const;

    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] Vec2 measure(std::string_view text, Face face) const {
        return measure_(text, face);
    }

    void line(Vec2 from, Vec2 to, Stroke stroke);

    /// A line that labels may cover.
    void texture(Segment segment, Stroke stroke);
    void arrow(Vec2 from, Vec2 to, Stroke stroke);
    void arrowhead(Vec2 tip, Vec2 heading, Role role);
    void box(const Box& box, Stroke stroke);
    void circle(const Circle& circle, Stroke stroke);

    /// `marker.at` is in the world. The text, if any, is written on it.
    void marker(Marker marker, const std::string& text = {});
    void label(Vec2 anchor, LabelWish wish);

    /// Puts a label in the middle of the part of a segment that is in view.
    void label_along(Segment segment, LabelWish wish);

    /// No label will cover this box of the canvas.
    void reserve(const Box& canvas_box) { taken_.push_back(canvas_box); }

    /// Labels will keep off this world segment if they can.
    void avoid(Segment segment);

    /// Lines, then labels, then markers.
    std::vector<Mark> finish() &&;

    /// No label covers a corner of the backdrop's bold outlines, and labels keep off all its
    /// outlines if they can.
    Picture finish_over(Backdrop backdrop) &&;

private:
    struct WishAt {
        Vec2 anchor;
        LabelWish wish;
    };

    [[nodiscard]] std::optional<Segment> on_canvas(Segment world) const;
    [[nodiscard]] bool is_clear(const Box& box) const;  ///< No line crosses the box.
    [[nodiscard]] std::optional<Box> find_room(const WishAt& label) const;
    void avoid(const Path& path, std::size_t& edges_left);

    Camera camera_;
    MeasureText measure_;
    std::vector<Mark> lines_;
    std::vector<Mark> markers_;
    std::vector<WishAt> wishes_;
    std::vector<Box> taken_;
    std::vector<Segment> avoided_;
    std::vector<Segment> arrows_;  ///< No label lies on one.
};

/// Marks alone, as a picture to stand beside another: with a title, and a rule down its left side.
Picture side_picture(const Camera& camera, std::vector<Mark> marks, const std::string& title,
                     const MeasureText& measure);

}  // namespace hitlab
