// Shapes in and out as text.
#include <sstream>

#include "app/explain/test_program.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/kinds/files/shape_text.hpp"
#include "tests/app/command_line.hpp"
#include "tests/readers/reading.hpp"
#include "tests/support/processes.hpp"

using namespace hitlab;

namespace {

Shape shape_in(const std::string& text) { return scene_in(text).shapes[0].shape(); }

constexpr std::array all_notations{Notation::json, Notation::cpp, Notation::js, Notation::wkt,
                                   Notation::geojson};

struct Case {
    Shape shape;
    Vec2 point;
};

/// Every kind, with and without a transform, at points on both sides and clear of the border.
std::vector<Case> program_cases() {
    const Ring star{{0, 5}, {-3, -4}, {5, 2}, {-5, 2}, {3, -4}};
    const Ring square{{-4, -4}, {4, -4}, {4, 4}, {-4, 4}};
    const Ring hole{{-2, -2}, {2, -2}, {0, 3}};
    RandomShapes rng(86);
    std::vector<Case> cases;
    for (Shape shape : {class_circle, class_rectangle, class_rotated, class_triangle, class_polygon,
                        Shape{Rectangle{{3, 3}, {-5, -2.5}}}, triangle_of({2, 5}, {6, 0}, {0, 0}),
                        polygon_of({star}), polygon_of({star}, FillRule::non_zero),
                        polygon_of({square, hole}), Shape{Polygon{{Part{{hole}}, Part{{star}}}}}}) {
        for (const Transform& transform : {Transform{}, Transform{{2, -0.5}, 400, {10, -3}}}) {
            shape.transform = transform;
            const Box box = grown(bounds(shape), 1);
            for (int found = 0; found < 4;) {
                const Vec2 p{rng.uniform(box.min.x, box.max.x), rng.uniform(box.min.y, box.max.y)};
                if (locate(shape, p, 1e-6) !=
                    (found % 2 == 0 ? Location::inside : Location::outside))
                    continue;
                cases.push_back({shape, p});
                ++found;
            }
        }
    }
    cases.push_back({triangle_of({0, 0}, {1, 0}, {2, 0}), {100, 0}});
    cases.push_back({{Polygon{}}, {1e15, 0}});
    return cases;
}

std::string answers_to(const std::vector<Case>& cases) {
    std::string answers;
    for (const auto& [shape, point] : cases)
        answers += std::string(location_ids[locate(shape, point)]) + "\n";
    return answers;
}

std::string output_of(std::vector<std::string> command, const Scratch& folder) {
    Process process(std::move(command), folder.path());
    const std::optional<int> status = process.wait();
    INFO(process.output());
    REQUIRE(status == 0);
    return process.output();
}

}  // namespace

