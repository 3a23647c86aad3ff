#include "app/scene/shape_list.hpp"
#include <algorithm>
#include <tuple>
#include "core/geometry/box.hpp"

namespace hitlab {

namespace {

bool plays_in(const ShapeTraits& traits, int frame) {
    return !traits.hidden && traits.frame.value_or(frame) == frame;
}

}  // namespace

ShapeList::ShapeList(std::vector<SceneShape> shapes)
    : data_(std::make_shared<const Data>(Data{std::move(shapes)})) {}

ShapeList::ShapeList(std::vector<ListedShape> entries, int frame) {
    Data data{.frame = frame};
    data.in_play.reserve(entries.size());
    for (const auto& [named, traits] : entries)
        data.in_play.push_back(plays_in(traits, frame) ? named
                                                       : SceneShape(named.name(), {Polygon{}}));
    if (std::ranges::any_of(entries,
                            [](const ListedShape& entry) { return entry.traits != ShapeTraits{}; }))
        data.entries = std::move(entries);
    data_ = std::make_shared<const Data>(std::move(data));
}

ListedShape ShapeList::entry(std::size_t index) const {
    return data_->entries.empty() ? ListedShape{(*this)[index]} : data_->entries[index];
}

std::vector<ListedShape> ShapeList::entries() const {
    std::vector<ListedShape> listed;
    listed.reserve(size() + 1);
    for (std::size_t i = 0; i < size(); ++i) listed.push_back(entry(i));
    return listed;
}

ShapeTraits ShapeList::traits(std::size_t index) const {
    return data_->entries.empty() ? ShapeTraits{} : data_->entries[index].traits;
}

bool ShapeList::is_in_play(std::size_t index) const {
    return plays_in(traits(index), data_->frame);
}

bool ShapeList::has_frames() const {
    return std::ranges::any_of(
        data_->entries, [](const ListedShape& entry) { return entry.traits.frame.has_value(); });
}

ShapeList ShapeList::with_entries(std::vector<ListedShape> entries) const {
    return {std::move(entries), data_->frame};
}

ShapeList ShapeList::at_frame(int frame) const {
    return frame == data_->frame || !has_frames() ? *this : ShapeList(entries(), frame);
}

ShapeList ShapeList::with(std::size_t index, const SceneShape& replacement) const {
    std::vector<ListedShape> changed = entries();
    changed[index].named = replacement;
    return with_entries(std::move(changed));
}

ShapeList ShapeList::plus(const SceneShape& addition) const {
    std::vector<ListedShape> changed = entries();
    changed.push_back({addition});
    return with_entries(std::move(changed));
}

ShapeList ShapeList::without(std::size_t index) const {
    std::vector<ListedShape> changed = entries();
    changed.erase(changed.begin() + static_cast<std::ptrdiff_t>(index));
    return with_entries(std::move(changed));
}

ShapeList ShapeList::with_fill(FillRule fill) const {
    std::vector<ListedShape> changed = entries();
    for (auto& [named, traits] : changed) {
        Shape shape = named.shape();
        if (auto* polygon = std::get_if<Polygon>(&shape.geometry)) polygon->fill = fill;
        named = {named.name(), std::move(shape)};
    }
    return with_entries(std::move(changed));
}

Box ShapeList::bounds() const {
    Box box;
    for (const SceneShape& shape : all()) box = merged(box, shape.bounds());
    return box;
}

std::optional<std::size_t> index_after(const ShapeList& before, std::size_t index,
                                       const ShapeList& after) {
    const SceneShape wanted = before.entry(index).named;
    const auto likeness = [&](std::size_t i) {
        return std::tuple(after[i].name() == wanted.name(), after[i].shape() == wanted.shape(),
                          i == index);
    };
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < after.size(); ++i) {
        const auto [same_name, same_shape, same_place] = likeness(i);
        if ((same_name || same_shape) && (!best || likeness(i) > likeness(*best))) best = i;
    }
    return best;
}

}  // namespace hitlab
