// Walks the tree as a renderer would, and collects what it would paint.
// Reference: https://www.w3.org/TR/SVG2/struct.html
#include "app/io/svg/svg_reader.hpp"

#include <algorithm>

#include "app/io/svg/clips.hpp"
#include "app/io/svg/element_style.hpp"
#include "app/io/svg/path_data.hpp"
#include "app/io/svg/svg_document.hpp"
#include "app/io/svg/svg_shapes.hpp"
#include "app/io/svg/svg_values.hpp"

namespace hitlab {
namespace {

/// What the figures that are found are for.
enum class Purpose : std::uint8_t { scene, clip_path, luminance_mask, alpha_mask };

/// What an element gets from the way that it was reached.
struct SvgContext {
    UserSpace space{};
    Painting painting{};
    Purpose purpose = Purpose::scene;
    std::optional<Clips::Id> clip{};        ///< The innermost that applies.
    Clips::Id region = 0;                   ///< The clip that figures go to, if not to the scene.
    std::optional<XmlElement> named_use{};  ///< The outermost <use> with an id.
    bool is_copy = false;                   ///< It was reached through a reference.
    bool is_clear = false;                  ///< It or something round it has an opacity of 0.
};

bool is_container(std::string_view name) { return is_one_of(name, {"g", "a", "switch", "svg"}); }
bool is_text(std::string_view name) {
    return is_one_of(name, {"text", "flowRoot", "foreignObject"});
}

bool meets_conditions(const XmlElement& element) {
    const std::optional<std::string_view> languages = element.find("systemLanguage");
    return !element.find("requiredExtensions") && (!languages || contains_any(*languages, {"en"}));
}

Text measured_by_box() { return tr("its units are objectBoundingBox"); }

/// The size of the root, in its own user units.
std::optional<Vec2> page_of(const XmlElement& root) {
    if (const auto view_box = view_box_of(root)) return view_box->size;
    const auto width = parse_length(root.find("width").value_or(""), std::nullopt);
    const auto height = parse_length(root.find("height").value_or(""), std::nullopt);
    if (!width || !height || *width <= 0 || *height <= 0) return std::nullopt;
    return Vec2{*width, *height};
}

class SvgReader {
public:
    SvgReader(const Source& source, SceneBuilder& builder)
        : source_(source), builder_(builder), document_(source), drawing_(source) {}

    Scene read() {
        visit_children(document_.top(), {});

        const double tolerance = drawing_.tolerance(page_);
        if (hotspots_ > 0)
            builder_.note(tr("transparent shapes that a browser would hit are read as hidden: {0}",
                             hotspots_));
        return drawing_.finish(tolerance, builder_, [&](std::size_t index, Shape shape) {
            return clips_.cut(index, std::move(shape), tolerance, source_);
        });
    }

private:
    void visit_children(const XmlElement& parent, const SvgContext& context) {
        bool chosen = false;
        if (context.is_copy) {
            for (const pugi::xml_node child : parent.node().children())
                count_copy({source_, child});
        }
        parent.for_each_child([&](const XmlElement& child) {
            if (chosen || !is_drawn(child)) return;
            chosen = parent.name() == "switch";
            visit(child, context, nullptr);
        });
    }

    [[nodiscard]] bool is_drawn(const XmlElement& element) const {
        const std::string_view name = element.name();
        return (is_shape_element(name) || is_container(name) || is_text(name) || name == "use" ||
                name == "image") &&
               document_.is_svg(element) && meets_conditions(element);
    }

    /// A few references to references can ask for more copies than there is time to make.
    void count_copy(const XmlElement& element) {
        constexpr std::size_t bytes_per_element = 64;
        copied_bytes_ += bytes_per_element;
        for (const pugi::xml_attribute attribute : element.node().attributes())
            copied_bytes_ += 8 + std::string_view(attribute.value()).size();
        if (copied_bytes_ > max_copied_mebibytes << 20)
            element.fail(
                tr("references copy more than the limit of {0} MiB", max_copied_mebibytes));
    }