TEST_CASE("every spelling of a vertex list gives the same polygon") {
    const Shape wanted = polygon_of({{{0, 0}, {6, 0}, {4.5, -2}, {0, 5}}});
    for (
        const char* text : {
            "[[0,0],[6,0],[4.5,-2],[0,5]]",
            "[[0,0],[6,0],[4.5,-2],[0,5],[0,0]]",
            "[[[0,0],[6,0],[4.5,-2],[0,5],],]",
            "const hull2 = [{x:0,y:0},{y:0,x:6},{x:4.5,y:-2,z:1},{x:0,y:5}] as const;",
            R"([{"x": 0, "y": 0}, {"x": 6, "y": 0}, {"x": "4.5", "y": "-2"}, {"x": 0, "y": 5}])",
            R"({"points": [[0,0],[6,0],[4.5,-2],[0,5]], "id": 7, "name": "ship 2"})",
            "{{0.f,0.f},{6.f,0.f},{4.5f,-2.F},{.0f,5e0f}}",
            "static const std::array<glm::vec2, 4> k2D{{{0,0},{6,0},{4.5,-2},{0,5}}};",
            "const int n = 4;\nVec2 v[4] = { {0,0}, // 1st\n {6,0}, /* 2, 3 */ {4.5,-2}, {0,5} };",
            "float v[4][2] = {{0,0},{6,0},{(float)4.5,float(-2)},{0,5}};",
            "{{.x = 0, .y = 0}, {.x = 6, .y = 0}, {.x = 4.5, .y = -2}, {.x = 0, .y = 5}}",
            "Vector2(0, 0), Vector2(6, 0), Vector2(4.5, -2), Vector2(0, 5)",
            "Point(0, 0), Point(6, 0), Point(4.5, -2), Point(0, 5)",
            "var p = new Vector2[4] { new Vector2(0f,0f), new(6f,0f), new(4.5f,-2f), new(0,5) };",
            "polygon = PackedVector2Array(0, 0, 6, 0, 4.5, -2, 0, 5)",
            "let p: [Vec2; 4] = [vec2(0., 0.), vec2(6_f32, 0.0), vec2(4.5f32, -2.), vec2(0., 5.)];",
            "p := [4][2]float64{{0, 0}, {6, 0}, {4.5, -2}, {0, 5}}",
            "local p = { 0,0, 6,0, -- 2 more\n 4.5,-2, 0,5 }",
            "# 4 points, it's a ship\nPOINTS = [(0, 0), (6, 0), (4.5, -2), (0, +5)]",
            "Polygon(((0, 0), (6, 0), (4.5, -2), (0, 5)))",
            "np.array([[0,0],[6,0],[4.5,-2],[0,5]], dtype=np.float32).reshape(-1, 1, 2)",
            R"(s.setPointCount(4); s.setPoint(0, {0, 0}); s.setPoint(1, sf::Vector2f(6, 0));
               s.setPoint(2, {4.5, -2}); s.setPoint(3, {0, 5});)",
            "v[0].Set(0, 0); v[1] = b2Vec2(6, 0); v->push_back({4.5, -2}); ctx.lineTo(0, 5);",
            "- x: 0\n  y: 0\n- x: 6\n  y: 0\n- x: 4.5\n  y: -2\n- x: 0\n  y: 5\n",
            R"({"name": "hero", "hitbox": [[0,0],[6,0],[4.5,-2],[0,5]], "rotation": 0})",
            "{verts: [[0,0],[6,0],[4.5,-2],[0,5]]}",
            R"({"name": "a", "kind": "polygon", "vertices": [[0,0],[6,0],[4.5,-2],[0,5]]})",
            R"({"y_axis": "down", "shapes": [{"kind": "polygon", "vertices": [[0,0],[6,0],[4.5,-2],[0,5]]}]})",
            "[{lat: 0, lng: 0}, {lat: 0, lng: 6}, {lat: -2, lng: 4.5}, {lat: 5, lng: 0}]",
            "[new LatLng(0, 0), new LatLng(0, 6), new LatLng(-2, 4.5), new LatLng(5, 0)]",
            "L.polygon([[0, 0], [0, 6], [-2, 4.5], [5, 0]]).addTo(map);",
            "var latlngs = [[0, 0], [0, 6], [-2, 4.5], [5, 0]];",
            "import numpy as np\nfrom a import b\npts = np.array([[0,0],[6,0],[4.5,-2],[0,5]])",
            "beginShape();\nvertex(0,0);\nvertex(6,0);vertex(4.5,-2);vertex(0,5);endShape(CLOSE);",
            "m_Paths:\n- - {x: 0, y: 0}\n  - {x: 6, y: 0}\n  - {x: 4.5, y: -2}\n  - {x: 0, y: 5}\n",
            "# lat lon\n0 0\n0 6\n-2 4.5\n5 0\n",
            "A,0,0\nB,6,0\nC,4.5,-2\nD,0,5\n",
            "n,x,y\n1,0,0\n2,6,0\n3,4.5,-2\n4,0,5\n1,0,0\n",
            "[{position: [0,0]}, {position: [6,0]}, {position: [4.5,-2]}, {position: [0,5]}]",
            "np.array([[0,0],[6,0],[4.5,-2],[0,5]]).reshape((-1, 1, 2))",
            "0, 0, 6, 0, 4.5, -2, 0, 5",
            "points = 0 0 6 0 4.5 −2 0 5",
            "0,0 6,0\n4.5,-2\n0,5\n",
            "0 0\r\n6 0\r\n\r\n4.5 -2\r\n0 5\r\n",
            "\xEF\xBB\xBFx,y\n0,0\n6,0\n4.5,-2\n0,5\n",
            "Ship 2\n\nid;y;x\n1;0;0\n2;0;6\n3;-2;4,5\n4;5;0\n",
            "0\t0\n6\t0\n4,5\t-2\n0\t5\n",
            "polygon((0 0, 6 0, 4.5 -2, 0 5, 0 0))",
            R"({"type": "Polygon", "coordinates": [[[0,0],[6,0],[4.5,-2],[0,5],[0,0]]]})",
        }) {
        CAPTURE(text);
        CHECK(shape_in(text) == wanted);
    }
}

