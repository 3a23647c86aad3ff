#include <sstream>

#include "app/base/numbers.hpp"
#include "app/hosts/cli/program.hpp"
#include "app/io/json/json.hpp"
#include "app/io/tables/point_reader.hpp"
#include "tests/app/command_line.hpp"
#include "tests/app/helpers.hpp"

using namespace hitlab;

namespace {

/// Gives one byte at a time, as a slow pipe does.
class Trickle : public std::streambuf {
public:
    explicit Trickle(std::string bytes) : bytes_(std::move(bytes)) {}
    [[nodiscard]] std::size_t given() const { return given_; }

private:
    int_type underflow() override {
        if (given_ == bytes_.size()) return traits_type::eof();
        char* byte = &bytes_[given_++];
        setg(byte, byte, byte + 1);
        return traits_type::to_int_type(*byte);
    }

    std::string bytes_;
    std::size_t given_ = 0;
};

Ring points_from(std::istream& in, const PointOptions& options) {
    PointReader reader(LineReader(in, "p.csv"), options);
    Ring points;
    while (const std::optional<PointRow> row = reader.next()) points.push_back(row->point);
    return points;
}

Ring points_in(const std::string& bytes, const PointOptions& options = {}) {
    std::istringstream in(bytes);
    return points_from(in, options);
}

std::string error_in_points(const std::string& bytes, const PointOptions& options = {}) {
    try {
        points_in(bytes, options);
    } catch (const FileError& error) {
        return english(error.message());
    }
    return "";
}

std::string utf16(std::u16string_view text, std::endian order) {
    std::string bytes;
    for (const char16_t unit : text) {
        const std::string pair{static_cast<char>(unit >> 8), static_cast<char>(unit)};
        bytes += order == std::endian::big ? pair : std::string(pair.rbegin(), pair.rend());
    }
    return bytes;
}

Result classify(const std::string& input, std::vector<std::string> options) {
    const Scratch folder;
    const std::string scene = folder.write("scene.json", R"({"shapes": [
        {"name": "disc, big", "kind": "circle", "center": [0, 0], "radius": 4},
        {"name": "tile", "kind": "rectangle", "corner": [3, -1], "size": [2, 2]}]})");
    options.insert(options.begin(), {"classify", scene, "--lang", "en"});
    return run_command(options, input);
}

}  // namespace

TEST_CASE("every usual spelling of a points file gives the same points") {
    const std::vector<std::string> spellings{
        "x,y\n1.5,-2\n30,0.25\n",
        "1.5,-2\r\n30,0.25",
        "X;Y\r1,5;-2\r30;0,25\r",
        "\xEF\xBB\xBFy\tx\n-2\t1,5\n.25\t+30\n",
        "  1.5   -2\n30\t0.25 \n",
        "1,5 -2\n30 0,25\n",
        "1.5 , -2\n30, 0.25\n",
        "\"x\",\"y\"\n\"1,5\",\"-2\"\n \"30\" ,\"0,25\"\n",
        "sep=;\nx;y\n1,5;−2\n3E+1;2,5e−1\n",
        "Survey of 2024, 12 sites\n\n,,\nid,Latitud,Longitud\n1,-2,1.5\n,,\n\n2,0.25,30,,\n",
        "a\xF1o;LNG;lat;nota\n2024;1,5;-2;caf\xE9\n2025;30;0,25;\n",
        "name,Longitude (deg),Latitude (deg)\n\"a, \"\"b\"\"\nc\",1.5,-2\n5\" nail,30,0.25\n",
        "Madrid,1.5,-2\nNew York,30,0.25\n",
        "# written by a script\n# x y\n1.5 -2\n30 0.25\n",
        ",0,1\n0,1.5,-2\n1,30,0.25\n",
        "name,x,y\n,[m],[m]\na,1.5,-2\nb,30,0.25\n",
        "id,geom,note\n1,POINT (1.5 -2),a\n2,\"SRID=4326;POINT Z(30 0.25 9)\",b\n",
        "x,y,note\n1.5,-2\n30,0.25,b,\n",
        utf16(u"\uFEFFx\ty\r\n1,5\t−2\r\n30\t0,25\r\n", std::endian::little),
        utf16(u"\uFEFFx,y\n1.5,-2\n30,0.25", std::endian::big)};
    for (const std::string& bytes : spellings) {
        CAPTURE(bytes);
        CHECK(points_in(bytes) == Ring{{1.5, -2}, {30, 0.25}});
        Trickle slow(bytes);
        std::istream in(&slow);
        CHECK(points_from(in, {}) == Ring{{1.5, -2}, {30, 0.25}});
    }
    CHECK(points_in("").empty());
    CHECK(points_in("x,y\n").empty());
}

