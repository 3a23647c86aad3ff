// What a command line asks for.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "app/model/sprite.hpp"
#include "app/model/vocabulary.hpp"
#include "app/text/words.hpp"
#include "hitlab/shapes.hpp"

namespace hitlab {

enum class ExitStatus : std::uint8_t { answered = 0, bad_input = 1, bad_usage = 2 };

enum class OutputFormat : std::uint8_t { text, csv, json };

struct WindowRequest {
    std::vector<std::filesystem::path> files{};
    std::optional<PixelSize> size{};
    std::optional<std::filesystem::path> screenshot{};
    std::optional<StartingView> view{};
};

struct ClassifyRequest {
    std::filesystem::path scene{};
    std::vector<Vec2> points{};
    std::optional<double> epsilon{};
    std::optional<FillRule> fill{};
    bool with_distance = false;
    OutputFormat format = OutputFormat::text;
};

struct OverlapRequest {
    Both<std::filesystem::path> images{};
    std::vector<Pixel> offsets{};
    SolidRule rule{};
    OutputFormat format = OutputFormat::text;
};

/// The help or the version.
struct PrintRequest {
    std::string text;
};

struct Refusal {
    ExitStatus status = ExitStatus::bad_usage;
    Text cause{};
};

using Request = std::variant<WindowRequest, ClassifyRequest, OverlapRequest, PrintRequest, Refusal>;

/// The language of --lang, else the system's. It is read first, so that errors come in it too.
Words words_for(std::span<const std::string> arguments);

/// The arguments do not include the program's name.
Request parse_request(std::span<const std::string> arguments, const Words& words);

}  // namespace hitlab
