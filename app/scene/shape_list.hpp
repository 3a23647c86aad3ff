// A scene's shapes, with how each is treated in the editor.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>
#include "hitlab/hit_test.hpp"

namespace hitlab {

struct ShapeTraits {
    bool hidden = false;
    bool locked = false;
    std::optional<int> frame{};  ///< The one frame of the sheet that it is a hitbox for.
    bool operator==(const ShapeTraits&) const = default;
};

struct ListedShape {
    SceneShape named;
    ShapeTraits traits{};
};

/// A list that never changes. Two are equal when they are the very same list, which is how a cache
/// knows at a glance that it is still good.
///
/// A shape that is hidden, or belongs to another frame, is out of play: all() has an empty polygon
/// in its place, so nothing draws, picks or tests it. Whatever makes a new list from this one has
/// to go through entries(), which has every shape.
class ShapeList {
public:
    ShapeList() : ShapeList(std::vector<SceneShape>{}) {}
    explicit ShapeList(std::vector<SceneShape> shapes);

    [[nodiscard]] std::span<const SceneShape> all() const { return data_->in_play; }
    [[nodiscard]] std::size_t size() const { return data_->in_play.size(); }
    const SceneShape& operator[](std::size_t index) const { return data_->in_play[index]; }
    bool operator==(const ShapeList&) const = default;

    [[nodiscard]] ListedShape entry(std::size_t index) const;
    [[nodiscard]] std::vector<ListedShape> entries() const;
    [[nodiscard]] ShapeTraits traits(std::size_t index) const;
    [[nodiscard]] bool is_in_play(std::size_t index) const;
    [[nodiscard]] bool is_editable(std::size_t index) const {
        return is_in_play(index) && !traits(index).locked;
    }
    [[nodiscard]] bool has_frames() const;

    [[nodiscard]] ShapeList with_entries(std::vector<ListedShape> entries) const;
    /// The same list, unless that puts other shapes in play.
    [[nodiscard]] ShapeList at_frame(int frame) const;
    /// The shape keeps its traits.
    [[nodiscard]] ShapeList with(std::size_t index, const SceneShape& replacement) const;
    [[nodiscard]] ShapeList plus(const SceneShape& addition) const;
    [[nodiscard]] ShapeList without(std::size_t index) const;
    /// Every polygon gets this fill rule.
    [[nodiscard]] ShapeList with_fill(FillRule fill) const;
    [[nodiscard]] Box bounds() const;

private:
    struct Data {
        std::vector<SceneShape> in_play{};
        std::vector<ListedShape> entries{};  ///< It is empty while no shape has a trait.
        int frame = 0;
    };

    ShapeList(std::vector<ListedShape> entries, int frame);

    std::shared_ptr<const Data> data_;
};

/// Where a shape is once the list has changed. It may have been moved, edited or renamed.
std::optional<std::size_t> index_after(const ShapeList& before, std::size_t index,
                                       const ShapeList& after);

}  // namespace hitlab