TEST_CASE("a list that could be misread is refused with its place and cause") {
    check_refusals({
        {"0 0 6 0 4", "line 1, column 1: this list has an odd count of numbers, 5"},
        {"[[0,0],[6,0]]", "at least three vertices, not 2"},
        {"[[0,0],\n[6,0,1],[4,2]]", "line 2, column 2: three numbers stand together"},
        {"0 0 1\n6 0 1\n4 2 1\n0 5 1", "come in threes"},
        {"[0 0 1, 6 0 1, 4 2 1, 0 5 1]", "come in threes"},
        {"0 0 4 4\n6 0 4 4\n", "come in fours"},
        {"1\n5\n2\n7\n9\n3\n", "ends between an x and its y"},
        {"0,0 4,0 4,4\n9,9 12,9 12,12", "line 2, column 1: a second ring"},
        {"0 0\n4 0\n4 4\n\n9 9\n12 9\n12 12", "line 5, column 1: a second ring"},
        {"0,0 4,0 4,4 0,0 9,9 12,9 12,12 9,9", "column 17: a second ring"},
        {"moveTo(0,0); lineTo(4,0); lineTo(4,4); moveTo(9,9); lineTo(12,9); lineTo(12,12);",
         "a second ring"},
        {"a.add(0,0); a.add(4,0); a.add(4,4); b.add(9,9); b.add(12,9); b.add(12,12);",
         "a second ring"},
        {"{hitbox: [[0,0],[4,0],[4,4]], hurtbox: [[1,1],[5,1],[5,5]]}", "more than one list"},
        {"[{x:0,y:0,size:2}, {x:6,y:0,size:2}, {x:4,y:2,size:2}]",
         "“size” makes this more than a vertex"},
        {"[{pos:[0,0],r:2}, {pos:[6,0],r:2}, {pos:[4,2],r:2}]", "“r” makes this more"},
        {"[{x:0,y:0,s:{w:1,h:1}}, {x:6,y:0,s:{w:1,h:1}}, {x:4,y:2,s:{w:1,h:1}}]",
         "“w” makes this more"},
        {"[{x:0,y:0,w:T,h:T}, {x:6,y:0,w:T,h:T}, {x:4,y:2,w:T,h:T}]", "“T” is not a number"},
        {"- x: 0\n  y: 0\n  w: 1\n- x: 6\n  y: 0\n  w: 1\n- x: 4\n  y: 2\n  w: 1\n",
         "“w” makes this more"},
        {"createCanvas(400, 400); vertex(0,0); vertex(6,0); vertex(4,2);",
         "“createCanvas” are not vertices"},
        {"ctx.bezierCurveTo(0, 0, 6, 0, 4, 2)", "“bezierCurveTo” are not vertices"},
        {"ctx.setTransform(1, 0, 0, 1, 4, 2)", "“setTransform” are not vertices"},
        {"{x: 4, y: 4, points: [[0,0],[2,0],[2,2],[0,2]]}", "belongs to no vertex"},
        {"scale([[0,0],[6,0],[6,6],[0,6]], 4)", "belongs to no vertex"},
        {"[{x:0,y:0,w:9,h:2,angle:HALF_PI}]", "“angle” would move"},
        {"[{type:'ellipse',x:0,y:0,w:9,h:2}]", "“ellipse” is not read"},
        {"[{lat:40,lng:-4,radius:500}]", "“radius” makes this more"},
        {"[[0,0],[6,0],[6],[0,6]]", "belongs to no vertex"},
        {"[{x:0,y:0,id:1},{x:4,y:0,id:1},{x:4,y:4,id:1},{x:9,y:9,id:2},{x:12,y:9,id:2},{x:9,y:12,"
         "id:2}]",
         "a second ring"},
        {"x,y,order\n0,0,1\n9,9,3\n9,0,2\n0,9,4\n", "line 4: the vertices are not in the order"},
        {"p.moveTo(0,0); p.rLineTo(9,0); p.rLineTo(0,9);", "“rLineTo” are not vertices"},
        {"P = [0 9 9 0; 0 0 9 9];", "separate lists"},
        {"[[0,0],[1,0],[1,1]].map(([x,y]) => [x*S, y*S])", "“map” are not vertices"},
        {"[{x:0,y:0,z:0},{x:9,y:0,z:0},{x:9,y:0,z:9}]", "write z as y"},
        {"[Size(1,2), Size(3,4), Size(9,1)]", "“Size” are not vertices"},
        {R"([["Ana", 23, 170], ["Bo", 31, 180], ["Cy", 40, 160]])", "“Ana” is not a number"},
        {"x,y,w,h\n0,0,1,1\n6,0,1,1\n4,2,1,1\n", "the column “w” gives each row a size"},
        {"n,x,y\n1,0,0\n2,4,0\n3,4,4\n1,9,9\n2,12,9\n3,12,12\n", "line 5: a second polygon"},
        {"name,x,y\na,0,0\n,4,0\n,4,4\nb,9,9\n,12,9\n,12,12\n", "line 5: a second polygon"},
        {"x,y\n0,0\n4,0\n4,4\n,\n9,9\n12,9\n12,12\n", "line 6: a second polygon"},
        {"0,0\n\"1,250\",0\n\"1,250\",\"2,500\"\n", "--decimal"},
        {"[[0,0],[6,0],[4,2],[0,", "never closed"},
        {"[[0,0],[6,0),[4,2]]", "closes nothing"},
        {"[[0,0],[w,0],[4,2],[0,5]]", "“w” is not a number"},
        {"[[0,0],[w,h],[4,2],[0,5]]", "“w” is not a number"},
        {"[Vector2.ZERO, Vector2(6,0), Vector2(4,2), Vector2(0,5)]", "“ZERO” is not a number"},
        {"[[0,0],[NaN,0],[4,2],[0,5]]", "“NaN” is not a number"},
        {"[0,0, 12/2,0, 8/2,2]", "no arithmetic"},
        {"[0,0, 7-1,0, 5-1,2]", "no arithmetic"},
        {"[0,0, 6 * k,0, 4,2]", "no arithmetic"},
        {"[[0,0],[0x10,0],[4,2]]", "“0x10” is not a number"},
        {"[[0,0],[1e99,0],[4,2]]", "1e15"},
        {"xs = [0, 6, 4, 1, 2, 3]\nys = [0, 0, 2, 1, 2, 3]", "separate lists"},
        {"[[0,0],[√16,0],[4,2]]", "no arithmetic"},
        {"[[0,0],[4²,0],[4,2]]", "no arithmetic"},
        {"[[0,0],[4π,0],[4,2]]", "no arithmetic"},
        {"[[0,0],[– 4,0],[4,2]]", "this is a dash"},
        {"[[0,0],[6,0],[4,2],[1,1],7]", "belongs to no vertex"},

        {"x,y\n#DIV/0!,0\n6,0\n4,2\n0,5\n", "line 2"},
        {"(0,0),(6,0),(w,h),(0,6)", "column 13: each vertex needs"},
        {"p.add({0,0}); p.add({6,0}); p.add({w,h}); p.add({0,6});", "each vertex needs"},
        {"Vector2.ZERO, Vector2(6,0), Vector2(4,2), Vector2(0,5)", "“ZERO” is not a number"},
        {"Vector2(6,0), Vector2(4,2), Vector2(0,5), origin", "“origin” is not a number"},
        {"{{}, {6,0}, {4,2}, {0,5}}", "each vertex needs"},
        {"[Vec2(3), Vec2(6,0), Vec2(4,2), Vec2(0,5)]", "each vertex needs"},
        {"[[0,0],[–6,6],[4,2]]", "this is a dash"},
        {"[[0,0],[sqrt(9),0],[4,2]]", "no arithmetic"},
        {"np.array([[0,0],[6,0],[4,2]]) * SCALE", "no arithmetic"},
        {"0,0; 6,0;\n6,6; 0,6;\n-1,4; -2,3;", "could be a decimal one"},
        {"set(0, {0,0}); set(2, {6,0}); set(1, {4,2});", "not in the order"},
        {"add(0,0); add(6,0); add(4,2); setPosition(100,200);", "“setPosition” would move"},
        {R"([{"vertices": [[0,0],[6,0],[4,2]], "transform": {"rotate": 90}}])",
         "“rotate” would move"},

        {std::string(100, '['), "limit of 64"},
    });
}