TEST_CASE("a points file that could be read in two ways names the option that settles it") {
    const auto columns = [](const char* x, const char* y) { return PointOptions{{{x, y}}}; };
    for (const char* bytes :
         {"7,1,2\n", "id,east,north\n7,1,2\n", "x,x,y\n7,1,2\n", "lat,x,y,lon\n7,1,2,7\n"}) {
        CHECK(error_in_points(bytes).find("--columns") != std::string::npos);
        CHECK(points_in(bytes, columns("2", "3")) == Ring{{1, 2}});
    }
    CHECK(points_in("North;East\n2;1\n", columns("east", "north")) == Ring{{1, 2}});
    CHECK(error_in_points("x,y\n1,2\n", columns("a", "b")) ==
          "p.csv: line 1: found no columns a and b");
    CHECK(points_in("Survey,,\nname,e,n\nc,1,2\n", columns("2", "3")) == Ring{{1, 2}});
    CHECK_THAT(error_in_points("a,,\nb,,\nc,1,2\n", columns("2", "3")),
               mentions("line 1: expected"));
    CHECK_THAT(error_in_points("NA,NA\nNA,NA\n1,2\n", columns("1", "2")),
               mentions("line 1: expected"));
    CHECK(error_in_points("name,x,y\n\"a,1,2\nb,3,4\n\"c,5,6\n") ==
          "p.csv: line 2: a quote is never closed");

    CHECK_THAT(error_in_points("0,1\n3.5,4.5\n"), mentions("--columns 0,1"));
    CHECK(points_in("0,1\n3.5,4.5\n", columns("0", "1")) == Ring{{3.5, 4.5}});
    CHECK(points_in("0,1\n3.5,4.5\n", columns("1", "2")).size() == 2);
    CHECK(points_in("0,1\n") == Ring{{0, 1}});

    const std::string mixed = "x;y\n1.250;2,5\n";
    CHECK(error_in_points(mixed).find("--decimal") != std::string::npos);
    CHECK(points_in(mixed, {.decimal = DecimalMark::comma}) == Ring{{1250, 2.5}});
    CHECK(points_in("\"1,250\",2.5\n", {.decimal = DecimalMark::point}) == Ring{{1250, 2.5}});
    CHECK(points_in("x;y\n40,417;-1.234,5\n") == Ring{{40.417, -1234.5}});
}

TEST_CASE("no row of points is dropped or misread in silence") {
    for (const auto& [bytes, start] : std::vector<std::pair<std::string, std::string>>{
             {"x,y\r\n1,2\r\n\r\n3,abc\r\n", "line 4: y: “abc” is not a number"},
             {"1,oops\n3,4\n", "line 1: expected two numbers"},
             {"1,2\n3\n", "line 2: y is missing"},
             {"x,y\n#N/A,#N/A\n", "line 2: x: “#N/A” is not a number"},
             {"x,y\n1,5,2,5\n", "line 2: the row has 4 cells, not 2"},
             {"id,x,y,z\n3,4,5\n",
              "line 2: the row has 3 cells, not 4, so its columns may have shifted"},
             {"name,x,y,note\nFlat 3,4,20,2,\n", "line 2: the row has 5 cells, not 4"},
             {"x y\n\"1\" 3 4\n", "line 2: the row has 3 cells, not 2"},
             {"Lon (W),Lat\n3.7,40\n", "line 2: “Lon (W)” says west or south"},
             {"lon,lat\n°E,°S\n3.7,40\n", "line 3: “lat °S” says west or south"},
             {"x,y,name\n1,2,a\n1,2,TOTAL\n", "line 3: “TOTAL” marks a row of totals"},
             {"name,x,y\na,1,2\nb,3,1\n,4,3\n", "line 4: this row is the sum"},
             {"a,b\nPOINT(1 2),POINT(3 4)\n", "line 2: more than one column holds points"},
             {"g\nPOINT(1 2)\nPOINT EMPTY\n", "line 3: expected POINT (x y)"},
             {"lat,NS,lon,EW\n2,S,3,E\n", "line 2: “S” says west or south"},
             {"sep=§\n1§2\n", "line 1: this separator cannot be used"},
             {"x,y\n1,nan\n", "line 2: "},
             {"x,y\n1e16,0\n", "line 2: "},
             {"x;y\n1,2,3;4\n", "line 2: x: "},
             {"x,y,n\n1,2,\"open\n3,4,b\n", "line 2: a quote is never closed"},
             {std::string("1,2\n3,\0", 7), "line 2: this is not valid text"},
             {"1,2\n" + std::string(2 << 20, '7'),
              "line 2: the row is longer than the limit of 1 MiB"}}) {
        const std::string error = error_in_points(bytes);
        CAPTURE(error);
        CHECK(error.starts_with("p.csv: " + start));
    }
}

