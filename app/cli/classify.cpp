// hitlab classify

#include <fmt/format.h>

#include <ostream>

#include "app/cli/verb.hpp"
#include "app/formats/json.hpp"
#include "app/model/vocabulary.hpp"
#include "app/text/numbers.hpp"

namespace hitlab {
namespace {

enum class OutputFormat : std::uint8_t { text, csv, json };
constexpr Ids<OutputFormat, 3> format_ids{{"text", "csv", "json"}};

struct ClassifyRequest {
    std::vector<Vec2> points{};
    std::optional<double> epsilon{};
    std::optional<FillRule> fill{};
    bool with_distance = false;
    OutputFormat format = OutputFormat::text;
};

struct Answer {
    Vec2 point{};
    Location location = Location::outside;
    std::vector<std::string> shapes{};
    std::optional<double> distance{};
};

ShapeList with_fill(const ShapeList& shapes, FillRule fill) {
    std::vector<SceneShape> changed;
    for (const SceneShape& named : shapes.all()) {
        Shape shape = named.shape();
        if (auto* polygon = std::get_if<Polygon>(&shape.geometry)) polygon->fill = fill;
        changed.emplace_back(named.name(), std::move(shape));
    }
    return ShapeList(std::move(changed));
}

/// Quoted where it must be, and never something that a spreadsheet would run as a formula.
std::string csv_cell(std::string text) {
    if (text.find_first_of("=+-@\t\r") == 0 && !parse_number(text)) text.insert(0, 1, '\'');
    if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

std::string csv_row(const Answer& answer, const ClassifyRequest& request) {
    std::string row =
        fmt::format("{},{},{},{}", answer.point.x, answer.point.y, location_ids[answer.location],
                    csv_cell(joined(answer.shapes, ";")));
    if (request.with_distance) row += ',';
    if (answer.distance) row += exact_text(*answer.distance);
    return row + '\n';
}

std::string json_object(Answer answer, const ClassifyRequest& request) {
    for (std::string& name : answer.shapes) name = json_string(name);
    std::string object =
        fmt::format(R"({{"x":{},"y":{},"location":"{}","shapes":[{}])", answer.point.x,
                    answer.point.y, location_ids[answer.location], joined(answer.shapes, ","));
    if (request.with_distance) {
        object += ",\"distance\":" + (answer.distance ? exact_text(*answer.distance) : "null");
    }
    return object + '}';
}

std::string text_line(const Answer& answer, const Words& words) {
    std::string line = fmt::format("({}, {}): {}", answer.point.x, answer.point.y,
                                   words(name_of(answer.location)));
    if (!answer.shapes.empty())
        line += fmt::format(" ({})", printable(joined(answer.shapes, ", ")));
    if (answer.distance) line += ", " + words(tr("distance {0}", exact_text(*answer.distance)));
    return line + '\n';
}

void classify(const ClassifyRequest& request, const Scene& scene, const Words& words,
              std::ostream& out) {
    const ShapeList shapes = request.fill ? with_fill(scene.shapes, *request.fill) : scene.shapes;
    const double epsilon = request.epsilon.value_or(scene.epsilon);

    if (request.format == OutputFormat::csv) {
        out << "x,y,location,shapes" << (request.with_distance ? ",distance\n" : "\n");
    }
    if (request.format == OutputFormat::json) out << '[';
    std::string_view separator;
    for (const Vec2 point : request.points) {
        const SceneVerdict verdict = locate(shapes.all(), point, epsilon);
        Answer answer{point, verdict.location};
        for (const Hit hit : verdict.hits) answer.shapes.push_back(shapes[hit.shape].name());
        if (const auto least =
                request.with_distance ? nearest(shapes.all(), point) : std::nullopt) {
            answer.distance = least->nearest.signed_distance;
        }
        switch (request.format) {
            case OutputFormat::text: out << text_line(answer, words); break;
            case OutputFormat::csv: out << csv_row(answer, request); break;
            case OutputFormat::json: out << separator << json_object(answer, request); break;
        }
        separator = ",\n ";
    }
    if (request.format == OutputFormat::json) out << "]\n";
}

void run(const Arguments& arguments, const Console& console, const Words& words) {
    ClassifyRequest request;
    for (const Given& given : arguments.all("--point")) request.points.push_back(read_point(given));
    if (request.points.empty()) throw Refusal(tr("classify needs at least one --point X,Y"));
    if (const auto given = arguments.last("--epsilon")) request.epsilon = read_epsilon(*given);
    request.fill = read_choice(arguments.last("--fill"), fill_ids);
    request.format = read_choice(arguments.last("--format"), format_ids).value_or(request.format);
    request.with_distance = arguments.has("--distance");
    classify(request, scene_argument("classify", arguments, console, words), words, console.out);
}

}  // namespace

Verb classify_verb() {
    return {"classify",
            tr("hitlab classify SCENE --point X,Y [--point X,Y ...] [OPTIONS]"),
            tr("Says inside, border or outside for each point. It needs no display."),
            {{"--point X,Y", tr("a point to test")},
             {"--epsilon E", tr("how near counts as border (default: the scene's, or 1e-9)")},
             {"--fill even-odd|non-zero", tr("the fill rule of every polygon")},
             {"--distance", tr("add the signed distance, negative inside")},
             {"--format text|csv|json", tr("the form of the answer (default: text)")}},
            run};
}

}  // namespace hitlab