TEST_CASE("objects with a size are boxes and circles") {
    const Scene scene = scene_in(
        R"(const walls = [{name: "door", x: 1, y: 2, w: 3, h: 4}, {x: 5, y: 6, r: 7, id: 9}];)");
    CHECK(shapes_in(scene) == std::vector<Shape>{{Rectangle{{1, 2}, {3, 4}}}, {Circle{{5, 6}, 7}}});
    CHECK(names_in(scene) == std::vector<std::string>{"door", "circle 2"});
}

TEST_CASE("the decimal mark settles a table of vertices") {
    const std::string path = cases_folder + "vertices_thousands.csv";
    CHECK(outer_ring(load_scene(path, {DecimalMark::point}).scene)[2] == Vec2{1250, 2500});
    CHECK(outer_ring(load_scene(path, {DecimalMark::comma}).scene)[2] == Vec2{1.25, 2.5});
    CHECK_THAT(
        run_command({"classify", path, "--decimal", "point", "--point", "600,600", "--lang", "en"})
            .out,
        mentions("inside"));
    CHECK(run_command({path, "--decimal", "comma"}).window.value().reading.decimal ==
          DecimalMark::comma);
}

TEST_CASE("a copied polygon pastes back double for double in every notation") {
    RandomShapes rng(87);
    const auto has_holes = [](const Part& part) { return part.rings.size() > 1; };
    for (int i = 0; i < 200; ++i) {
        rng.change_scale();
        Polygon polygon{std::vector<Part>(static_cast<std::size_t>(rng.between(1, 3)))};
        for (Part& part : polygon.parts) {
            do {
                part.rings.push_back(rng.ring());
                for (int more = 0; more < 2; ++more) part.rings.back().push_back(rng.point());
            } while (rng.one_in(3));
        }
        const Shape moved{polygon, {{2, 1}, 30, {1, 1}}};
        for (const Notation notation : all_notations) {
            const ShapeText copied = shape_text(moved, {notation, Space::local});
            CAPTURE(copied.text);
            // GeoJSON says which way a hole runs.
            if (notation == Notation::geojson && std::ranges::any_of(polygon.parts, has_holes))
                continue;
            REQUIRE(shape_in(copied.text) == Shape{polygon});
            REQUIRE_FALSE(copied.loss);
        }
    }
}