TEST_CASE("a cell of digits is the same double as the full parser gives") {
    RandomShapes rng(12);
    for (int round = 0; round < 5000; ++round) {
        std::string cell = rng.one_in(2) ? "-" : "";
        for (int i = rng.between(1, 18); i > 0; --i)
            cell += static_cast<char>('0' + rng.between(0, 9));
        if (!rng.one_in(9))
            cell.insert(cell.begin() + rng.between(1, static_cast<int>(cell.size())), '.');
        CAPTURE(cell);
        REQUIRE(CellNumbers().read(cell).value() == parse_number(cell).value());
    }
}

TEST_CASE("a point is given as soon as its row has come") {
    Trickle slow("1,2\n3,4\n");
    std::istream in(&slow);
    PointReader reader(LineReader(in, "-"), {});
    CHECK(reader.next().value().point == Vec2{1, 2});
    CHECK(slow.given() == 4);
}

TEST_CASE("classify answers a stream of points in order, and echoes only plain numbers") {
    CHECK(classify("x;y\n3,5;0\n5.00;+1\n007;-0.50\n", {"--points", "-", "--format", "csv"}).out ==
          "x,y,location,shapes\n3.5,0,inside,\"disc, "
          "big;tile\"\n5.00,1,border,tile\n7,-0.50,outside,\n");
    const Scratch folder;
    for (const char* format : {"text", "csv", "json"}) {
        CHECK(classify("", {"--points", folder.write("p.csv", "4,0\n-9,0.5\n"), "--distance",
                            "--format", format})
                  .out == classify("", {"--point", "4,0", "--point", "-9,0.5", "--distance",
                                        "--format", format})
                              .out);
    }
    CHECK(classify("", {"--points", "-", "--point", "1,2"}).status == 2);
    CHECK(classify("", {"--points", folder.path("none.csv").string()}).status == 1);
    CHECK(classify("", {"--points", folder.path().string()}).errors.find("it is a folder") !=
          std::string::npos);
}

TEST_CASE("at a bad row classify stops, and the rows before it stay valid JSON") {
    const Result result =
        classify("x,y\n1,1\n9,9\n2,two\n3,3\n", {"--points", "-", "--format", "json"});
    CHECK(result.status == 1);
    CHECK(result.errors == "hitlab: standard input: line 4: y: “two” is not a number\n");
    const Source source{"out", result.out};
    const JsonDocument document = parse_json(source);
    CHECK(Json(document).items().size() == 2);
}

TEST_CASE("numbers that may all be in thousands stop the reading") {
    const auto errors = [](const std::string& rows) { return error_in_points(rows); };
    CHECK_THAT(errors("x;y\n1.250;500\n950;1.200\n"),
               mentions("“1.250”") && mentions("--decimal comma"));
    CHECK_THAT(errors("x,y\n\"1,250\",500\n"), mentions("“1,250”") && mentions("--decimal point"));
    for (const char* settled :
         {"x;y\n1.250;0.5\n", "x;y\n0.5;1.250\n", "x,y\n1.250,500\n", "x;y\n1,250;500\n"})
        CHECK(errors(settled).empty());
}
