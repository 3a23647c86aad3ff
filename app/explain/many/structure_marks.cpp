#include "app/explain/many/structure_marks.hpp"

#include <algorithm>
#include <set>

#include "app/explain/ideas/staging.hpp"
#include "app/explain/many/interval_strip.hpp"
#include "app/explain/many/many_narration.hpp"
#include "core/broad_phases/grid.hpp"
#include "core/broad_phases/quadtree.hpp"

namespace hitlab {

namespace {

/// In pixels. Anything smaller would only be noise.
constexpr double least_cell_drawn = 7;
constexpr double least_square_drawn = 22;

double cell_size_in(const ManyExplanation& many) { return many.query().settings().cell_size; }

Box box_of_cells(const CellRange& cells, double size) {
    const auto corner = [&](GridCell cell) {
        return Vec2{static_cast<double>(cell.x), static_cast<double>(cell.y)} * size;
    };
    return {corner(cells.first), corner(cells.last) + Vec2{size, size}};
}

void tint(const Stage& stage, const Box& box, Role fill, Role stroke = Role::none,
          double width = 1) {
    RegionBatch batch;
    batch.add(box);
    std::move(batch).paint_under(stage, fill, stroke, width);
}

void draw_cell_walls(const Stage& stage, const ManyExplanation& many) {
    const Camera& camera = stage.sheet.camera();
    const double size = cell_size_in(many);
    const double pixels = size * camera.zoom;
    const Box& field = many.crowd().field();
    const Box seen{clamped(camera.view().min, field), clamped(camera.view().max, field)};
    if (pixels < least_cell_drawn || magnitude(seen) / size > 1e15) return;
    RegionBatch walls;
    const CellRange cells = cells_under(seen, size);
    for (std::int64_t i = cells.first.x; i <= cells.last.x; ++i) {
        const double x = static_cast<double>(i) * size;
        if (x >= seen.min.x) walls.add(Segment{{x, seen.min.y}, {x, seen.max.y}});
    }
    for (std::int64_t i = cells.first.y; i <= cells.last.y; ++i) {
        const double y = static_cast<double>(i) * size;
        if (y >= seen.min.y) walls.add(Segment{{seen.min.x, y}, {seen.max.x, y}});
    }
    std::move(walls).paint_under(stage, Role::none, pixels < 100 ? Role::second_fill : Role::second,
                                 pixels < 30 ? 0.6 : 1.25);
}

/// The objects are filed one after another, and a cell darkens with each.
void draw_filing(const Stage& stage, const ManyExplanation& many, std::size_t filed) {
    const double size = cell_size_in(many);
    const CrowdKind kind = many.crowd().kind();
    if (kind == CrowdKind::own || kind == CrowdKind::sprites)
        return;  // It would hide their own marks.
    if (size * stage.sheet.camera().zoom < 2 * least_cell_drawn || many.boxes().size() > 300)
        return;
    RegionBatch batch;
    for (const Box& box : many.boxes().first(filed))
        batch.add(box_of_cells(cells_under(box, size), size));
    std::move(batch).paint_under(stage, Role::second_tint);
}

/// Each level of the tree takes its turn as t goes by.
double share_of_level(double t, int depth, int levels) {
    return eased(t, 0.8 * depth / levels, 0.8 * (depth + 1) / levels);
}

void draw_splits(const Stage& stage, std::span<const BroadStep> steps) {
    const Camera& camera = stage.sheet.camera();
    std::vector<SquareStep> splits;
    int levels = 1;
    for (const BroadStep& step : steps) {
        const auto* square = std::get_if<SquareStep>(&step);
        if (square == nullptr || !square->splits ||
            size_of(square->square).x < camera.pixels(least_square_drawn))
            continue;
        splits.push_back(*square);
        levels = std::max(levels, square->depth + 1);
    }
    std::array<RegionBatch, 2> by_weight;
    for (const auto& [square, depth, count, does_split] : splits) {
        const Vec2 middle = center_of(square);
        const Vec2 arm = size_of(square) / 2 * share_of_level(stage.t, depth, levels);
        if (arm.x == 0 || !overlap(square, camera.view())) continue;
        RegionBatch& batch = by_weight[size_of(square).x > camera.pixels(120) ? 0 : 1];
        batch.add(Segment{middle - Vec2{arm.x, 0}, middle + Vec2{arm.x, 0}});
        batch.add(Segment{middle - Vec2{0, arm.y}, middle + Vec2{0, arm.y}});
    }
    std::move(by_weight[0]).paint_under(stage, Role::none, Role::second, 1.25);
    std::move(by_weight[1]).paint_under(stage, Role::none, Role::second_fill, 1.25);
}

/// A box stands off a little more for each level above the last, so that shared sides stay apart.
Box framed(const Stage& stage, const Box& box, std::size_t count) {
    return grown(box, stage.sheet.camera().pixels(
                          std::min(2.0 * static_cast<double>(std::bit_width(count - 1)), 10.0)));
}

void draw_groups(const Stage& stage, std::span<const BroadStep> steps, int levels) {
    std::array<RegionBatch, 2> by_weight;
    for (const BroadStep& step : steps) {
        const auto* group = std::get_if<HalvingStep>(&step);
        if (group == nullptr || group->depth >= levels) continue;
        const double share = share_of_level(stage.t, group->depth, levels);
        const Vec2 half = size_of(framed(stage, group->box, group->count)) / 2 * share;
        if (share > 0)
            by_weight[group->depth + 1 < levels ? 0 : 1].add(
                Box{center_of(group->box) - half, center_of(group->box) + half});
    }
    std::move(by_weight[0]).paint_under(stage, Role::none, Role::second_fill, 1.25);
    std::move(by_weight[1]).paint_under(stage, Role::second_tint, Role::second, 1.25);
}

/// Deeper levels would only be noise.
int levels_to_draw(const ManyExplanation& many) {
    return std::clamp(
        static_cast<int>(std::bit_width(std::max<std::size_t>(many.boxes().size(), 2) - 1)) - 1, 2,
        many.boxes().size() > 200 ? 5 : 4);
}

void draw_all_pairs(const Stage& stage, const ManyExplanation& many) {
    const std::span<const Box> boxes = many.boxes();
    if (boxes.size() > 64) return;
    RegionBatch lines;
    for (std::size_t i = 0; static_cast<double>(i) < stage.t * static_cast<double>(boxes.size());
         ++i) {
        for (std::size_t j = i + 1; j < boxes.size(); ++j)
            lines.add(Segment{center_of(boxes[i]), center_of(boxes[j])});
    }
    std::move(lines).paint_under(stage, Role::none,
                                 boxes.size() > 12 ? Role::third_tint : Role::third,
                                 boxes.size() > 6 ? 0.75 : 1.5);
}

void draw_group_tests(const Stage& stage, const ManyExplanation& many,
                      std::span<const GroupTestStep> groups) {
    RegionBatch missed;
    RegionBatch entered;
    for (const GroupTestStep& group : groups)
        (group.overlap ? entered : missed)
            .add(many.method() == BroadMethod::quadtree ? group.group
                                                        : framed(stage, group.group, group.count));
    std::move(missed).paint_under(stage, Role::second_tint, Role::second, 1.25);
    std::move(entered).paint_under(stage, Role::none, Role::third, 1);
}

void draw_test_lines(const Stage& stage, const ManyExplanation& many, ObjectId from,
                     std::span<const ObjectId> partners, double share) {
    constexpr std::size_t max_lines = 700;
    const Vec2 start = center_of(many.boxes()[from]);
    RegionBatch lines;
    for (const ObjectId other :
         partners.first(share > 0 && partners.size() <= max_lines ? partners.size() : 0))
        lines.add(Segment{start, between(start, center_of(many.boxes()[other]), share)});
    const bool are_few = partners.size() <= 20;
    std::move(lines).paint(stage, Role::none,
                           partners.size() <= 100 ? Role::third : Role::third_tint,
                           are_few ? 1.75 : 0.75);
    if (share == 1 && many.method() != BroadMethod::every_pair)
        outline_objects(stage, many, partners, Role::third, are_few ? 1.75 : 1);
}

/// One call operator to each kind of step.
class BroadStepMarker {
public:
    BroadStepMarker(const Stage& stage, const ManyExplanation& many) : stage_(stage), many_(many) {}

