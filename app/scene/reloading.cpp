#include "app/scene/reloading.hpp"

#include <algorithm>
#include <map>

#include <ranges>
#include "app/base/strings.hpp"
#include "app/scene/sheet.hpp"
#include "app/scene/vocabulary.hpp"
#include "core/geometry/box.hpp"

namespace hitlab {
namespace {

/// The image with every pixel in which `painted` differs from `original`.
Image repainted(Image image, const Image& original, const Image& painted) {
    for (int y = 0; y < std::min(image.size.height, painted.size.height); ++y) {
        for (int x = 0; x < std::min(image.size.width, painted.size.width); ++x) {
            const Color color = painted.pixels[painted.index(x, y)];
            const bool added = x >= original.size.width || y >= original.size.height;
            if (!added && color != original.pixels[original.index(x, y)])
                image.pixels[image.index(x, y)] = color;
        }
    }
    return image;
}

/// A sheet that was all cells may have gained or lost some.
FrameGrid regrown(const FrameGrid& grid, PixelSize before, PixelSize after) {
    const SheetCells cells = cells_of(grid);
    if (grid.cell == before) return {.cell = after};
    if (!find_cell_fault(before, cells) && grid == grid_of(before, cells) &&
        !find_cell_fault(after, cells))
        return grid_of(after, cells);
    return find_fault(grid, after) ? FrameGrid{.cell = after} : grid;
}

/// A reader calls a shape with no name by its kind and its place in the file, as in "rectangle 7".
/// That number changes whenever the file gains or loses an earlier shape.
bool has_automatic_name(const SceneShape& named) {
    const std::string stem = std::string(kind_ids[kind_of(named.shape())]) + " ";
    return named.name().starts_with(stem) &&
           std::ranges::all_of(std::string_view(named.name()).substr(stem.size()),
                               [](char c) { return is_digit(c); });
}

/// Shapes are looked up by a name and a box, so that matching takes O(n log n) time.
using MatchKey = std::pair<std::string_view, std::array<double, 4>>;

MatchKey match_key(std::string_view name, const Box& box) {
    return {name, {box.min.x, box.min.y, box.max.x, box.max.y}};
}

/// Finds what each of the old shapes has become in another list. No shape is matched twice.
class ShapeMatching {
public:
    /// It starts by matching the shapes that have not changed, whatever their automatic names are.
    ShapeMatching(std::span<const ListedShape> old, std::span<const ListedShape> others)
        : old_(old), others_(others), places_(old.size()), is_taken_(others.size()) {
        match(
            [](const SceneShape& s) {
                return match_key(has_automatic_name(s) ? std::string_view() : s.name(), s.bounds());
            },
            [](const SceneShape& a, const SceneShape& b) { return a.shape() == b.shape(); });
    }

    /// Of the shapes that are left, it matches those that have equal keys and suit each other.
    template <class KeyOf, class Suits>
    void match(KeyOf key_of, Suits suits) {
        std::multimap<MatchKey, std::size_t> waiting;
        for (std::size_t i = 0; i < others_.size(); ++i) {
            if (!is_taken_[i]) waiting.emplace(key_of(others_[i].named), i);
        }
        for (std::size_t i = 0; i < old_.size(); ++i) {
            if (places_[i]) continue;
            const auto [first, last] = waiting.equal_range(key_of(old_[i].named));
            const auto end = std::ranges::next(first, max_candidates, last);
            const auto found = std::find_if(first, end, [&](const auto& candidate) {
                return suits(old_[i].named, others_[candidate.second].named);
            });
            if (found == end) continue;
            places_[i] = found->second;
            is_taken_[found->second] = true;
            waiting.erase(found);
        }
    }

    [[nodiscard]] std::optional<std::size_t> place_of(std::size_t old) const {
        return places_[old];
    }
    [[nodiscard]] bool is_taken(std::size_t other) const { return is_taken_[other]; }

private:
    /// Candidates wait in the file's order, so a match is among the first few. This bounds the time
    /// that a file with no matches takes.
    static constexpr std::ptrdiff_t max_candidates = 256;