    void enter(const XmlElement& element) {
        if (std::ranges::count(open_, element.node()) > 0)
            element.fail(tr("“{0}” refers to itself, in a cycle", excerpt(element.text("id"))));
        if (open_.size() >= max_nesting)
            element.fail(tr("nested deeper than the limit of {0}", max_nesting));
        open_.push_back(element.node());
        source_.report(furthest_ = std::max(furthest_, element.offset()));
    }

    /// `use` is the element that asked for this one, if one did.
    void visit(const XmlElement& element, SvgContext context, const XmlElement* use) {
        const ElementStyle style(element, document_);
        if (!style.is_displayed() && element.name() != "symbol") return;
        if (style.is_transparent() && context.purpose != Purpose::clip_path) {
            if (context.purpose != Purpose::scene) return;
            context.is_clear = true;
        }
        const bool is_in_mask =
            context.purpose == Purpose::luminance_mask || context.purpose == Purpose::alpha_mask;
        if (is_in_mask && !is_one_of(style[Property::filter], {"", "none"}))
            clips_.spoil(context.region, tr("a filter changes its colours"));
        enter(element);
        context.painting = style.painting(context.painting);
        if (open_.size() == 1 && element.name() == "svg") {
            page_ = context.space.viewport = page_of(element);
            refuse_root_transform(element, style);
        }
        context.space.to_root = context.space.to_root * style.transform(context.space.viewport);
        if (element.name() == "use") {
            const Vec2 offset = Lengths(element, context.space.viewport).point("x", "y");
            context.space.to_root = context.space.to_root * translation(offset);
        }
        if (context.space.to_root.determinant() != 0) {
            for (const Property clip : {Property::clip_path, Property::mask})
                apply_clip(element, style[clip], context);
            draw(element, style, context, use);
        }
        open_.pop_back();
    }

    /// Browsers apply a transform on the root about its centre, and other programs about its
    /// corner.
    static void refuse_root_transform(const XmlElement& root, const ElementStyle& style) {
        const Affine map = style.transform(Vec2{});
        if (map.x_axis != Vec2{1, 0} || map.y_axis != Vec2{0, 1} || map.origin != Vec2{})
            root.fail("transform", tr("put this on a group, not on the outermost <svg>"));
    }

    void draw(const XmlElement& element, const ElementStyle& style, SvgContext& context,
              const XmlElement* use) {
        const std::string_view name = element.name();
        if (name == "use") return draw_copy(element, context);
        if (is_container(name) || name == "symbol") {
            if (context.purpose == Purpose::clip_path) return;  // A clip path takes no groups.
            const bool has_viewport = name == "symbol" || (name == "svg" && open_.size() > 1);
            if (!has_viewport || enter_viewport(element, style, context, use))
                visit_children(element, context);
        } else if (is_shape_element(name)) {
            const bool is_hotspot =
                context.purpose == Purpose::scene && context.painting.takes_clicks();
            if (!context.painting.visible && !is_hotspot) return;
            style.refuse_styled_geometry();
            draw_shape(element, context, use != nullptr);
        } else if (context.painting.visible && context.purpose == Purpose::scene) {
            if (!context.is_clear) builder_.skip(is_text(name) ? Skipped::text : Skipped::image);
        } else if (context.painting.visible) {
            clips_.spoil(context.region, tr("it holds text or an image"));
        }
    }

    void draw_copy(const XmlElement& use, SvgContext& context) {
        const std::optional<XmlElement> target = document_.target_of(use);
        if (!target) return builder_.skip(Skipped::no_area);
        if (!context.named_use && use.find("id")) context.named_use = use;
        context.is_copy = true;
        count_copy(*target);
        if (is_drawn(*target) || target->name() == "symbol") visit(*target, context, &use);
    }

    void draw_shape(const XmlElement& element, const SvgContext& context, bool is_target) {
        const Painting& painting = context.painting;
        if (context.purpose != Purpose::scene) return draw_in_region(element, context);
        if (!painting.fills()) document_.style_sheet().refuse_unread_paint();
        const bool is_painted =
            painting.visible && !context.is_clear && (painting.fills() || painting.strokes());
        if (!is_painted && !painting.takes_clicks()) return;
        std::optional<DrawnFigure> figure = figure_of(
            element, context.space, painting.fill_rule,
            painting.fills() || !is_painted ? OpenOutlines::closed : OpenOutlines::dropped);
        if (!figure) return builder_.skip(Skipped::no_area);
        const bool takes_use_name = context.named_use && (is_target || !element.find("id"));
        if (context.clip) clips_.apply(*context.clip, drawing_.size());
        hotspots_ += static_cast<std::size_t>(!is_painted);
        drawing_.add((takes_use_name ? *context.named_use : element).text("id"), std::move(*figure),
                     element.offset(), {.hidden = !is_painted});
    }

