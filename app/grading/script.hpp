// A student's JavaScript, in an engine of its own. It gets no file, network or clock, and runs only
// within the limits of a Meter.
#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <variant>
#include "app/kinds/common/argument.hpp"

namespace hitlab {

struct ScriptError : std::exception {
    enum class Kind : std::uint8_t { syntax, thrown, steps, memory, recursion };

    ScriptError(Kind why, std::string text, int at)
        : kind(why), message(std::move(text)), line(at) {}

    Kind kind;
    std::string message;  ///< The engine's, in English. It is short, and safe to print.
    int line;             ///< 0 if it is not known.
};

struct Undefined {};
struct OtherValue {
    std::string text;
};

/// What a function gave back.
using Returned = std::variant<Undefined, bool, std::string, OtherValue>;

struct DeclaredFunction {
    std::string name;
    std::size_t parameters = 0;  ///< Those with no default.
    std::string source;
};

class Script {
public:
    /// Runs the top level of the source. Throws ScriptError.
    explicit Script(const std::string& source);
    ~Script();
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;

    /// The name must be an identifier.
    std::optional<DeclaredFunction> find_function(std::string_view name);
    void choose_function(std::string_view name);

    /// Calls the chosen function. Throws ScriptError.
    Returned call(const ArgumentList& arguments);

    /// All that follows, up to the next refill, shares one allowance of steps.
    void refill();
    [[nodiscard]] double steps() const;

    /// What is printed between these two is kept, up to a limit.
    void start_log();
    std::string take_log();

    /// The fields that the code has looked for in its arguments, and not found.
    [[nodiscard]] const std::set<std::string>& missing_fields() const;

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

}  // namespace hitlab
