#include "app/views/motion/frame_by_frame.hpp"

#include <algorithm>
#include <cmath>

#include "app/explain/marks.hpp"
#include "app/explain/pairs/pair_marks.hpp"

namespace hitlab {

Text mark_frames(MarkSheet& sheet, const PairExplanation& explanation, int frame_rate) {
    constexpr std::size_t max_outlined_shapes = 300;
    const PairQuery& query = explanation.query();
    const Vec2 by = query.move.value().by;
    std::size_t drawn = 0;
    for (std::size_t i = 0; i < query.shapes.size() && drawn < max_outlined_shapes; ++i) {
        if ((i == query.b && !query.moves_point()) ||
            !overlap(query.shapes[i].bounds(), sheet.camera().view()))
            continue;
        mark_outline(sheet, query.shapes[i].shape(), {}, {Role::first, 2});
        ++drawn;
    }
    sheet.line(query.anchor(), query.anchor() + by, {Role::axis, 1, Dash::dotted});
    const std::vector<FrameSample> samples = frame_samples(explanation.pair(), frame_rate);
    for (const auto& [t, hits] : samples) {
        const Location location = hits ? Location::inside : Location::outside;
        if (!query.moves_point())
            mark_outline(sheet, query.shape_b(), by * t, {hits ? Role::inside : Role::axis, 1.25});
        sheet.marker(
            {query.anchor() + by * t, symbol_of(location), 6, role_of(location), Role::paper});
    }
    const auto first = std::ranges::find(samples, true, &FrameSample::hits);
    if (first != samples.end()) return tr("Frame {0} finds the hit.", first - samples.begin());
    return explanation.impact() ? tr("No frame finds the hit: it tunnels through.")
                                : tr("No frame finds a hit, and there is none.");
}

}  // namespace hitlab
