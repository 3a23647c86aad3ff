// hitlab classify

#include <chrono>
#include <fstream>

#include "app/base/counts.hpp"
#include "app/base/utf8.hpp"
#include "app/hosts/cli/answer_writer.hpp"
#include "app/hosts/cli/verb.hpp"
#include "app/io/files.hpp"
#include "app/scene/vocabulary.hpp"
#include "hitlab/prepared.hpp"

namespace hitlab {
namespace {

constexpr Ids<AnswerFormat, 3> format_ids{{"text", "csv", "json"}};

struct ClassifyRequest {
    std::vector<Vec2> points{};
    std::optional<std::string> points_file{};
    PointOptions reading{};
    std::optional<double> epsilon{};
    std::optional<FillRule> fill{};
    AnswerStyle style{};
};

/// A line on the terminal that is written over as the work goes on, and wiped at the end.
class ProgressLine {
public:
    ProgressLine(const Console& console, const Translator& words)
        : console_(console), words_(words) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (width_ > 0) console_.errors << '\r' << std::string(width_, ' ') << '\r' << std::flush;
    }

    /// `size` is 0 for a pipe.
    void show(std::size_t points, std::uintmax_t bytes, std::uintmax_t size) {
        if (!console_.shows_progress || Clock::now() < due_) return;
        due_ = Clock::now() + std::chrono::milliseconds(200);
        Text text = tr("{0} points", count_text(static_cast<std::int64_t>(points)));
        if (size > 0) text = tr("{0} · {1}%", text, 100 * std::min(bytes, size) / size);
        const std::string line = words_(text);
        width_ = std::max(width_, line.size());
        console_.errors << '\r' << line << std::flush;
    }

private:
    using Clock = std::chrono::steady_clock;
    const Console& console_;
    const Translator& words_;
    Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(500);
    std::size_t width_ = 0;
};

class Classifier {
public:
    Classifier(const ClassifyRequest& request, const Scene& scene, const Console& console,
               const Translator& words)
        : request_(request),
          epsilon_(request.epsilon.value_or(scene.epsilon)),
          prepared_((request.fill ? scene.shapes.with_fill(*request.fill) : scene.shapes).all()),
          writer_(console.out, request.style, scene.shapes, words),
          progress_(console, words) {}

    void answer_given() {
        for (const Vec2 point : request_.points) answer({point});
        writer_.finish();
    }

    void answer_stream(std::istream& in, const std::string& name, std::uintmax_t size) {
        const auto before_waiting = [&](std::size_t bytes) {
            if (!writer_.flush())
                throw Refusal(tr("the answer could not be written"), ExitStatus::bad_input);
            progress_.show(writer_.count(), bytes, size);
        };
        PointReader reader(LineReader(in, name, before_waiting), request_.reading);
        try {
            while (const std::optional<PointRow> row = reader.next()) answer(*row);
        } catch (const FileError&) {
            writer_.finish();
            throw;
        }
        writer_.finish();
    }

private:
    void answer(const PointRow& row) {
        std::optional<double> distance;
        if (const auto least =
                request_.style.with_distance ? prepared_.nearest(row.point) : std::nullopt)
            distance = least->nearest.signed_distance;
        writer_.write(row, prepared_.locate(row.point, epsilon_), distance);
    }

    const ClassifyRequest& request_;
    double epsilon_;
    PreparedScene prepared_;
    AnswerWriter writer_;
    ProgressLine progress_;
};

std::array<std::string, 2> read_columns(const Given& given) {
    std::vector<std::string_view> names;
    split_row(given.value, ',', names);
    if (names.size() != 2 || names[0].empty() || names[0] == names[1])
        given.refuse(ExitStatus::bad_usage,
                     tr("expected two names or numbers, as in east,north or 2,3"));
    return {std::string(names[0]), std::string(names[1])};
}

ClassifyRequest request_from(const Arguments& arguments) {
    ClassifyRequest request;
    for (const Given& given : arguments.all("--point")) request.points.push_back(read_point(given));
    const std::vector<Given> files = arguments.all("--points");
    if (files.size() != (request.points.empty() ? 1 : 0))
        throw Refusal(tr("classify needs at least one --point X,Y, or else one --points FILE"));
    if (!files.empty()) request.points_file = files.front().value;
    if (const auto given = arguments.last("--columns"))
        request.reading.columns = read_columns(*given);
    request.reading.decimal = read_decimal(arguments);
    if (const auto given = arguments.last("--epsilon")) request.epsilon = read_epsilon(*given);
    request.fill = read_choice(arguments.last("--fill"), fill_ids);
    request.style = {
        read_choice(arguments.last("--format"), format_ids).value_or(AnswerFormat::text),
        arguments.has("--distance")};
    return request;
}

void run_classify(const Arguments& arguments, const Console& console, const Translator& words) {
    const ClassifyRequest request = request_from(arguments);
    Classifier classifier(request, scene_argument("classify", arguments, console, words).scene,
                          console, words);
    if (!request.points_file) return classifier.answer_given();
    if (request.points_file == "-")
        return classifier.answer_stream(console.in, words(tr("standard input")), 0);
    const std::filesystem::path path = path_from(*request.points_file);
    std::ifstream file = open_to_read(path);
    classifier.answer_stream(file, *request.points_file, size_if_known(path));
}

}  // namespace

Verb classify_verb() {
    return {
        "classify",
        tr("hitlab classify SCENE (--point X,Y ... | --points FILE|-) [OPTIONS]"),
        tr("Says inside, border or outside for each point. It needs no display."),
        {{"--point X,Y", tr("a point to test")},
         {"--points FILE|-", tr("a CSV file of points, or - for standard input")},
         {"--columns X,Y", tr("the file's columns for x and y, by name or by number from 1")},
         decimal_help(),
         solid_help(),
         without_tiles_help(),
         {"--epsilon E", tr("how near counts as border (default: the scene's, or at most 1e-9)")},
         {"--fill even-odd|non-zero", tr("the fill rule of every polygon")},
         {"--distance", tr("add the signed distance, negative inside")},
         {"--format text|csv|json", tr("the form of the answer (default: text)")}},
        run_classify};
}

}  // namespace hitlab