TEST_CASE("any shape copied in world coordinates pastes back over the same points") {
    RandomShapes rng(88);
    for (Shape shape :
         {class_circle, class_rectangle, class_rotated, class_triangle, class_polygon}) {
        for (const Transform& transform :
             {Transform{}, Transform{{-2, 2}, 0, {1, 2}}, Transform{{2, 1}, 30, {1, 2}}}) {
            shape.transform = transform;
            for (const Notation notation : all_notations) {
                const ShapeText copied = shape_text(shape, {notation});
                const Shape pasted = shape_in(copied.text);
                CAPTURE(copied.text);
                for (int i = 0; i < 50; ++i) {
                    const Vec2 p = rng.point() * 2;
                    const Location location = locate(shape, p, copied.loss ? 0.02 : 1e-12);
                    REQUIRE((location == Location::border || location == locate(pasted, p)));
                }
            }
        }
    }
    for (const Notation notation : {Notation::json, Notation::cpp, Notation::js}) {
        for (const Shape& shape : {class_circle, class_rectangle})
            CHECK(shape_in(shape_text(shape, {notation}).text) == shape);
    }
    CHECK(shape_text(class_circle, {Notation::wkt}).loss);
}

TEST_CASE("a copy is rounded only when asked") {
    const Shape shape = triangle_of({-0.04, 1.26}, {6.5, 0}, {2.0 / 3, 5});
    CHECK(shape_text(shape, {.decimals = 1}).text == "[[0, 1.3], [6.5, 0], [0.7, 5]]");
    CHECK(shape_text(shape, {Notation::wkt, Space::world, 0}).text ==
          "POLYGON ((0 1, 7 0, 1 5, 0 1))");
}

