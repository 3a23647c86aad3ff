// What reading costs: for each kind of input at a usual size and at ten times that, and for the
// worst files that we could think of past each limit. Each is read in a process of its own.
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <fstream>
#include <functional>

#include "app/io/base64.hpp"
#include "app/io/link_text.hpp"
#include "app/io/png.hpp"
#include "app/io/tables/point_reader.hpp"
#include "app/kinds/files/scene_file.hpp"
#include "app/session/link.hpp"
#include "tests/support/scratch.hpp"

using namespace hitlab;

namespace {

using Path = std::filesystem::path;
using Read = void (*)(const Path&);

void as_scene(const Path& path) { load_scene(path); }
void as_image(const Path& path) { load_png(path); }
void as_lesson(const Path& path) { load_if_lesson(path); }
void as_link(const Path& path) { parse_link(contents_of(path), Translator()); }
void as_points(const Path& path) {
    std::ifstream file(path);
    PointReader reader(LineReader(file, path.string()), {});
    while (reader.next()) {
    }
}

struct Cost {
    double seconds = 0;  ///< Of the processor.
    double mebibytes = 0;
};

Cost cost_of(const std::function<void()>& work) {
    std::fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        work();
        std::fflush(stdout);
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    if (status != 0) fmt::print("FAILED ");
    const auto seconds = [](timeval t) {
        return static_cast<double>(t.tv_sec) + static_cast<double>(t.tv_usec) / 1e6;
    };
    return {seconds(usage.ru_utime) + seconds(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

/// Beyond what a process that does nothing takes. A refusal is printed.
Cost cost_of_reading(Read read, const std::function<std::string()>& make) {
    const Scratch folder;
    cost_of([&] { folder.write("input", make()); });
    const Cost idle = cost_of([] {});
    const Cost cost = cost_of([&] {
        try {
            read(folder.path("input"));
        } catch (const FileError& error) {
            fmt::print("    {}\n", Translator()(error.cause()));
        }
    });
    return {cost.seconds - idle.seconds, cost.mebibytes - idle.mebibytes};
}

std::string repeated(std::string_view text, std::size_t count) {
    std::string all;
    all.reserve(text.size() * count);
    for (std::size_t i = 0; i < count; ++i) all += text;
    return all;
}

/// As much as a scene file may hold.
std::string filled(std::string start, std::string_view text) {
    return start += repeated(text, (255U << 20) / text.size());
}

/// A wavy ring, each of whose vertices is written by `form`.
std::string ring_text(std::string_view form, std::size_t count, std::string_view between = ",") {
    std::string text;
    for (std::size_t i = 0; i < count; ++i) {
        const double angle = 6.283 * static_cast<double>(i) / static_cast<double>(count);
        const double radius = 100 + 9 * std::sin(angle * 999);
        text.append(i > 0 ? between : "");
        text += fmt::format(fmt::runtime(form), radius * std::cos(angle), radius * std::sin(angle));
    }
    return text;
}

std::string scene_text(std::size_t vertices) {
    return R"({"shapes": [{"kind": "polygon", "vertices": [)" +
           ring_text("[{:.5f},{:.5f}]", vertices) + "]}]}";
}

std::string image_bytes(int side) {
    Image image;
    image.reset({side, side});
    for (int i = 0; i < side; ++i) image.pixels[image.index(i, i)].a = 255;
    return encode_png(image);
}

std::string lesson_text(const std::string& scene, const std::string& step, std::size_t steps) {
    const std::string one = R"({"title": "a", "text": "b", )" + step + "}";
    return R"({"format": "hitlab-lesson", "title": "a", "scenes": {"s": )" + scene +
           R"(}, "steps": [)" + repeated(one + ",", steps - 1) + one + "]}";
}

const std::string question = R"("ask": {"prompt": "?", "measure": "location"})";

void scaling(std::string_view name, Read read, std::size_t size,
             const std::function<std::string(std::size_t)>& make) {
    const Cost usual = cost_of_reading(read, [&] { return make(size); });
    const Cost large = cost_of_reading(read, [&] { return make(10 * size); });
    fmt::print(
        "{:<28}{:>9}: {:6.1f} ms {:5.1f} MiB; ten times: {:6.1f} ms {:5.1f} MiB; {:4.1f}x "
        "{:4.1f}x\n",
        name, size, usual.seconds * 1e3, usual.mebibytes, large.seconds * 1e3, large.mebibytes,
        large.seconds / usual.seconds, large.mebibytes / usual.mebibytes);
}

void refusal(std::string_view name, Read read, const std::function<std::string()>& make) {
    fmt::print("{}\n", name);
    const Cost cost = cost_of_reading(read, make);
    fmt::print("    {:.2f} s, {:.0f} MiB\n", cost.seconds, cost.mebibytes);
}

void measure_scaling() {
    using Size = std::size_t;
    scaling("scene file, vertices", as_scene, 100'000, scene_text);
    scaling("GeoJSON, features", as_scene, 10'000, [](Size n) {
        const std::string one =
            R"({"type": "Polygon", "coordinates": [[[0,0],[4,0],[0,3],[0,0]]]})";
        return R"({"type": "FeatureCollection", "features": [)" + repeated(one + ",", n - 1) + one +
               "]}";
    });
    scaling("WKT, vertices", as_scene, 100'000,
            [](Size n) { return "POLYGON((" + ring_text("{:.5f} {:.5f}", n) + "))"; });
    scaling("list of vertices", as_scene, 100'000,
            [](Size n) { return "[" + ring_text("Vec2({:.5f}f, {:.5f}f)", n) + "]"; });
    scaling("SVG, bytes of curved paths", as_scene, 500'000, [](Size n) {
        std::string text = "<svg viewBox='0 0 1000 1000'>";
        for (Size i = 0; text.size() < n; ++i) {
            text += fmt::format(
                "<path id='p{}' style='fill:#38c' d='M{}.5 {}.25c9-9 21.5-9 30 0s9 21-4.5 30"
                "q-12 8.5-20 0a9 12 15 01-5.5-30z'/>\n",
                i, i * 37 % 960, i * 91 % 960);
        }
        return text + "</svg>";
    });
    scaling("Tiled, objects", as_scene, 10'000, [](Size n) {
        return "<map orientation='orthogonal'><objectgroup>" +
               repeated("<object x='5' y='6' rotation='9'><polygon points='0,0 4,0 0,3'/></object>",
                        n) +
               "</objectgroup></map>";
    });
    scaling("points, rows", as_points, 1'000'000,
            [](Size n) { return ring_text("{:.5f},{:.5f}", n, "\n"); });
    scaling("PNG, pixels", as_image, 1'000'000,
            [](Size n) { return image_bytes(static_cast<int>(std::sqrt(n))); });
    scaling("lesson, steps", as_lesson, 50, [](Size n) {
        return lesson_text(scene_text(1000), R"("scene": "s", )" + question, n);
    });
    scaling("link, vertices", as_link, 5'000, [](Size n) {
        return pack_link(R"({"work": {"title": "a", "scene": )" + scene_text(n) + "}}");
    });
}

void measure_refusals() {
    const std::string polygon = R"({"shapes": [{"kind": "polygon", "vertices": [)";
    refusal("JSON: vertices", as_scene,
            [&] { return polygon + repeated("[0,1],", 10'000'000) + "[1,1]]}]}"; });
    refusal("JSON: precise vertices", as_scene,
            [&] { return polygon + ring_text("[{},{}]", 5'000'001) + "]}]}"; });
    refusal("JSON: numbers", as_scene, [&] { return filled(polygon, "0.5,"); });
    refusal("JSON: texts", as_scene, [&] { return filled(polygon, "\"abcd\","); });
    refusal("JSON: keys", as_scene, [] {
        return R"({"format": "hitlab-scene", "shapes": [], )" + repeated(R"("a":1,)", 15'000'000) +
               R"("a":1})";
    });
    refusal("JSON: shapes", as_scene, [] {
        return R"({"shapes": [)" +
               repeated(R"({"kind":"circle","center":[0,0],"radius":1},)", 3'000'000) + "0]}";
    });
    refusal("JSON: nesting", as_scene, [&] { return filled(polygon, "["); });
    refusal("WKT: vertices", as_scene, [] { return filled("POLYGON((", "0 1,"); });
    refusal("WKT: empty rings", as_scene, [] { return filled("POLYGON(", "EMPTY,"); });
    refusal("WKT: empty parts", as_scene, [] { return filled("MULTIPOLYGON(", "EMPTY,"); });
    refusal("list: numbers", as_scene, [] { return filled("[", "0,"); });
    refusal("list: pairs", as_scene, [] { return filled("[", "[0,1],"); });
    refusal("list: rows", as_scene, [] { return filled("x;y\n", "0;1\n"); });
    refusal("SVG: shapes", as_scene,
            [] { return "<svg>" + repeated("<circle r='1'/>", 5'000'000) + "</svg>"; });
    refusal("SVG: vertices", as_scene, [] { return filled("<path d='M0 0", "h1v1") + "'/>"; });
    refusal("no scene: prose", as_scene,
            [] { return filled("", "It was 12 or 14 miles to the town. "); });
    refusal("no scene: JSON", as_scene,
            [] { return filled(R"({"log": [)", R"({"level": 3, "text": "ok"},)"); });
    refusal("no scene: XML", as_scene, [] { return filled("<osm>", "<node lat='1' lon='2'/>"); });
    refusal("points: one line", as_points, [] { return filled("x,y\n", "0,"); });
    refusal("link: unpacked", as_link, [] { return pack_link(filled("", " ")); });
    refusal("lesson: copies of a map", as_lesson, [] {
        return lesson_text(scene_text(300'000), R"("scene": "s", "fill": "non-zero", )" + question,
                           500);
    });
    refusal("lesson: zones", as_lesson, [] {
        return lesson_text(scene_text(3),
                           R"("view": "drone", "drone": {"zones": 100000, "samples": 20,
            "broad-phase": "none"}, "ask": {"prompt": "?", "measure": "zones-hit"})",
                           500);
    });
    refusal("lesson: images", as_lesson, [] {
        const std::string sprite = R"({"png": ")" + to_base64(image_bytes(max_image_side)) + "\"}";
        return lesson_text(
            scene_text(3),
            R"("scene": {"shapes": [], "masks": {"a": )" + sprite + R"(, "b": )" + sprite + "}}",
            6);
    });
}

}  // namespace

int main() try {
    built_in_lessons();  // Or the first lesson would pay for reading them.
    measure_scaling();
    measure_refusals();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