    std::span<const ListedShape> old_;
    std::span<const ListedShape> others_;
    std::vector<std::optional<std::size_t>> places_;
    std::vector<bool> is_taken_;
};

/// A shape that the user has only given a transform still counts as the file's.
ShapeMatching match_in_editor(std::span<const ListedShape> old, std::span<const ListedShape> now) {
    ShapeMatching matching(old, now);
    matching.match(
        [](const SceneShape& s) {
            return match_key(s.name(), SceneShape(Shape{s.shape().geometry}).bounds());
        },
        [](const SceneShape& a, const SceneShape& b) {
            return a.shape().geometry == b.shape().geometry;
        });
    return matching;
}

/// An automatic name's number shifts when the file gains or loses a shape, so such a shape is known
/// by its place first. Tiles never move, so a tile in another cell is another tile.
ShapeMatching match_in_file(std::span<const ListedShape> old, std::span<const ListedShape> now,
                            FileContents contents) {
    const auto name = [](const SceneShape& s) { return match_key(s.name(), {}); };
    const auto kind = [](const SceneShape& s) {
        return match_key(
            has_automatic_name(s) ? kind_ids[kind_of(s.shape())] : std::string_view(s.name()), {});
    };
    const auto is_in_place = [](const SceneShape& a, const SceneShape& b) {
        return !has_automatic_name(a) || contains(a.bounds(), center_of(b.bounds()));
    };
    ShapeMatching matching(old, now);
    matching.match(name, is_in_place);
    if (contents == FileContents::tiles) return matching;
    matching.match(kind, is_in_place);
    const auto has_kept_name = [&](std::size_t i) {
        const std::optional<std::size_t> place = matching.place_of(i);
        return !place || now[*place].named.name() == old[i].named.name();
    };
    // If shapes have only been added at the end, the numbers can be trusted after all.
    if (old.size() <= now.size() &&
        std::ranges::all_of(std::views::iota(std::size_t{0}, old.size()), has_kept_name))
        matching.match(name, [](const SceneShape&, const SceneShape&) { return true; });
    return matching;
}

/// The file's new version of a shape, with any transform that the user gave to the old version.
SceneShape brought_up_to_date(const SceneShape& ours, const SceneShape& old,
                              const SceneShape& theirs) {
    if (ours.shape().transform == old.shape().transform) return theirs;
    return {theirs.name(), {theirs.shape().geometry, ours.shape().transform}};
}

}  // namespace

Sprite reloaded(Sprite sprite, std::shared_ptr<const Image> image) {
    Sheet sheet = sheet_of(sprite);
    sheet.grid = regrown(sheet.grid, sheet.image->size, image->size);
    sheet.frame = std::min(sheet.frame, sheet.grid.count() - 1);
    sheet.image =
        sprite.is_edited
            ? std::make_shared<const Image>(repainted(*image, *sprite.file->image, *sheet.image))
            : image;
    sprite.file = std::make_shared<const ImageFile>(ImageFile{sprite.file->path, std::move(image)});
    return with_sheet(std::move(sprite), std::move(sheet));
}

Merge merge_changes(const ShapeList& edited, const ShapeList& before, const ShapeList& after,
                    FileContents contents) {
    const std::vector<ListedShape> old = before.entries();
    const std::vector<ListedShape> in_editor = edited.entries();
    const std::vector<ListedShape> in_file = after.entries();
    const ShapeMatching editor_matches = match_in_editor(old, in_editor);
    const ShapeMatching file_matches = match_in_file(old, in_file, contents);
    std::vector<std::optional<ListedShape>> shapes(in_editor.begin(), in_editor.end());
    Merge merge;
    for (std::size_t i = 0; i < old.size(); ++i) {
        const std::optional<std::size_t> ours = editor_matches.place_of(i);
        const std::optional<std::size_t> theirs = file_matches.place_of(i);
        if (!ours) {
            if (!theirs || in_file[*theirs].named.shape() != old[i].named.shape()) ++merge.kept;
        } else if (!theirs) {
            shapes[*ours].reset();
        } else {
            shapes[*ours].value().named =
                brought_up_to_date(in_editor[*ours].named, old[i].named, in_file[*theirs].named);
        }
    }
    std::vector<ListedShape> all;
    for (const std::optional<ListedShape>& entry : shapes) {
        if (entry) all.push_back(*entry);
    }
    for (std::size_t i = 0; i < in_file.size(); ++i) {
        if (!file_matches.is_taken(i)) all.push_back(in_file[i]);
    }
    merge.shapes = edited.with_entries(std::move(all));
    return merge;
}

}  // namespace hitlab
