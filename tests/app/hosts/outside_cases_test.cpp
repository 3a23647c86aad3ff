// Cases from other projects' test suites and bug reports, and a real map, where they are at hand.
#include "app/io/json/json.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/scene/vocabulary.hpp"
#include "tests/app/helpers.hpp"

using namespace hitlab;

namespace {

double nearest_edge_of_any_part(const Polygon& polygon, Vec2 p) {
    double least = std::numeric_limits<double>::infinity();
    for (const Part& part : polygon.parts)
        least = std::min(least, std::abs(nearest({Polygon{{part}}}, p).value().signed_distance));
    return least;
}

void check_cases(const std::string& name, std::size_t count) {
    const auto path = outside_data(name);
    if (!path) return skip_without_data(name);
    const Source source = decode(name, contents_of(*path));
    const JsonDocument document = parse_json(source);
    REQUIRE(Json(document).items().size() == count);
    for (const Json& item : Json(document).items()) {
        const Scene scene = parse_scene({name, std::string(item.at("wkt").string())}).scene;
        const Vec2 p{item.at("point").items()[0].number(), item.at("point").items()[1].number()};
        CAPTURE(item.at("source").string(), p);
        CHECK(std::string(location_ids[locate(scene.shapes.all(), p).location]) ==
              item.at("expected").string());
        Polygon polygon = std::get<Polygon>(scene.shapes[0].shape().geometry);
        if (const auto distance = item.find("edge_distance")) {
            CHECK(nearest_edge_of_any_part(polygon, p) == Approx(distance->number()).epsilon(1e-9));
        }
        if (const auto expected = item.find("expected_nonzero")) {
            polygon.fill = FillRule::non_zero;
            CHECK(std::string(location_ids[locate({polygon}, p)]) == expected->string());
        }
    }
}

}  // namespace

TEST_CASE("the point-in-area cases of JTS") { check_cases("jts_cases.json", 84); }
TEST_CASE("cases from bug reports against other libraries") {
    check_cases("reported_cases.json", 48);
}

TEST_CASE("Natural Earth's countries hold their cities") {
    const auto path = outside_data("natural_earth/ne_50m_admin_0_countries.geojson");
    if (!path) return skip_without_data("the map");
    const Scene scene = load_scene(*path).scene;
    REQUIRE(scene.shapes.size() == 241);
    for (const auto& [city, country] :
         {std::pair(Vec2{-3.7, 40.42}, "Spain"), std::pair(Vec2{28.2, -29.5}, "Lesotho")}) {
        const SceneVerdict verdict = locate(scene.shapes.all(), city);
        REQUIRE(verdict.hits.size() == 1);
        CHECK(scene.shapes[verdict.hits[0].shape].name() == country);
    }
    CHECK(locate(scene.shapes.all(), {-30, 30}).location == Location::outside);
}
