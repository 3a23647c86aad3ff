#include "app/explain/ideas/animation.hpp"

#include <algorithm>
#include <iterator>

#include "app/explain/ideas/staging.hpp"

namespace hitlab {

std::span<const Animation> all_animations() {
    static const std::vector<Animation> all = [] {
        std::vector<Animation> rows;
        for (const auto family :
             {point_animations, vector_animations, pair_animations, motion_animations})
            std::ranges::move(family(), std::back_inserter(rows));
        return rows;
    }();
    return all;
}

std::vector<std::string_view> animation_ids() {
    std::vector<std::string_view> ids;
    std::ranges::transform(all_animations(), std::back_inserter(ids), &Animation::id);
    return ids;
}

}  // namespace hitlab
