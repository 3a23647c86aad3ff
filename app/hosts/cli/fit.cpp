// hitlab fit
#include "app/base/numbers.hpp"
#include "app/base/utf8.hpp"
#include "app/canvas/shapes/hitboxes.hpp"
#include "app/hosts/cli/verb.hpp"
#include "app/io/png.hpp"
#include "app/kinds/files/shape_exports.hpp"
#include "app/scene/sheet.hpp"
#include "core/masks/turning.hpp"

namespace hitlab {

namespace {

struct FitRequest {
    std::filesystem::path image{};
    Hitbox hitbox{};
    VertexLimits limits{};
    SolidRule rule{};
    bool is_shared = false;
    std::optional<Vec2> origin{};
    std::optional<ExportTarget> target{};  ///< With none, a scene file is written.

    /// An engine gets each frame about its own origin. The rest keep to the image's pixels.
    [[nodiscard]] bool is_for_engine() const { return target && !is_drawing(*target); }
};

double whole_number(const Given& given, double least, const Text& wanted) {
    const double number = parse_number(given.value).value_or(-1);
    if (number < least || number > 1e9 || number != std::floor(number))
        given.refuse(ExitStatus::bad_usage, wanted);
    return number;
}

FitRequest fit_request(const Arguments& arguments) {
    if (arguments.files().size() != 1) throw Refusal(tr("fit needs exactly one PNG file"));
    const std::optional<Hitbox> hitbox = read_choice(arguments.last("--hitbox"), hitbox_ids);
    if (!hitbox) throw Refusal(tr("fit needs a kind of hitbox, as in --hitbox convex"));
    FitRequest request{arguments.files().front(),
                       *hitbox,
                       {},
                       read_solid_rule(arguments),
                       arguments.has("--shared")};
    if (const auto given = arguments.last("--vertices")) {
        const auto count = static_cast<std::size_t>(whole_number(
            *given, 3, tr("a polygon needs a whole number of vertices, and at least 3")));
        request.limits = {count, count};
    }
    if (const auto given = arguments.last("--origin")) request.origin = read_point(*given);
    if (const auto given = arguments.last("--format")) {
        Names ids{"json"};
        ids.insert(ids.end(), export_target_ids.all.begin(), export_target_ids.all.end());
        const std::size_t id = read_id(*given, ids);
        if (id > 0) request.target = static_cast<ExportTarget>(id - 1);
    }
    if (const auto given = arguments.last("--origin"); given && !request.is_for_engine())
        given->refuse(ExitStatus::bad_usage,
                      tr("it is for an engine's format; the others keep the image's pixels"));
    return request;
}

std::optional<SheetCells> read_cells(const Arguments& arguments) {
    const std::optional<Given> cell = arguments.last("--cell");
    const auto gap = [&](std::string_view option) {
        const std::optional<Given> given = arguments.last(option);
        if (given && !cell) given->refuse(ExitStatus::bad_usage, tr("it needs --cell WxH too"));
        return given ? whole_number(*given, 0, tr("expected a whole number of pixels, 0 or more"))
                     : 0;
    };
    SheetCells cells{{}, gap("--margin"), gap("--spacing")};
    if (!cell) return std::nullopt;
    const PixelSize size = read_size(*cell, {1, 1});
    cells.size = {1.0 * size.width, 1.0 * size.height};
    return cells;
}

/// A shape for each frame that has a solid pixel.
std::vector<ListedShape> fit_frames(const FitRequest& request, const Sheet& sheet) {
    const std::vector<Mask> masks = frame_masks(sheet, request.rule);
    const Vec2 middle{sheet.grid.cell.width / 2.0, sheet.grid.cell.height / 2.0};
    const Vec2 origin =
        request.origin.value_or(request.target == ExportTarget::godot ? middle : Vec2{});
    std::optional<Proposer> shared;
    std::vector<ListedShape> shapes;
    for (int frame = 0; frame < sheet.grid.count(); ++frame) {
        const Mask& mask = masks[static_cast<std::size_t>(frame)];
        if (mask.solid_count() == 0) continue;
        if (request.is_shared && !shared) shared.emplace(united(masks));
        const PixelBox box = frame_box(sheet.grid, frame);
        const Footprint footprint{
            request.is_for_engine() ? Vec2{} - origin : corner_of({box.left, box.top}), YAxis::down,
            sheet.grid.cell};
        const std::optional<Shape> shape =
            shared ? shared->propose(request.hitbox, request.limits, footprint)
                   : Proposer(mask).propose(request.hitbox, request.limits, footprint);
        if (!shape || find_fault(*shape))
            throw FileError(path_text(request.image),
                            tr("frame {0}: {1}", frame + 1,
                               shape ? cause_of(find_fault(*shape).value())
                                     : tr("a frame's outline has over a million vertices")));
        const bool is_for_all = request.is_for_engine() && (shared || masks.size() == 1);
        shapes.push_back(
            {{is_for_all || masks.size() == 1 ? "hitbox" : "frame " + std::to_string(frame + 1),
              *shape},
             {.frame =
                  request.is_for_engine() && !is_for_all ? std::optional(frame) : std::nullopt}});
    }
    return shapes;
}

void run_fit(const Arguments& arguments, const Console& console, const Translator& words) {
    const FitRequest request = fit_request(arguments);
    const std::optional<SheetCells> cells = read_cells(arguments);
    ExportOptions options{path_text(request.image.stem())};
    if (const auto given = arguments.last("--pixels-per-metre")) {
        options.pixels_per_metre = parse_number(given->value).value_or(0);
        if (const auto cause = find_scale_fault(options.pixels_per_metre))
            given->refuse(ExitStatus::bad_usage, *cause);
    }

    const std::string file = path_text(request.image);
    Sheet sheet{std::make_shared<const Image>(load_png(request.image))};
    if (const auto cause = cells ? find_cell_fault(sheet.image->size, *cells) : std::nullopt)
        throw FileError(file, *cause);
    sheet.grid = cells ? grid_of(sheet.image->size, *cells) : FrameGrid{.cell = sheet.image->size};

    const auto warn = [&](const Text& text) {
        tell(console, words, tr("warning: {0}", tr("{0}: {1}", file, text)));
    };
    if (request.limits.outline && request.hitbox < Hitbox::outline)
        warn(tr("--vertices is only for outline and convex"));
    std::vector<ListedShape> shapes = fit_frames(request, sheet);
    if (const auto skipped = sheet.grid.count() - std::ssize(shapes); skipped > 0)
        warn(tr("frames with no solid pixel are skipped: {0} of {1}", skipped, sheet.grid.count()));
    if (request.is_shared && request.is_for_engine() && !shapes.empty())
        shapes.erase(shapes.begin() + 1, shapes.end());
    const Scene scene{.shapes = ShapeList().with_entries(std::move(shapes)), .y_axis = YAxis::down};
    try {
        const ExportedText written = request.target
                                         ? exported(scene, *request.target, options, words)
                                         : ExportedText{scene_json(scene)};
        if (written.warning) warn(*written.warning);
        console.out << written.text;
    } catch (const FileError& error) {
        throw FileError(file, error.cause());
    }
}

}  // namespace

Verb fit_verb() {
    return {
        "fit",
        tr("hitlab fit IMAGE.png --hitbox KIND [OPTIONS]"),
        tr("Fits a hitbox to a sprite, or to each frame of a sheet. It needs no display."),
        {{"--hitbox KIND", std::string("box, circle, capsule, hull, outline, convex")},
         {"--vertices N",
          tr("the most in an outline, or in each convex piece (default: 8 in a piece)")},
         {"--cell WxH", tr("the size of a sheet's frames")},
         {"--margin N", tr("the pixels round all the frames")},
         {"--spacing N", tr("the pixels between two frames")},
         {"--shared", tr("one hitbox for all the frames")},
         {"--format FORMAT",
          tr("json (a scene file, the default), box2d, godot, matter, tiled, svg or hitlab (C++)")},
         {"--origin X,Y", tr("for an engine, the point of each frame that is (0, 0) (default: "
                             "its top left, or for Godot its middle)")},
         {"--pixels-per-metre N", tr("for Box2D (default: 32)")},
         {"--threshold N", tr("the least alpha that is solid (default: 128)")},
         {"--color-key RRGGBB", tr("a colour that is never solid")}},
        run_fit};
}

}  // namespace hitlab
