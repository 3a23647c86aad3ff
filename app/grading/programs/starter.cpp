#include "app/grading/programs/starter.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "app/base/assets.hpp"
#include "app/base/strings.hpp"
#include "app/explain/listings/listing.hpp"
#include "app/grading/tasks.hpp"
#include "app/io/paths.hpp"

namespace hitlab {

namespace {

constexpr Ids<ParameterKind, 8> parameter_tags{
    {"number", "whole", "point", "circle", "rectangle", "rotated", "ring", "rows"}};
constexpr Ids<AnswerKind, 8> answer_tags{
    {"verdict", "verdict", "verdict", "number", "vector", "shadow", "time", "hit"}};

struct Dialect {
    std::string_view extension;
    std::string_view comment;
    std::string_view compile;  ///< In it and in `check`, $FILE is the name without its extension.
    std::string_view check;
    Ids<ParameterKind, 8> types;
    std::string_view parameter;
    std::string_view reading;  ///< The statement that reads one argument.
    bool has_snake_case = false;
    std::string_view no_hit = "null";
};

const Dialect& dialect_of(CodeLanguage language) {
    static const std::array<Dialect, 5> all{
        {{".js",
          "// ",
          "",
          "$FILE.js --task $TASK",
          {},
          "$NAME",
          "    const $NAME = read.$KIND();"},
         {".py",
          "# ",
          "",
          is_windows ? R"($FILE.py --task $TASK --run "python {}")"
                     : R"($FILE.py --task $TASK --run "python3 {}")",
          {{"float", "int", "Point", "Circle", "Rectangle", "Rotated", "list[Point]", "list[int]"}},
          "$NAME: $TYPE",
          "        $NAME = read_$KIND(words)",
          true,
          "None"},
         {".cpp",
          "// ",
          "g++ -std=c++17 -o $FILE $FILE.cpp",
          is_windows ? R"($FILE.exe --task $TASK --run "{}")" : R"($FILE --task $TASK --run "{}")",
          {{"double", "int", "Point", "Circle", "Rectangle", "Rotated", "const std::vector<Point>&",
            "const std::vector<int>&"}},
          "$TYPE $NAME",
          "        const auto $NAME = read_$KIND();",
          true,
          "std::nullopt"},
         {".java",
          "// ",
          "",
          R"($FILE.java --task $TASK --run "java {}")",
          {{"double", "int", "Point", "Circle", "Rectangle", "Rotated", "Point[]", "int[]"}},
          "$TYPE $NAME",
          "            $TYPE $NAME = Read.$KIND();"},
         {".cs",
          "// ",
          is_windows ? "csc $FILE.cs" : "mcs $FILE.cs",
          is_windows ? R"($FILE.exe --task $TASK --run "{}")"
                     : R"($FILE.exe --task $TASK --run "mono {}")",
          {{"double", "int", "Point", "Circle", "Rectangle", "Rotated", "Point[]", "int[]"}},
          "$TYPE $NAME",
          "            $TYPE $NAME = Read.$KIND();"}}};
    return all[static_cast<std::size_t>(language)];
}

using Fillings = std::map<std::string_view, std::string>;

/// Changes each name that has a filling. What is put in is not looked at again.
std::string with_fillings(std::string_view text, const Fillings& fillings) {
    std::string result;
    while (!text.empty()) {
        const auto ends_name = [](char c) { return !is_letter(c) && !is_digit(c) && c != '_'; };
        const bool starts_name = text[0] == '$' || !ends_name(text[0]);
        const std::string_view name(
            text.begin(),
            starts_name ? std::find_if(text.begin() + 1, text.end(), ends_name) : text.begin() + 1);
        const auto found = fillings.find(name);
        result += found != fillings.end() ? found->second : name;
        text.remove_prefix(name.size());
    }
    return result;
}

std::string parts_with(std::string_view text, const std::set<std::string, std::less<>>& tags) {
    std::string kept;
    for (bool keeps = true; !text.empty();) {
        const std::string_view line =
            text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        if (line.starts_with("@ ")) {
            keeps = std::ranges::any_of(split(line, " \n"),
                                        [&](std::string_view tag) { return tags.contains(tag); });
        } else if (keeps) {
            kept += line;
        }
        text.remove_prefix(line.size());
    }
    return kept;
}

std::set<std::string, std::less<>> tags_of(CodeTask task, Solution solution) {
    const TaskType& type = type_of(task);
    const std::string answer(answer_tags[type.answer]);
    std::set<std::string, std::less<>> tags{"all", "gives-" + answer};
    tags.insert(solution == Solution::included ? "solved-" + std::string(code_task_ids[task])
                                               : "blank-" + answer);
    for (const TaskParameter& parameter : type.parameters)
        tags.emplace(parameter_tags[parameter.kind]);
    return tags;
}

std::string snake_case(std::string_view name) {
    std::string result;
    for (const char c : name) result.append(c >= 'A' && c <= 'Z' ? "_" : "").push_back(c);
    return lower_case(result);
}

/// On lines of at most 100 characters.
std::string comment_of(const std::string& text, const std::string& start) {
    constexpr std::size_t max_line = 100;
    std::vector<std::string> lines;
    for (const std::string_view word : split(text, " ")) {
        const bool fits = !lines.empty() && lines.back().size() + word.size() < max_line;
        (fits ? lines.back().append(" ") : lines.emplace_back(start)).append(word);
    }
    return joined(lines, "\n");
}

std::string how_to_run(CodeTask task, const Dialect& dialect, const Translator& words) {
    const std::string id(code_task_ids[task]);
    const std::string start(dialect.comment);
    const auto command = [&](const std::string& text) {
        return "\n" + start + "  " + with_fillings(text, {{"$FILE", id}, {"$TASK", id}});
    };
    std::string text = start + words(tr("{0}. Save this as {1}, and mark it with:", name_of(task),
                                        id + std::string(dialect.extension)));
    if (!dialect.compile.empty()) text += command(std::string(dialect.compile));
    return text + command("hitlab check " + std::string(dialect.check));
}

}  // namespace

std::string starter_program(CodeTask task, CodeLanguage language, Solution solution,
                            const Translator& words) {
    const TaskType& type = type_of(task);
    const Dialect& dialect = dialect_of(language);
    // The names that the instructions speak of are in the user's language.
    Fillings fillings;
    for (const std::string_view field : {"width", "height", "radius", "angle"})
        fillings[field] = translated_code(field, words);
    std::vector<std::string> names;
    std::vector<std::string> parameters;
    std::vector<std::string> readings;
    for (const auto& [name, kind] : type.parameters) {
        names.push_back(fillings[name] = translated_code(name, words));
        const Fillings own{{"$NAME", names.back()},
                           {"$TYPE", std::string(dialect.types[kind])},
                           {"$KIND", std::string(parameter_tags[kind])}};
        parameters.push_back(with_fillings(dialect.parameter, own));
        readings.push_back(with_fillings(dialect.reading, own));
    }
    const std::string function = listing_of(type.listing, words).function();
    const bool is_in_class = language == CodeLanguage::java || language == CodeLanguage::csharp;
    const std::string comment = (is_in_class ? "    " : "") + std::string(dialect.comment);
    const std::string script = starter_source(
        task, {solution == Solution::included ? Starter::Kind::listing : Starter::Kind::empty},
        words);
    fillings.insert(
        {{"$HOW", how_to_run(task, dialect, words)},
         {"$INSTRUCTIONS", comment_of(words(type.instructions) + " " +
                                          with_fillings(words(type.returns),
                                                        {{"null", std::string(dialect.no_hit)}}),
                                      comment)},
         {"$REST", comment_of(words(tr("The rest reads the cases and prints the answers. Print "
                                       "your own notes to standard error.")),
                              comment)},
         {"$SCRIPT", std::string(trimmed(script))},
         {"$FUNCTION", dialect.has_snake_case ? snake_case(function) : function},
         {"$PARAMETERS", joined(parameters, ", ")},
         {"$ARGUMENTS", joined(names, ", ")},
         {"$READINGS", joined(readings, "\n")}});
    const std::string_view text =
        find_asset(starter_assets(), std::string(code_language_ids[language]) + ".txt");
    return with_fillings(parts_with(text, tags_of(task, solution)), fillings);
}

}  // namespace hitlab
