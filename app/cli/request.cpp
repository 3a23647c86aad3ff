// CLI11 sorts the arguments into options. Their values are checked here, in the user's language.
#include "app/cli/request.hpp"

#include <CLI/CLI.hpp>
#include <sstream>

#include "app/cli/help.hpp"
#include "app/model/vocabulary.hpp"
#include "app/text/colors.hpp"
#include "app/text/numbers.hpp"
#include "app/text/utf8.hpp"

namespace hitlab {
namespace {

constexpr Ids<OutputFormat, 3> format_ids{{"text", "csv", "json"}};

class Refused : public std::exception {
public:
    Refused(ExitStatus status, Text cause) : refusal{status, std::move(cause)} {}
    Refusal refusal;
};

/// An option with the value that it was given.
struct Given {
    std::string option;
    std::string value;

    [[noreturn]] void refuse(ExitStatus status, const Text& cause) const {
        throw Refused(status, tr("{0}: {1}", option + " " + excerpt(value), cause));
    }
};

/// The arguments of one command, sorted into options and files.
class Arguments {
public:
    Arguments(std::span<const std::string> arguments, std::vector<std::string_view> options,
              const std::vector<std::string_view>& flags) {
        app_.set_help_flag();
        app_.allow_extras();
        for (const std::string_view name : options) {
            app_.add_option(std::string(name))->take_all()->allow_extra_args(false);
        }
        for (const std::string_view name : flags) app_.add_flag(std::string(name));
        try {
            app_.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
        } catch (const CLI::ParseError&) {
            throw Refused(ExitStatus::bad_usage,
                          tr("{0} needs a value", excerpt(arguments.back())));
        }
        options.insert(options.end(), flags.begin(), flags.end());
        bool only_files = false;
        for (const std::string& word : app_.remaining()) {
            if (!only_files && word == "--") {
                only_files = true;
            } else if (only_files || !word.starts_with('-')) {
                files_.push_back(path_from(word));
            } else {
                const std::string name = word.substr(0, word.find('='));
                throw Refused(ExitStatus::bad_usage, tr("unknown option {0}; {1}", excerpt(name),
                                                        suggestion(name, options)));
            }
        }
    }

    [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }
    [[nodiscard]] bool has(const std::string& flag) const { return app_.count(flag) > 0; }

    [[nodiscard]] std::vector<Given> all(const std::string& option) const {
        std::vector<Given> given;
        for (const std::string& value : app_.get_option(option)->results()) {
            given.push_back({option, value});
        }
        return given;
    }

