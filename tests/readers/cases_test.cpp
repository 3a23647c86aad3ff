// Files as other programs write them. tests/cases/cases.json gives the right answer for each, and
// says which may be refused instead.
#include "app/base/numbers.hpp"
#include "app/base/utf8.hpp"
#include "app/io/json/json.hpp"
#include "app/io/png.hpp"
#include "hitlab/collide.hpp"
#include "tests/app/command_line.hpp"
#include "tests/readers/reading.hpp"

using namespace hitlab;

namespace {

const std::string list_of_formats =
    "It reads scene files, GeoJSON, WKT, SVG, Tiled maps, vertex lists and PNG";

std::string pair_text(Json pair) {
    return exact_text(pair.items()[0].number()) + "," + exact_text(pair.items()[1].number());
}

Result classify_case(Json item, const std::string& path) {
    std::vector<std::string> command{"classify", path, "--lang", "en", "--format", "json"};
    if (const auto points = item.find("points")) {
        for (const Json point : points->items()) command.push_back("--point=" + pair_text(point));
    } else {
        command[1] = fixture_path;
        command.insert(command.end(), {"--points", path});
    }
    return run_command(command);
}

void check_answers(Json item, const std::string& output) {
    const Source source{"output", output};
    const JsonDocument document = parse_json(source);
    const std::vector<Json> answers = Json(document).items();
    const bool has_points = item.find("points").has_value();
    const std::vector<Json> wanted = item.at(has_points ? "expected" : "rows").items();
    REQUIRE(answers.size() == wanted.size());
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        CAPTURE(i);
        if (has_points) {
            CHECK(std::string(answers[i].at("location").string()) ==
                  std::string(wanted[i].string()));
        } else {
            CHECK(answers[i].at("x").number() == wanted[i].items()[0].number());
            CHECK(answers[i].at("y").number() == wanted[i].items()[1].number());
        }
    }
}

void check_case(Json item, const std::string& path) {
    const Result result = classify_case(item, path);
    INFO(result.errors);
    if (result.status == 0) return check_answers(item, result.out);
    REQUIRE(item.find("refusal"));
    CHECK(result.status == 1);
    CHECK_THAT(result.errors, mentions(path));
    const bool lists_formats = result.errors.find(list_of_formats) != std::string::npos;
    CHECK(lists_formats == (item.at("refusal").string() == "format"));
}

std::string with_line_ends(const std::string& text, const std::string& end) {
    std::string changed;
    for (const char c : text) changed += c == '\n' ? end : std::string(1, c);
    return changed;
}

/// As Notepad, PowerShell, Excel and an old Mac would save it.
std::vector<std::string> savings_of(const std::string& text) {
    const std::string windows = with_line_ends(text, "\r\n");
    std::string utf16 = "\xFF\xFE";
    for (const char32_t c : characters_of(windows))
        utf16 += {static_cast<char>(c), static_cast<char>(c >> 8)};
    return {text,
            windows,
            "\xEF\xBB\xBF" + windows,
            utf16,
            with_line_ends(text, "\r"),
            std::string(trimmed(text)),
            text + "\n\n"};
}

}  // namespace

TEST_CASE("every sample is answered rightly or refused as it may be, however it was saved") {
    const Source source = decode("cases", contents_of(cases_folder + "cases.json"));
    const JsonDocument document = parse_json(source);
    REQUIRE(Json(document).items().size() > 30);
    const Scratch folder;
    std::filesystem::copy(cases_folder + "tilesets", folder.path("tilesets"));
    for (const Json item : Json(document).items()) {
        const std::string name(item.at("file").string());
        for (const std::string& bytes : savings_of(contents_of(cases_folder + name))) {
            CAPTURE(name, bytes);
            check_case(item, folder.write(name, bytes));
        }
    }
}

TEST_CASE("a sample that is refused is told its own cause") {
    for (const auto& [name, cause] :
         {std::pair("unity_two_paths.yaml", "line 6, column 9: a second ring"),
          {"kml_triples_one_line.txt", "come in threes"},
          {"vertices_thousands.csv", "line 3: “1,250”"},
          {"vertices_two_polygons.csv", "line 6: a second polygon"},
          {"tsx_isometric.tsx", "grid is isometric"},
          {"aseprite_slice.json", "Export the sprite sheet as a PNG"},
          {"godot_polygon_transforms.tscn", "Copy the PackedVector2Array"},
          {"list_function_calls.js", "write each coordinate as one number"},
          {"vertices_as_rings.geojson", "four positions"},
          {"mixed_encoding.json", "column 84: this is not valid text; save the file as UTF-8"}}) {
        CHECK_THAT(error_in(contents_of(cases_folder + name)), mentions(cause));
    }
    for (const char* name : {"pal_trns_after_idat.png", "pal_trns_long.png"})
        CHECK_THAT(failure_of([&] { load_png(cases_folder + name); }), mentions("tRNS"));
}

TEST_CASE("the sample pushes end in touching, and are as short as they should be") {
    for (const auto& [name, longest] : {std::pair("push-notch", 0.444),
                                        {"push-5x", 0.46},
                                        {"push-box", HUGE_VAL},
                                        {"push-overshoot", HUGE_VAL}}) {
        CAPTURE(name);
        const ShapeList shapes = load_scene(cases_folder + "pairs/" + name + ".json").scene.shapes;
        const Vec2 push = collide(shapes[0].shape(), shapes[1].shape()).push;
        CHECK(length(push) < longest);
        CHECK(std::abs(collide(shapes[0].shape(), translated(shapes[1].shape(), push)).distance) <
              1e-9);
    }
}

TEST_CASE("what is in no known format gets the list of formats") {
    for (
        const std::string& text : std::vector<std::string>{
            "The meeting moved from room 12 to room 14, at 10 or 11, on 3 or 4 June.",
            "no numbers here",
            "<html><body><svg><circle r='4'/></svg></body></html>",
            "<?xml version='1.0'?><gpx><trkpt lat='1' lon='2'/></gpx>",
            R"({"name": "game", "version": "1.2.3", "size": [800, 600], "spawn": [1, 2], "goal": [3, 4]})",
            R"([{"age": 30, "weight": 70}, {"age": 41, "weight": 82}, {"age": 25, "weight": 60}])",
            R"({"version": "5", "flags": {}, "imagePath": "a.png", "imageWidth": 9, "shapes": [{"label": "a", "points": [[0,0],[4,0],[4,4]], "shape_type": "polygon"}]})",
            "[window]\nwidth=800\nheight=600\nx=0\ny=0\n",
            "%PDF-1.4\n1 0 obj 0 0 612 792 4 5",
            "year,sales,costs\n2020,1,2\n2021,3,4\n2022,5,6\n",
            "v 0 0 0\nv 1 0 0\nv 1 1 0\nvn 0 0 1\nusemtl red\ns off\nf 1 2 3\n",
            std::string("PK\3\4\0\0 1 2 3 4 5 6", 18),
        }) {
        CAPTURE(text);
        CHECK_THAT(error_in(text), mentions(list_of_formats));
    }
}