    /// In a luminance mask, black hides what is masked, and any other colour lets it be seen.
    void draw_in_region(const XmlElement& element, const SvgContext& context) {
        const Painting& painting = context.painting;
        const bool is_path = context.purpose == Purpose::clip_path;
        if (!is_path && painting.fills() && painting.fill == Paint::pattern)
            return clips_.spoil(context.region, tr("a gradient or a pattern fills it"));
        if (!is_path && painting.strokes() && !painting.fills())
            return clips_.spoil(context.region, tr("it is drawn with strokes"));
        if (!is_path && !painting.fills()) return;
        const bool by_light = context.purpose == Purpose::luminance_mask;
        const bool hides = by_light && painting.fill == Paint::black;
        if (by_light && (painting.fill == Paint::unsure || (hides && painting.faint_fill)))
            return clips_.spoil(context.region,
                                tr("it has a colour that may hide them only in part"));
        if (by_light && painting.strokes() && hides != (painting.stroke == Paint::black))
            return clips_.spoil(context.region, tr("it is drawn with strokes"));
        if (auto figure =
                figure_of(element, context.space, is_path ? painting.clip_rule : painting.fill_rule,
                          OpenOutlines::closed))
            clips_.add_figure(context.region, std::move(*figure),
                              hides ? ClipEffect::hides : ClipEffect::shows, context.clip);
    }

    /// Returns false for a viewport with no area.
    bool enter_viewport(const XmlElement& element, const ElementStyle& style, SvgContext& context,
                        const XmlElement* use) {
        const std::optional<Rectangle> view_box = view_box_of(element);
        const std::optional<Vec2> outer = context.space.viewport;
        const auto side = [&](const char* attribute, Axis axis) {
            std::optional<double> size;
            if (use != nullptr) size = Lengths(*use, outer).size(attribute, axis);
            if (!size) size = Lengths(element, outer).size(attribute, axis);
            if (!size && !outer)
                element.fail(attribute,
                             tr("a percentage needs a viewBox, or a width and a height, on <svg>"));
            if (size) return *size;
            return axis == Axis::x ? outer->x : outer->y;
        };
        const Rectangle viewport{Lengths(element, outer).point("x", "y"),
                                 {side("width", Axis::x), side("height", Axis::y)}};
        if (viewport.size.x == 0 || viewport.size.y == 0) return false;
        if (!is_one_of(style[Property::overflow], {"visible", "auto"}))
            clip_to(viewport, element, context);
        const Rectangle shown = view_box.value_or(Rectangle{{}, viewport.size});
        const Affine fit =
            fit_view_box(shown, viewport, element.find("preserveAspectRatio").value_or(""));
        context.space = {context.space.to_root * fit, shown.size};
        return true;
    }

    void clip_to(const Rectangle& rectangle, const XmlElement& definition, SvgContext& context) {
        context.clip = clips_.open(definition, context.clip);
        clips_.add_figure(*context.clip, placed_rectangle(rectangle, context.space.to_root));
    }

    void apply_clip(const XmlElement& element, std::string_view reference, SvgContext& context) {
        if (reference.empty() || reference == "none") return;
        if (!reference.starts_with("url("))
            element.fail(tr("the clip or mask “{0}” is not read", excerpt(reference)));
        const std::optional<XmlElement> definition = document_.resolve(reference, element);
        if (!definition || !is_one_of(definition->name(), {"clipPath", "mask"})) return;
        count_copy(*definition);
        enter(*definition);
        const ElementStyle style(*definition, document_);
        SvgContext inside{context.space, painting_at(*definition), Purpose::clip_path};
        if (definition->name() == "mask") {
            inside.purpose = style[Property::mask_type] == "alpha" ? Purpose::alpha_mask
                                                                   : Purpose::luminance_mask;
            apply_mask_bounds(*definition, context);
        } else {
            inside.space.to_root = inside.space.to_root * style.transform(inside.space.viewport);
        }
        for (const Property own : {Property::clip_path, Property::mask})
            apply_clip(*definition, style[own], context);
        context.clip = inside.region = clips_.open(*definition, context.clip);
        inside.is_copy = true;
        const char* units = definition->name() == "mask" ? "maskContentUnits" : "clipPathUnits";
        if (definition->find(units) == "objectBoundingBox") {
            clips_.spoil(inside.region, measured_by_box());
        } else {
            visit_children(*definition, inside);
        }
        open_.pop_back();
    }