    void operator()(const BoxPairStep& step) const {
        if (many_.method() == BroadMethod::grid)
            light_cell(first_shared(cells_of(step.a), cells_of(step.b)));
        if (many_.method() == BroadMethod::sweep_and_prune)
            IntervalStrip(stage_, many_).draw_sweep_at(step.a);
        pair(step.a, step.b, step.overlap ? Role::inside : Role::third);
    }
    void operator()(const LeafTestStep& step) const {
        pair(step.object, step.leaf, step.overlap ? Role::inside : Role::third);
    }
    void operator()(const GroupTestStep& step) const {
        tint(stage_, step.group, step.overlap ? Role::glow : Role::second_tint,
             step.overlap ? Role::third : Role::second, 2);
        single(step.object, Role::ink);
    }
    void operator()(const FilingStep& step) const {
        tint(stage_, box_of_cells(step.cells, cell_size_in(many_)), Role::glow);
        single(step.object, Role::ink);
    }
    void operator()(const RepeatStep& step) const {
        light_cell(step.cell);
        pair(step.a, step.b, Role::muted);
    }
    void operator()(const SortStep& /*step*/) const {}
    void operator()(const OpeningStep& step) const {
        IntervalStrip(stage_, many_).draw_sweep_at(step.object);
        single(step.object, Role::ink);
    }
    void operator()(const SquareStep& step) const {
        tint(stage_, step.square, Role::third_tint, Role::third, 2);
    }
    void operator()(const StayStep& step) const {
        tint(stage_, step.square, Role::third_tint, Role::third, 2);
        single(step.object, Role::ink);
    }
    void operator()(const HalvingStep& step) const {
        tint(stage_, framed(stage_, step.box, step.count), Role::third_tint, Role::third, 2);
    }

private:
    [[nodiscard]] CellRange cells_of(ObjectId object) const {
        return cells_under(many_.boxes()[object], cell_size_in(many_));
    }
    void light_cell(GridCell cell) const {
        tint(stage_, box_of_cells({cell, cell}, cell_size_in(many_)), Role::glow);
    }