TEST_CASE("the JavaScript programs agree with the library away from the border") {
    const Scratch folder;
    if (!is_installed("node", folder)) return skip("node is not installed");
    const std::vector<Case> cases = program_cases();
    std::string all = "'use strict';\n";
    for (const auto& [shape, point] : cases)
        all += "{\n" + test_program(shape, point, Language::js, Translator("es")) + "}\n";
    CHECK(output_of({"node", folder.write("all.js", all)}, folder) == answers_to(cases));
}

TEST_CASE("the C++ programs agree with the library away from the border") {
    const Scratch folder;
    const char* chosen = std::getenv("CXX");
    const std::string compiler = chosen != nullptr ? chosen : "c++";
    if (!is_installed(compiler, folder)) return skip("there is no C++ compiler");
    // One compile: each program goes in a namespace, after the headers that they include.
    const std::vector<Case> cases = program_cases();
    std::ostringstream all;
    std::ostringstream calls;
    all << test_program(class_polygon, {2, 3}, Language::cpp, Translator());
    for (std::size_t i = 0; i < cases.size(); ++i) {
        all << "namespace p" << i << " {\n"
            << test_program(cases[i].shape, cases[i].point, Language::cpp, Translator()) << "}\n";
        calls << "p" << i << "::main(), ";
    }
    all << "int early[] = {" << calls.str() << "};\n";
    output_of({compiler, "-std=c++11", "-Wall", "-Werror", folder.write("all.cpp", all.str()), "-o",
               "all"},
              folder);
    CHECK(output_of({"./all"}, folder) == answers_to(cases) + "inside\n");
    CHECK_THAT(all.str(), mentions("not exact at the border"));
}

TEST_CASE("explain writes a program for a file of vertices") {
    const Scratch folder;
    folder.write("hull.py", "HULL = [(0, 0), (6, 0), (4, 2), (6, 5), (0, 5)]\n");
    CHECK(output_of({HITLAB_PROGRAM, "explain", "hull.py", "--point", "2,3", "--format", "js",
                     "--lang", "en"},
                    folder) == test_program(class_polygon, {2, 3}, Language::js, Translator()));
    CHECK(Process({HITLAB_PROGRAM, "explain", "hull.py", "--point", "2,3", "--format", "cpp",
                   "--mistake", "box-only"},
                  folder.path())
              .wait() == 2);
}