    [[nodiscard]] std::optional<Given> last(const std::string& option) const {
        const std::vector<Given> given = all(option);
        return given.empty() ? std::nullopt : std::optional(given.back());
    }

private:
    CLI::App app_;
    std::vector<std::filesystem::path> files_;
};

std::string_view read_id(const Given& given, std::span<const std::string_view> ids) {
    if (std::ranges::find(ids, given.value) == ids.end()) {
        given.refuse(ExitStatus::bad_usage, suggestion(given.value, ids));
    }
    return given.value;
}

template <class Enum, std::size_t Count>
std::optional<Enum> read_choice(const std::optional<Given>& given, const Ids<Enum, Count>& ids) {
    return given ? ids.find(read_id(*given, ids.all)) : std::nullopt;
}

std::optional<Vec2> parse_pair(std::string_view text, char separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) return std::nullopt;
    const std::optional<double> x = parse_number(text.substr(0, at));
    const std::optional<double> y = parse_number(text.substr(at + 1));
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

Vec2 read_point(const Given& given) {
    const std::optional<Vec2> point = parse_pair(given.value, ',');
    if (!point) given.refuse(ExitStatus::bad_usage, tr("expected X,Y, as in 3,2 or -1.5,0"));
    if (const auto cause = find_fault(*point)) given.refuse(ExitStatus::bad_input, *cause);
    return *point;
}

double read_epsilon(const Given& given) {
    const std::optional<double> epsilon = parse_typed_number(given.value);
    if (!epsilon) given.refuse(ExitStatus::bad_usage, tr("expected a number"));
    if (const auto cause = find_epsilon_fault(*epsilon))
        given.refuse(ExitStatus::bad_input, *cause);
    return *epsilon;
}

PixelSize read_size(const Given& given) {
    const std::optional<Vec2> size = parse_pair(lower_case(given.value), 'x');
    const auto fits = [](double side, int least) {
        return side >= least && side <= max_window_side && side == std::floor(side);
    };
    if (!size || !fits(size->x, least_window.width) || !fits(size->y, least_window.height)) {
        given.refuse(ExitStatus::bad_usage,
                     tr("expected WxH, from {0}x{1} to {2}x{2}", least_window.width,
                        least_window.height, max_window_side));
    }
    return {static_cast<int>(size->x), static_cast<int>(size->y)};
}

/// Exact as far as 64 bits go, which a double is not.
Pixel read_offset(const Given& given) {
    const std::optional<Vec2> rough = parse_pair(given.value, ',');
    if (!rough || rough->x != std::floor(rough->x) || rough->y != std::floor(rough->y)) {
        given.refuse(ExitStatus::bad_usage, tr("expected DX,DY in whole pixels, as in 11,-5"));
    }
    const auto whole = [&](const std::string& text, double value) {
        if (std::abs(value) <= max_coordinate) return static_cast<std::int64_t>(value);
        std::int64_t number = 0;
        std::istringstream digits(text);
        if (!(digits >> number) || !digits.eof())
            given.refuse(ExitStatus::bad_input,
                         tr("an offset past 1e15 has to be plain digits, and fit in 64 bits"));
        return number;
    };
    const std::size_t comma = given.value.find(',');
    return {whole(given.value.substr(0, comma), rough->x),
            whole(given.value.substr(comma + 1), rough->y)};
}

SolidRule read_solid_rule(const Arguments& arguments) {
    SolidRule rule;
    if (const auto given = arguments.last("--threshold")) {
        const double threshold = parse_number(given->value).value_or(-1);
        if (const auto cause = find_threshold_fault(threshold))
            given->refuse(ExitStatus::bad_usage, *cause);
        rule.threshold = static_cast<std::uint8_t>(threshold);
    }
    if (const auto given = arguments.last("--color-key")) {
        rule.color_key = parse_color(given->value);
        if (!rule.color_key)
            given->refuse(ExitStatus::bad_usage, tr("expected a colour as RRGGBB, such as FF00FF"));
    }
    return rule;
}

void check_language(const Arguments& arguments) {
    const std::vector<std::string> codes = languages();
    const std::vector<std::string_view> ids(codes.begin(), codes.end());
    for (const Given& given : arguments.all("--lang")) read_id(given, ids);
}

Request parse_classify(std::span<const std::string> words_typed, const Words& words) {
    const Arguments arguments(words_typed, {"--point", "--epsilon", "--fill", "--format", "--lang"},
                              {"--distance", "--help", "-h"});
    check_language(arguments);
    if (arguments.has("--help") || arguments.has("-h")) return PrintRequest{classify_help(words)};
    if (arguments.files().size() != 1) {
        return Refusal{.cause = tr("classify needs exactly one scene file")};
    }
    ClassifyRequest request{.scene = arguments.files().front()};
    for (const Given& given : arguments.all("--point")) request.points.push_back(read_point(given));
    if (request.points.empty())
        return Refusal{.cause = tr("classify needs at least one --point X,Y")};
    if (const auto given = arguments.last("--epsilon")) request.epsilon = read_epsilon(*given);
    request.fill = read_choice(arguments.last("--fill"), fill_ids);
    request.format = read_choice(arguments.last("--format"), format_ids).value_or(request.format);
    request.with_distance = arguments.has("--distance");
    return request;
}

Request parse_overlap(std::span<const std::string> words_typed, const Words& words) {
    const Arguments arguments(words_typed,
                              {"--offset", "--threshold", "--color-key", "--format", "--lang"},
                              {"--help", "-h"});
    check_language(arguments);
    if (arguments.has("--help") || arguments.has("-h")) return PrintRequest{overlap_help(words)};
    if (arguments.files().size() != 2)
        return Refusal{.cause = tr("overlap needs exactly two PNG files")};
    OverlapRequest request{.images = {arguments.files()[0], arguments.files()[1]},
                           .rule = read_solid_rule(arguments)};
    for (const Given& given : arguments.all("--offset"))
        request.offsets.push_back(read_offset(given));
    if (request.offsets.empty()) request.offsets.emplace_back();
    if (const auto given = arguments.last("--format")) {
        request.format =
            format_ids.find(read_id(*given, std::array<std::string_view, 2>{"text", "json"}))
                .value_or(request.format);
    }
    return request;
}

Request parse_window(std::span<const std::string> words_typed, const Words& words) {
    const Arguments arguments(words_typed, {"--size", "--screenshot", "--view", "--lang"},
                              {"--help", "-h", "--version"});
    check_language(arguments);
    if (arguments.has("--help") || arguments.has("-h")) return PrintRequest{program_help(words)};
    if (arguments.has("--version")) return PrintRequest{"hitlab " HITLAB_VERSION "\n"};
    WindowRequest request{.files = arguments.files()};
    request.view = read_choice(arguments.last("--view"), view_ids);
    if (const auto given = arguments.last("--size")) request.size = read_size(*given);
    if (const auto given = arguments.last("--screenshot"))
        request.screenshot = path_from(given->value);
    return request;
}

}  // namespace

Words words_for(std::span<const std::string> arguments) {
    constexpr std::string_view attached = "--lang=";
    std::string language = system_language();
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (arguments[i].starts_with(attached)) language = arguments[i].substr(attached.size());
        if (arguments[i] == "--lang" && i + 1 < arguments.size()) language = arguments[i + 1];
    }
    return Words(language);
}

Request parse_request(std::span<const std::string> arguments, const Words& words) {
    // The language may come before the command as well as after it.
    std::vector<std::string> rest(arguments.begin(), arguments.end());
    std::size_t command = 0;
    if (!rest.empty() && rest[0].starts_with("--lang")) command = rest[0] == "--lang" ? 2 : 1;
    try {
        constexpr std::array<std::string_view, 2> commands{"classify", "overlap"};
        const std::string first = command < rest.size() ? rest[command] : "";
        if (std::ranges::find(commands, first) == commands.end()) {
            std::error_code unknown;
            if (closest_to(first, commands) &&
                !std::filesystem::exists(path_from(first), unknown)) {
                return Refusal{.cause = tr("unknown command {0}; {1}", excerpt(first),
                                           suggestion(first, commands))};
            }
            return parse_window(rest, words);
        }
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(command));
        return first == "classify" ? parse_classify(rest, words) : parse_overlap(rest, words);
    } catch (const Refused& refused) {
        return refused.refusal;
    }
}

}  // namespace hitlab