    /// A mask hides all that is outside its own rectangle.
    void apply_mask_bounds(const XmlElement& mask, SvgContext& context) {
        const bool in_user_space = mask.find("maskUnits") == "userSpaceOnUse";
        const std::optional<Vec2> whole = in_user_space ? context.space.viewport : Vec2{1, 1};
        const Lengths lengths(mask, whole);
        const Vec2 unit = whole.value_or(Vec2{});
        const Rectangle rectangle{{lengths.find("x", Axis::x).value_or(-0.1 * unit.x),
                                   lengths.find("y", Axis::y).value_or(-0.1 * unit.y)},
                                  {lengths.size("width", Axis::x).value_or(1.2 * unit.x),
                                   lengths.size("height", Axis::y).value_or(1.2 * unit.y)}};
        if (in_user_space) return clip_to(rectangle, mask, context);
        if (rectangle.corner <= Vec2{} && unit <= rectangle.corner + rectangle.size) return;
        context.clip = clips_.open(mask, context.clip);
        clips_.spoil(*context.clip, measured_by_box());
    }

    /// A clip inherits from where it is defined, not from where it is used.
    Painting painting_at(const XmlElement& element) {
        std::vector<XmlElement> ancestors;
        for (pugi::xml_node node = element.node(); node.type() == pugi::node_element;
             node = node.parent())
            count_copy(ancestors.emplace_back(source_, node));
        Painting painting;
        for (; !ancestors.empty(); ancestors.pop_back())
            painting = ElementStyle(ancestors.back(), document_).painting(painting);
        return painting;
    }

    const Source& source_;
    SceneBuilder& builder_;
    SvgDocument document_;
    DrawingBuilder drawing_;
    Clips clips_;
    std::optional<Vec2> page_;
    std::vector<pugi::xml_node> open_;  ///< The elements being visited, outermost first.
    std::size_t hotspots_ = 0;
    std::size_t copied_bytes_ = 0;
    std::size_t furthest_ = 0;  ///< The offset reached in the source, for the progress bar.
};

}  // namespace

bool is_svg_root(std::string_view name) {
    return name == "svg" || name == "g" || is_shape_element(name);
}

bool opens_svg_path(std::string_view text) {
    ValueScanner scanner(text);
    if (!scanner.accept('M') && !scanner.accept('m')) return false;
    // A table may have a column of labels such as M1.
    const std::string_view line = scanner.rest().substr(0, scanner.rest().find('\n'));
    const std::optional<std::vector<double>> numbers = parse_numbers(line);
    if (numbers && numbers->size() % 2 != 0) return false;
    return scanner.number() && scanner.number() &&
           scanner.rest().substr(0, 64).find_first_not_of(
               "MmLlHhVvCcSsQqTtAaZzEe0123456789+-., \t\n") == std::string_view::npos;
}

Scene read_svg(const Source& source, SceneBuilder& builder) {
    return SvgReader(source, builder).read();
}

Scene read_svg_path(const Source& source, SceneBuilder& builder) {
    PathData data = parse_path_data(source.text);
    if (data.fault) SourcePlace{source, data.fault->offset}.fail(data.fault->cause);
    DrawingBuilder drawing(source);
    if (auto figure = figure_of({std::move(data.path)}, {}, OpenOutlines::closed)) {
        drawing.add("", std::move(*figure), 0);
    } else {
        builder.skip(Skipped::no_area);
    }
    return drawing.finish(drawing.tolerance(), builder);
}

}  // namespace hitlab
