#include "tests/fuzz/readers.hpp"

#include <cmath>
#include <sstream>

#include "app/base/numbers.hpp"
#include "app/base/utf8.hpp"
#include "app/grading/programs/program_answers.hpp"
#include "app/io/code/vertex_list.hpp"
#include "app/io/gis/wkt_reader.hpp"
#include "app/io/link_text.hpp"
#include "app/io/svg/svg_reader.hpp"
#include "app/io/tables/point_reader.hpp"
#include "app/io/tables/vertex_table.hpp"
#include "app/io/tiled/tiled_reader.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/learn/form/step_preview.hpp"
#include "app/learn/homework/result_grader.hpp"
#include "app/learn/shelf/shelf_grader.hpp"
#include "app/learn/shelf/shelf_json.hpp"
#include "app/session/course/course_state.hpp"
#include "app/session/link.hpp"
#include "app/session/progress_file.hpp"
#include "app/session/recovery/recovery_file.hpp"
#include "app/session/storage/settings_store.hpp"
#include "hitlab/prepared.hpp"
#include "tests/fuzz/promise.hpp"
#include "tests/support/app.hpp"
#include "tests/support/scratch.hpp"

namespace hitlab::fuzz {
namespace {

const std::string file_name = "link";  // A link is always called that, so all inputs are.

const Translator& spanish() {
    static const Translator words("es");
    return words;
}

void check_read(const Scene& scene) {
    check_sound(scene);
    check_survives_saving(scene);
    const std::span<const SceneShape> shapes = scene.shapes.all();
    const PreparedScene prepared(shapes);
    promise(prepared.location(scene.point, scene.epsilon) ==
                locate(shapes, scene.point, scene.epsilon).location,
            "the index agrees with the plain test");
    const std::optional<SceneNearest> found = nearest(shapes, scene.point);
    promise(!found || std::isfinite(found->nearest.signed_distance), "a distance is a number");
}

/// In any format, so that recognition is tried too. Its seeds are the two that are JSON.
void read_as_scene(const std::string& bytes) {
    check_read(parse_scene(decode(file_name, bytes)).scene);
}

void read_as_wkt(const std::string& bytes) {
    SceneBuilder builder;
    check_read(read_wkt(decode(file_name, bytes), builder));
}

void read_as_vertices(const std::string& bytes) {
    SceneBuilder builder;
    check_read(read_vertex_list(decode(file_name, bytes), builder));
}

void read_as_svg(const std::string& bytes) {
    SceneBuilder builder;
    const Source source = decode(file_name, bytes);
    check_read(bytes.starts_with('<') ? read_svg(source, builder) : read_svg_path(source, builder));
}

void read_as_tiled(const std::string& bytes) {
    SceneBuilder builder;
    const Source source = decode(file_name, bytes);
    check_read(
        read_tiled(bytes.starts_with('<') ? parse_tiled_xml(source) : parse_tiled_json(source),
                   source, builder));
}

void read_as_table(const std::string& bytes) {
    SceneBuilder builder;
    check_read(read_vertex_table(decode(file_name, bytes), std::nullopt, builder));
}

/// The file's length chooses the options, so that a file is still a file.
void read_as_points(const std::string& bytes) {
    using Columns = std::array<std::string, 2>;
    const std::array<PointOptions, 5> options{{{},
                                               {.columns = Columns{"1", "2"}},
                                               {.columns = Columns{"x", "y"}},
                                               {.decimal = DecimalMark::comma},
                                               {.decimal = DecimalMark::point}}};
    std::istringstream in(bytes);
    PointReader reader(LineReader(in, file_name), options[bytes.size() % options.size()]);
    while (const std::optional<PointRow> row = reader.next()) {
        promise(!find_fault(row->point), "a point is in range");
        promise(row->spellings[0].empty() || parse_number(row->spellings[0]) == row->point.x,
                "the x that is written out is the x that was tested");
        promise(row->spellings[1].empty() || parse_number(row->spellings[1]) == row->point.y,
                "the y that is written out is the y that was tested");
    }
}

/// A lesson that opens can be presented to its end.
void read_as_lesson(const std::string& bytes) {
    const auto lesson = std::make_shared<const Lesson>(parse_lesson(decode(file_name, bytes)));
    App program;
    program.apply(action::StartLesson{lesson});
    for (std::size_t step = 0; step < lesson->steps.size(); ++step) {
        program.apply(action::GoToLessonStep{step});
        program.apply(LessonCommand::show_solution);
        check_sound(program.scene());
    }
}

/// A shelf that opens is saved as one that opens the same, and each of its lessons can be marked.
void read_as_shelf(const std::string& bytes) {
    Shelf shelf;
    for (const ShelvedLesson& lesson : parse_shelf(decode(file_name, bytes)))
        shelve(shelf, lesson, spanish());
    const std::vector<ShelvedLesson> again = parse_shelf({file_name, shelf_file_text(shelf)});
    promise(
        std::ranges::equal(again, shelf, {}, {}, [](const auto& entry) { return *entry.second; }),
        "a shelf survives being saved");
    for (const auto& [key, lesson] : shelf) {
        ShelfGrader marker;
        do marker.advance(lesson, spanish());
        while (marker.is_busy());
        StepPreview preview;
        for (const DraftStep& step : lesson->draft.steps) preview.update(step, lesson->draft);
    }
}

/// A fuzzer could not get past the checksum, so bytes that are no link are packed into one.
void read_as_link(const std::string& bytes) {
    const std::string text = is_link(bytes) ? bytes : pack_link(bytes);
    parse_link(text, Translator());
    App program;
    program.apply(action::OpenLink{text});
    check_sound(program.scene());
    try {
        parse_link(program.stored_link(), Translator());
    } catch (const FileError& error) {
        promise(false, "a link to what a link shows opens: " + Translator()(error.message()));
    }
}

const SharedLesson& released_homework() {
    static const auto lesson = std::make_shared<const Lesson>(parse_lesson(
        {"homework.json",
         contents_of(HITLAB_SOURCE_DIR "/tests/fixtures/released_0_2/homework.json")}));
    return lesson;
}

/// A result that opens can be marked, and is written back as one that opens.
void read_as_result(const std::string& bytes) {
    const StudentResult result = parse_result(decode(file_name, bytes));
    const GradedResult graded = ResultGrader(released_homework(), {}).grade(result);
    promise(graded.score() <= graded.out_of(), "a score is within its total");
    promise(parse_result({file_name, result_json(result)}).answers == result.answers,
            "a result survives being saved");
}

/// For a reader that has its own name for its input.
template <class Read>
void under_usual_name(Read read) {
    try {
        read();
    } catch (const FileError& error) {
        throw FileError(file_name, error.cause());
    }
}

/// This holds the two stored files of a student's record too.
void read_as_progress(const std::string& bytes) {
    const Scratch folder;
    Profile profile;
    under_usual_name([&] { open_saved_progress(folder.write("progress.json", bytes), profile); });
    const App program;
    program.apply(action::ReplaceRecord{profile.record});
    program.apply(action::StartLesson{released_homework()});
    check_sound(program.scene());
}

void read_as_recovery(const std::string& bytes) {
    const Scratch folder;
    Work work;
    under_usual_name([&] { work = load_recovery(folder.write("work.json", bytes)); });
    check_sound(App(Translator(), work).scene());
}

void read_as_settings(const std::string& bytes) {
    const Scratch folder;
    const std::string path = folder.write("settings.json", bytes);
    FolderStorage storage(folder.path());
    const double size = SettingsStore(storage).settings().text_size;
    promise(size >= min_text_size && size <= max_text_size,
            "the text has a size that can be shown");
    if (!std::filesystem::exists(path)) throw FileError(file_name, std::string("it was set aside"));
}

/// What a learning platform keeps. A fuzzer could not guess a step's tag, so @ stands for one.
void read_as_course(const std::string& bytes) {
    const Lesson& lesson = *released_homework();
    static const std::string tag = [&] {
        const Source state{file_name, unpack_link(course_report({}, lesson, 0).state, file_name)};
        return std::string(Json(parse_json(state)).at("at").string());
    }();
    std::string state;
    for (const char c : bytes) state += c == '@' ? tag : std::string(1, c);
    StudyRecord record;
    std::optional<std::size_t> step;
    under_usual_name([&] { step = resume_course(pack_link(state), lesson, record); });
    const double score = course_report(record, lesson, step.value_or(0)).score;
    promise(score >= 0 && score <= 100, "a score is out of 100");
}

/// What a student's program printed for two cases. The first byte chooses the task.
void read_as_output(const std::string& bytes) {
    const auto& tasks = all_code_tasks();
    const CodeTask task =
        tasks[bytes.empty() ? 0 : static_cast<unsigned char>(bytes[0]) % tasks.size()];
    const std::vector<TaskInput> inputs = case_inputs(task);
    const ProgramAnswers read =
        read_answers(task, std::span(inputs).first(2),
                     {.output = bytes.substr(std::min<std::size_t>(bytes.size(), 1))});
    promise(read.error || read.answers.size() == 2,
            "each case has an answer, or there is an error");
    if (read.error) throw FileError(file_name, std::string("it is no answer"));
}

/// QuickJS parses the code. The reading of its functions' parameters is ours.
void read_as_code(const std::string& bytes) {
    if (grade(CodeTask::circle, {decode(file_name, bytes).text}).error)
        throw FileError(file_name, std::string("it has an error"));
}

}  // namespace

std::span<const Reader> readers() {
    static constexpr std::array all{
        Reader{"scene", read_as_scene},       Reader{"wkt", read_as_wkt},
        Reader{"vertices", read_as_vertices}, Reader{"points", read_as_points},
        Reader{"svg", read_as_svg},           Reader{"tiled", read_as_tiled},
        Reader{"table", read_as_table},       Reader{"lesson", read_as_lesson},
        Reader{"link", read_as_link},         Reader{"shelf", read_as_shelf},
        Reader{"result", read_as_result},     Reader{"progress", read_as_progress},
        Reader{"recovery", read_as_recovery}, Reader{"settings", read_as_settings},
        Reader{"course", read_as_course},     Reader{"output", read_as_output},
        Reader{"code", read_as_code}};
    return all;
}

Reading try_reader(const Reader& reader, const std::string& bytes) {
    try {
        reader.read(bytes);
        return Reading::accepted;
    } catch (const FileError& error) {
        const std::string message = spanish()(error.message());
        promise(message.starts_with(file_name + ": "), "a refusal names the file");
        promise(is_utf8(message), "a refusal is text");
        return Reading::refused;
    }
}

std::filesystem::path seed_folder(const Reader& reader) {
    return std::filesystem::path(HITLAB_SOURCE_DIR) / "tests/fuzz/seeds" / reader.name;
}

}  // namespace hitlab::fuzz
