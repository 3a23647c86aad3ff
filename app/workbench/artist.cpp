#include "app/workbench/artist.hpp"

#include <algorithm>
#include <unordered_map>

#include "app/explain/construction_marks.hpp"
#include "app/explain/marks.hpp"
#include "app/explain/vertex_marks.hpp"
#include "app/picture/axes.hpp"
#include "app/replay/step_marks.hpp"
#include "app/text/numbers.hpp"
#include "app/workbench/editor_marks.hpp"
#include "app/workbench/frame_pictures.hpp"
#include "core/shapes/shape.hpp"

namespace hitlab {
namespace {

/// Distance varies so evenly that the shader can fill in between samples this many pixels apart.
SampleGrid field_grid(const Camera& camera, Detail detail) {
    return camera.samples(detail == Detail::fine ? 2 : 4);
}

/// On the border, the fill shows which shapes the rule gives the point to.
Role fill_role(const Findings& findings, std::size_t shape) {
    if (location_in(findings.verdict, shape) == Location::inside) return Role::inside_fill;
    return std::ranges::binary_search(findings.owners, shape) ? Role::border_fill
                                                              : Role::shape_fill;
}

std::string point_caption(const Workbench& workbench, Medium medium) {
    const Vec2 p = workbench.scene().point;
    if (medium == Medium::window && !workbench.point_was_moved())
        return workbench.words()(tr("P · drag me"));
    if (workbench.lecture() && !workbench.is_on(Layer::grid) &&
        workbench.lens() != Lens::microscope)
        return "P";  // With no axes, coordinates say nothing.
    if (workbench.lens() == Lens::microscope)
        return "P (" + full_text(p.x) + ", " + full_text(p.y) + ")";
    const double pixel = workbench.editor().camera().pixels(1);
    return "P " + point_text(p, decimals_to_tell(magnitude(p), magnitude(p) + pixel));
}

bool shows_field(const Workbench& workbench) {
    return workbench.is_on(Layer::field) && workbench.reveal() == Reveal::shown;
}

/// Which shape is hit or nearest is a part of the answer.
std::optional<std::size_t> named_shape(const Workbench& workbench) {
    const std::optional<ShapeFindings>& subject = workbench.findings().subject;
    if (workbench.reveal() == Reveal::hidden && workbench.scene().shapes.size() > 1)
        return workbench.editor().selection();
    return subject ? std::optional(subject->index) : std::nullopt;
}

void mark_question(const Workbench& workbench, MarkSheet& sheet) {
    const Scene& scene = workbench.scene();
    if (workbench.is_on(Layer::boxes)) mark_plain_boxes(sheet, scene);
    const std::optional<std::size_t> shape = named_shape(workbench);
    if (shape) avoid_edges(sheet, scene.shapes[*shape].shape());
    if (shape && workbench.is_on(Layer::ray))
        mark_bare_ray(sheet, scene.shapes[*shape].shape(), scene.point);
}

}  // namespace

Picture Artist::draw(const Workbench& workbench, MarkSheet sheet, Detail detail) {
    const Scene& scene = workbench.scene();
    const Findings& findings = workbench.findings();
    const Camera& camera = workbench.editor().camera();
    update_outlines(scene.shapes);

    Backdrop backdrop{.drawing = {.camera = camera, .paths = paths_for(workbench)}};
    Shading& shading = backdrop.shading;
    if (workbench.is_on(Layer::band)) shading.epsilon = scene.epsilon;
    if (shows_field(workbench)) shading.band_step = round_step(camera.pixels(26));
    if (shows_field(workbench) || shading.epsilon > 0) shading.field = field_for(camera, detail);
    if (workbench.is_on(Layer::grid)) {
        backdrop.drawing.grid = grid_lines(camera);
        mark_axis_numbers(sheet);
    }

    if (const std::optional<Fitting>& fitting = workbench.game().fitting)
        backdrop.drawing.stamps = draw_underlay(sheet, *fitting, workbench.reveal());
    mark_names(sheet, findings);
    const std::optional<std::size_t> named = named_shape(workbench);
    if (medium_ == Medium::window) mark_editor(sheet, workbench.editor(), named);
    if (medium_ == Medium::figure && named) mark_vertex_names(sheet, scene.shapes[*named].shape());
    if (!workbench.study_findings().trial || !workbench.study().hatching) disagreement_ = {};
    const bool hidden = workbench.reveal() == Reveal::hidden;
    hidden&& workbench.lens() != Lens::steps ? mark_question(workbench, sheet)
                                             : mark_working(workbench, sheet, backdrop);
    mark_point(sheet, scene.point, hidden ? std::nullopt : std::optional(findings.verdict.location),
               point_caption(workbench, medium_));
    return {std::move(backdrop), std::move(sheet).finish()};
}

void Artist::mark_working(const Workbench& workbench, MarkSheet& sheet, Backdrop& backdrop) {
    const Findings& findings = workbench.findings();
    const StudyFindings& study = workbench.study_findings();
    if (shows_field(workbench))
        mark_band_values(sheet, *backdrop.shading.field, backdrop.shading.band_step);
    if (study.replay && workbench.lens() == Lens::steps) {
        const std::vector<Path> fills = mark_step(sheet, *study.replay, workbench.step_index());
        backdrop.drawing.paths.insert(backdrop.drawing.paths.begin(), fills.begin(), fills.end());
        return;
    }
    if (workbench.is_on(Layer::index))
        index_layer_.draw(findings.scene, workbench.words(), sheet, backdrop.drawing.paths);
    if (study.trial && workbench.study().hatching)
        disagreement_.mark(sheet, *study.trial,
                           medium_ == Medium::figure ? Pace::all_at_once : Pace::frame_by_frame);
    if (workbench.is_on(Layer::boxes) && !study.trial)
        mark_boxes(sheet, findings, workbench.words());
    const std::optional<ShapeFindings>& subject = findings.subject;
    if (!subject) return;
    if (workbench.is_on(Layer::construction) && !study.trial) mark_construction(sheet, *subject);
    if (subject->nearest && shows_field(workbench))
        mark_nearest(sheet, *subject->nearest, findings.scene.point);
    if (!workbench.is_on(Layer::ray)) return;
    if (!study.testimony) return mark_ray(sheet, *subject);
    if (workbench.mistake() == Mistake::convex_test || workbench.mistake() == Mistake::box_only)
        return;
    mark_bare_ray(sheet, findings.scene.shapes[study.testimony->shape].shape(),
                  findings.scene.point);
    mark_counted(sheet, *study.trial, study.testimony->shape, findings.scene.point);
}

void Artist::update_outlines(const ShapeList& shapes) {
    if (shapes == shapes_) return;
    // A shape that an edit left alone is still at the same address.
    std::unordered_map<const Shape*, std::shared_ptr<const Outline>> known;
    for (std::size_t i = 0; i < shapes_.size(); ++i) known[&shapes_[i].shape()] = outlines_[i];
    outlines_.clear();
    for (const SceneShape& named : shapes.all()) {
        const auto found = known.find(&named.shape());
        outlines_.push_back(found != known.end()
                                ? found->second
                                : std::make_shared<const Outline>(outline_of(named.shape())));
    }
    shapes_ = shapes;
    field_.reset();
}

std::shared_ptr<const Field> Artist::field_for(const Camera& camera, Detail detail) {
    const SampleGrid grid = field_grid(camera, detail);
    if (field_ && (field_->grid == grid || field_->grid == field_grid(camera, Detail::fine)))
        return field_;
    std::vector<const Region*> regions;
    for (const auto& outline : outlines_) {
        for (const Region& region : *outline) regions.push_back(&region);
    }
    field_ = std::make_shared<const Field>(sample_field(regions, grid));
    return field_;
}

std::vector<Path> Artist::paths_for(const Workbench& workbench) const {
    const bool crowded = shapes_.size() > few_shapes;
    const bool filled = !workbench.is_on(Layer::field) && workbench.reveal() == Reveal::shown &&
                        workbench.lens() != Lens::steps && !workbench.mistake() &&
                        !workbench.scene().underlay;
    const std::optional<std::size_t> selection = workbench.editor().selection();
    const Box view =
        grown(workbench.editor().camera().view(), workbench.editor().camera().pixels(4));
    std::vector<Path> paths;
    for (std::size_t i = 0; i < shapes_.size(); ++i) {
        if (!overlap(shapes_[i].bounds(), view)) continue;
        const Role fill = filled ? fill_role(workbench.findings(), i) : Role::none;
        Path path{outlines_[i], fill, crowded ? Role::muted : Role::ink, crowded ? 1.0 : 2.0};
        if (i == selection) path = {outlines_[i], fill, Role::ink, path.width + 1.25};
        paths.push_back(std::move(path));
    }
    return paths;
}

}  // namespace hitlab
