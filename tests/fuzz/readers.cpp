#include "tests/fuzz/readers.hpp"

#include <cmath>
#include <sstream>

#include "app/base/numbers.hpp"
#include "app/base/utf8.hpp"
#include "app/io/code/vertex_list.hpp"
#include "app/io/gis/wkt_reader.hpp"
#include "app/io/link_text.hpp"
#include "app/io/svg/svg_reader.hpp"
#include "app/io/tables/point_reader.hpp"
#include "app/io/tables/vertex_table.hpp"
#include "app/io/tiled/tiled_reader.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/learn/form/step_preview.hpp"
#include "app/learn/shelf/shelf_grader.hpp"
#include "app/learn/shelf/shelf_json.hpp"
#include "app/session/link.hpp"
#include "hitlab/prepared.hpp"
#include "tests/fuzz/promise.hpp"
#include "tests/support/app.hpp"

namespace hitlab::fuzz {
namespace {

const std::string file_name = "link";  // A link is always called that, so all inputs are.

const Translator& spanish() {
    static const Translator words("es");
    return words;
}

void check_read(const Scene& scene) {
    check_sound(scene);
    check_survives_saving(scene);
    const std::span<const SceneShape> shapes = scene.shapes.all();
    const PreparedScene prepared(shapes);
    promise(prepared.location(scene.point, scene.epsilon) ==
                locate(shapes, scene.point, scene.epsilon).location,
            "the index agrees with the plain test");
    const std::optional<SceneNearest> found = nearest(shapes, scene.point);
    promise(!found || std::isfinite(found->nearest.signed_distance), "a distance is a number");
}

/// In any format, so that recognition is tried too. Its seeds are the two that are JSON.
void read_as_scene(const std::string& bytes) {
    check_read(parse_scene(decode(file_name, bytes)).scene);
}

void read_as_wkt(const std::string& bytes) {
    SceneBuilder builder;
    check_read(read_wkt(decode(file_name, bytes), builder));
}

void read_as_vertices(const std::string& bytes) {
    SceneBuilder builder;
    check_read(read_vertex_list(decode(file_name, bytes), builder));
}

void read_as_svg(const std::string& bytes) {
    SceneBuilder builder;
    const Source source = decode(file_name, bytes);
    check_read(bytes.starts_with('<') ? read_svg(source, builder) : read_svg_path(source, builder));
}

void read_as_tiled(const std::string& bytes) {
    SceneBuilder builder;
    const Source source = decode(file_name, bytes);
    check_read(
        read_tiled(bytes.starts_with('<') ? parse_tiled_xml(source) : parse_tiled_json(source),
                   source, builder));
}

void read_as_table(const std::string& bytes) {
    SceneBuilder builder;
    check_read(read_vertex_table(decode(file_name, bytes), std::nullopt, builder));
}

/// The file's length chooses the options, so that a file is still a file.
void read_as_points(const std::string& bytes) {
    using Columns = std::array<std::string, 2>;
    const std::array<PointOptions, 5> options{{{},
                                               {.columns = Columns{"1", "2"}},
                                               {.columns = Columns{"x", "y"}},
                                               {.decimal = DecimalMark::comma},
                                               {.decimal = DecimalMark::point}}};
    std::istringstream in(bytes);
    PointReader reader(LineReader(in, file_name), options[bytes.size() % options.size()]);
    while (const std::optional<PointRow> row = reader.next()) {
        promise(!find_fault(row->point), "a point is in range");
        promise(row->spellings[0].empty() || parse_number(row->spellings[0]) == row->point.x,
                "the x that is written out is the x that was tested");
        promise(row->spellings[1].empty() || parse_number(row->spellings[1]) == row->point.y,
                "the y that is written out is the y that was tested");
    }
}

/// A lesson that opens can be presented to its end.
void read_as_lesson(const std::string& bytes) {
    const auto lesson = std::make_shared<const Lesson>(parse_lesson(decode(file_name, bytes)));
    App program;
    program.apply(action::StartLesson{lesson});
    for (std::size_t step = 0; step < lesson->steps.size(); ++step) {
        program.apply(action::GoToLessonStep{step});
        program.apply(LessonCommand::show_solution);
        check_sound(program.scene());
    }
}

/// A shelf that opens is saved as one that opens the same, and each of its lessons can be marked.
void read_as_shelf(const std::string& bytes) {
    Shelf shelf;
    for (const ShelvedLesson& lesson : parse_shelf(decode(file_name, bytes)))
        shelve(shelf, lesson, spanish());
    const std::vector<ShelvedLesson> again = parse_shelf({file_name, shelf_file_text(shelf)});
    promise(
        std::ranges::equal(again, shelf, {}, {}, [](const auto& entry) { return *entry.second; }),
        "a shelf survives being saved");
    for (const auto& [key, lesson] : shelf) {
        ShelfGrader marker;
        do marker.advance(lesson, spanish());
        while (marker.is_busy());
        StepPreview preview;
        for (const DraftStep& step : lesson->draft.steps) preview.update(step, lesson->draft);
    }
}

/// A fuzzer could not get past the checksum, so bytes that are no link are packed into one.
void read_as_link(const std::string& bytes) {
    const std::string text = is_link(bytes) ? bytes : pack_link(bytes);
    parse_link(text, Translator());
    App program;
    program.apply(action::OpenLink{text});
    check_sound(program.scene());
    try {
        parse_link(program.stored_link(), Translator());
    } catch (const FileError& error) {
        promise(false, "a link to what a link shows opens: " + Translator()(error.message()));
    }
}

}  // namespace

std::span<const Reader> readers() {
    static constexpr std::array all{
        Reader{"scene", read_as_scene},       Reader{"wkt", read_as_wkt},
        Reader{"vertices", read_as_vertices}, Reader{"points", read_as_points},
        Reader{"svg", read_as_svg},           Reader{"tiled", read_as_tiled},
        Reader{"table", read_as_table},       Reader{"lesson", read_as_lesson},
        Reader{"link", read_as_link},         Reader{"shelf", read_as_shelf}};
    return all;
}

Reading try_reader(const Reader& reader, const std::string& bytes) {
    try {
        reader.read(bytes);
        return Reading::accepted;
    } catch (const FileError& error) {
        const std::string message = spanish()(error.message());
        promise(message.starts_with(file_name + ": "), "a refusal names the file");
        promise(is_utf8(message), "a refusal is text");
        return Reading::refused;
    }
}

std::filesystem::path seed_folder(const Reader& reader) {
    return std::filesystem::path(HITLAB_SOURCE_DIR) / "tests/fuzz/seeds" / reader.name;
}

}  // namespace hitlab::fuzz