    void single(ObjectId object, Role role) const {
        stage_.sheet.box(many_.boxes()[object], {role, 2});
        if (many_.crowd().kind() != CrowdKind::own || many_.boxes().size() > max_named_objects)
            name_object(stage_, many_, object, role);
    }

    void pair(ObjectId a, ObjectId b, Role role) const {
        stage_.sheet.line(center_of(many_.boxes()[a]), center_of(many_.boxes()[b]), {role, 2});
        single(a, Role::ink);
        single(b, role);
    }

    const Stage& stage_;
    const ManyExplanation& many_;
};

}  // namespace

Box extent_of(const Crowd& crowd, BroadMethod method) {
    if (method == BroadMethod::quadtree) return root_square({}, crowd.field());
    return method == BroadMethod::sweep_and_prune
               ? merged(crowd.field(), IntervalStrip::box_under(crowd.field()))
               : crowd.field();
}

void draw_structure(const Stage& stage, const ManyExplanation& many) {
    const std::span<const BroadStep> structure = many.run(many.method()).structure;
    const bool has_picked = many.picked().has_value();
    switch (many.method()) {
        case BroadMethod::every_pair:
            if (!has_picked) draw_all_pairs(stage, many);
            return;
        case BroadMethod::grid:
            draw_cell_walls(stage, many);
            if (!has_picked)
                draw_filing(
                    stage, many,
                    static_cast<std::size_t>(stage.t * static_cast<double>(many.boxes().size())));
            return;
        case BroadMethod::sweep_and_prune: {
            const IntervalStrip strip(stage, many);
            const Box& field = many.crowd().field();
            strip.draw();
            if (stage.t > 0 && stage.t < 1)
                strip.draw_sweep(between(field.min, field.max, stage.t).x);
            return;
        }
        case BroadMethod::quadtree:
            if (!structure.empty())
                tint(stage, std::get<SquareStep>(structure.front()).square, Role::none,
                     Role::second, 1.25);
            return draw_splits(stage, structure);
        case BroadMethod::tree_of_boxes:
            // The picked object's search shows the boxes that matter to it, and the rest would hide
            // them.
            if (!has_picked || stage.t < 0.85) draw_groups(stage, structure, levels_to_draw(many));
    }
}

void draw_picked_tests(const Stage& stage, const ManyExplanation& many) {
    if (!many.picked()) return;
    const PickedWork& work = *many.picked();
    const Box& box = many.boxes()[work.object];
    const BroadMethod method = many.method();
    if (method == BroadMethod::every_pair)
        return draw_test_lines(stage, many, work.object, work.partners, eased(stage.t));
    if (method == BroadMethod::grid) {
        const Box cells = box_of_cells(cells_under(box, cell_size_in(many)), cell_size_in(many));
        const double share = eased(stage.t, 0.15, 0.55);
        if (stage.t > 0)
            tint(stage, {between(box.min, cells.min, share), between(box.max, cells.max, share)},
                 Role::glow);
        stage.sheet.box(box, {Role::ink, 1, Dash::dashed});
        return draw_test_lines(stage, many, work.object, work.partners, eased(stage.t, 0.6, 1));
    }
    if (stage.t < (method == BroadMethod::sweep_and_prune ? 1 : 0.85)) return;
    if (method == BroadMethod::sweep_and_prune) {
        const Box all = extent_of(many.crowd(), method);
        const IntervalStrip strip(stage, many);
        tint(stage, {{box.min.x, all.min.y}, {box.max.x, all.max.y}}, Role::glow);
        strip.light(work.partners, Role::third);
        strip.light({&work.object, 1}, Role::ink);
    }
    if (method == BroadMethod::tree_of_boxes) draw_group_tests(stage, many, work.groups);
    if (work.home)
        tint(stage, work.home->square, work.home->straddles ? Role::none : Role::glow, Role::third,
             2);
    for (const GroupTestStep& quarter :
         method == BroadMethod::quadtree ? work.groups : std::vector<GroupTestStep>()) {
        if (quarter.overlap && quarter.count <= many.query().settings().capacity)
            tint(stage, quarter.group, Role::glow);
    }
    draw_test_lines(stage, many, work.object, work.partners, eased(stage.t, 0.85, 1));
}

void number_buckets(const Stage& stage, const ManyExplanation& many) {
    const double size = cell_size_in(many);
    const Camera& camera = stage.sheet.camera();
    if (size * camera.zoom < stage.sheet.measure("0000", Face::small).x) return;
    const std::size_t buckets = bucket_count(many.boxes(), size);
    std::set<GridCell> used;
    for (const Box& box : many.boxes()) {
        if (!overlap(box, camera.view())) continue;
        const CellRange cells =
            cells_under({clamped(box.min, camera.view()), clamped(box.max, camera.view())}, size);
        for (std::int64_t y = cells.first.y; y <= cells.last.y; ++y) {
            for (std::int64_t x = cells.first.x; x <= cells.last.x; ++x) used.insert({x, y});
        }
    }
    for (const GridCell cell : used) {
        // A number that moved to keep off a line could leave its cell, so it has one place.
        const std::string number = std::to_string(bucket_of(cell, buckets));
        const Vec2 inset = stage.sheet.measure(number, Face::small) / 2 + Vec2{5, 2};
        stage.sheet.label(box_of_cells({cell, cell}, size).min + inset / camera.zoom,
                          {number, {Role::second, Face::small}, Priority::axis, {}});
    }
}

void draw_broad_step(const Stage& stage, const ManyExplanation& many, std::size_t index) {
    std::vector<BroadStep> so_far;
    for (const BroadEntry& entry : many.steps().first(index + 1)) so_far.push_back(entry.step);
    if (many.method() == BroadMethod::grid) draw_cell_walls(stage, many);
    if (many.method() == BroadMethod::sweep_and_prune) IntervalStrip(stage, many).draw();
    if (many.method() == BroadMethod::quadtree) draw_splits(stage, so_far);
    if (std::holds_alternative<HalvingStep>(so_far.back()))
        draw_groups(stage, so_far, levels_to_draw(many));
    std::visit(BroadStepMarker(stage, many), so_far.back());
}

}  // namespace hitlab
