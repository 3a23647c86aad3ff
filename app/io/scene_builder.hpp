// What the readers of every format share: collecting shapes, naming them, and keeping to the
// limits.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "app/io/source.hpp"
#include "app/scene/limits.hpp"
#include "app/scene/scene.hpp"
#include "app/scene/scene_size.hpp"
#include "app/scene/vocabulary.hpp"
#include "core/geometry/box.hpp"

namespace hitlab {

/// What a file holds that gives no shape.
enum class Skipped : std::uint8_t { no_area, text, image, clipped_away };

/// A `Place` is whatever can blame a spot in the file, with `fail(cause)`.
class SceneBuilder {
public:
    /// For a ring that is still being read, so that it never grows far past the limit.
    template <class Place>
    void check_room(const Ring& so_far, const Place& place) const {
        if (vertices_ + so_far.size() <= max_vertices + 1)
            return;  // The last may repeat the first.
        place.fail(find_size_fault(0, vertices_ + so_far.size()).value());
    }

    /// Drops a last vertex that only repeats the first.
    template <class Place>
    Ring ring(Ring vertices, const Place& place) {
        if (vertices.size() > 1 && vertices.front() == vertices.back()) vertices.pop_back();
        vertices_ += vertices.size();
        if (const auto fault = find_size_fault(0, vertices_)) place.fail(*fault);
        count_ring(place);
        return vertices;
    }

    /// For a plain list, where fewer than three vertices are more likely some other numbers.
    template <class Place>
    Ring listed_ring(Ring vertices, const Place& place) {
        if (vertices.size() < 3)
            place.fail(tr("a polygon needs at least three vertices, not {0}", vertices.size()));
        return ring(std::move(vertices), place);
    }

    /// One with no rings takes as much memory as a ring, and counts as one.
    template <class Place>
    Part part(Part part, const Place& place) {
        if (part.rings.empty()) count_ring(place);
        return part;
    }

    /// A shape with no name gets its kind and number.
    template <class Place>
    void add(std::string name, Shape shape, const Place& place, ShapeTraits traits = {}) {
        if (const auto fault = find_size_fault(shapes_.size() + 1, 0)) place.fail(*fault);
        if (const auto fault = find_fault(shape)) place.fail(cause_of(*fault));
        if (name.empty()) {
            name = std::string(kind_ids[kind_of(shape)]) + " " + std::to_string(shapes_.size() + 1);
        }
        shapes_.push_back({{std::move(name), std::move(shape)}, traits});
    }

    /// A feature with no area is counted instead.
    template <class Place>
    void add_area(std::string name, std::optional<Polygon> area, const Place& place) {
        if (area) return add(std::move(name), {std::move(*area)}, place);
        skip(Skipped::no_area);
    }

    void skip(Skipped what) { ++skipped_[what]; }
    /// Adds a clause to the warning.
    void note(Text clause) { notes_.push_back(std::move(clause)); }

    /// The other files that were read for this one.
    void set_linked_files(std::vector<std::filesystem::path> paths) {
        linked_files_ = std::move(paths);
    }
    [[nodiscard]] const std::vector<std::filesystem::path>& linked_files() const {
        return linked_files_;
    }

    /// "skipped 2 features with no area, 1 image"
    [[nodiscard]] std::optional<Text> warning() const;

    /// The point starts in the middle of the shapes, and the tolerance suits their size.
    Scene finish();

private:
    template <class Place>
    void count_ring(const Place& place) {
        if (++rings_ > max_rings) place.fail(tr("more than the limit of {0} rings", max_rings));
    }

    std::vector<ListedShape> shapes_;
    std::size_t vertices_ = 0;
    std::size_t rings_ = 0;
    std::map<Skipped, std::size_t> skipped_;
    std::vector<Text> notes_;
    std::vector<std::filesystem::path> linked_files_;
};

/// Adds the area of one member of a collection, if it has any, to that of the whole.
void merge_into(std::optional<Polygon>& whole, std::optional<Polygon> member);

}  // namespace hitlab
