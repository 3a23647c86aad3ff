// Random drawings, against the pixels that librsvg paints for them.
#include "app/base/numbers.hpp"
#include "app/io/png.hpp"
#include "hitlab/prepared.hpp"
#include "tests/readers/reading.hpp"
#include "tests/support/processes.hpp"

using namespace hitlab;

namespace {

class RandomSvg {
public:
    enum class Clipping : std::uint8_t { none, clips_and_masks };

    RandomSvg(unsigned seed, Clipping clipping) : rng_(seed), clipping_(clipping) {}

    std::string drawing() {
        std::string text =
            "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
            "width='100' height='100'>"
            "<style>.odd{fill-rule:evenodd} g>.off{display:none}</style><defs><g id='part'>";
        text += shape() +
                "</g></defs><symbol id='icon' viewBox='10 0 90 60' "
                "preserveAspectRatio='";
        text += pick({"none", "xMidYMid", "xMinYMax", "xMaxYMin meet"}) + "'>";
        // librsvg clips a symbol whatever its overflow, so this one stays within its viewBox.
        text += "<polygon points='" + numbers(10, 10, 60) + "'/></symbol>";
        for (int i = rng_.between(1, 3); i > 0; --i)
            text +=
                clipping_ == Clipping::none ? element(0) : clipped_element("c" + std::to_string(i));
        return text + "</svg>";
    }

private:
    std::string pick(const std::vector<std::string>& choices) { return rng_.among(choices); }
    std::string number(int low, int high) {
        return exact_text(rng_.between(10 * low, 10 * high) / 10.0);
    }

    std::string numbers(int count, int low, int high) {
        std::string text;
        for (int i = 0; i < count; ++i) {
            const std::string next = number(low, high);
            text += i == 0 || next[0] == '-' ? next : pick({" ", ",", ", "}) + next;
        }
        return text;
    }

    std::string attributes(const std::vector<std::string>& names, int low, int high) {
        std::string text;
        for (const std::string& name : names) text += " " + name + "='" + number(low, high) + "'";
        return text;
    }

    std::string transform() {
        switch (rng_.between(0, 5)) {
            case 0: return "translate(" + numbers(2, -20, 20) + ")";
            case 1: return "rotate(" + number(-180, 180) + " 50 50)";
            case 2: return "translate(100) scale(-0.7 1.2)";
            case 3: return pick({"skewX(20)", "skewY(-15)"});
            case 4: return "matrix(0.9 0.3 -0.5 0.8 " + numbers(2, 0, 20) + ")";
            default: return "scale(0.8)";
        }
    }

    std::string styling() {
        std::string text =
            pick({"", "", "", " class='odd'", " class='off odd'", " fill-rule='evenodd'",
                  " style='fill-rule:nonzero'", " fill='none'", " fill='red'"});
        if (rng_.one_in(2)) return text;
        text += " transform='" + transform();
        return text + (rng_.one_in(2) ? " " + transform() : "") + "'";
    }

    std::string path_data() {
        std::string data = "M" + numbers(2, 20, 80);
        for (int i = rng_.between(3, 9); i > 0; --i) {
            const auto [letter, count] = rng_.among(std::vector<std::pair<char, int>>{{'L', 4},
                                                                                      {'H', 1},
                                                                                      {'V', 1},
                                                                                      {'C', 6},
                                                                                      {'S', 4},
                                                                                      {'Q', 4},
                                                                                      {'T', 2},
                                                                                      {'A', 2},
                                                                                      {'M', 4},
                                                                                      {'Z', 0}});
            const bool relative = rng_.one_in(2);
            data += static_cast<char>(relative ? letter - 'A' + 'a' : letter);
            if (letter == 'A') data += numbers(3, 5, 60) + pick({" 00", " 01", " 1 0 ", " 11"});
            data += relative ? numbers(count, -35, 35) : numbers(count, 0, 100);
            if (letter == 'Z') data += "L" + numbers(2, 0, 100);
        }
        return data;
    }

    std::string shape() {
        std::string text;
        switch (rng_.between(0, 7)) {
            case 0: text = "<circle" + attributes({"cx", "cy", "r"}, 10, 45); break;
            case 1: text = "<ellipse" + attributes({"cx", "cy", "rx", "ry"}, 10, 50); break;
            case 2: text = "<rect" + attributes({"x", "y", "width", "height"}, 10, 60); break;
            case 3: text = "<rect" + attributes({"x", "width", "height", "rx", "ry"}, 5, 70); break;
            case 4:
                text = pick({"<polygon", "<polyline"});
                text += " points='" + numbers(14, 0, 100) + "'";
                break;
            default: text = "<path d='" + path_data() + "'";
        }
        return text + styling() + "/>";
    }

    std::string element(int depth) {
        if (depth > 2 || rng_.one_in(3)) return shape();
        const std::string style = styling();
        if (rng_.one_in(3)) {
            const std::string target = pick({"#part", "#icon"});
            return "<use xlink:href='" + target + "' x='5' y='-8'" +
                   attributes({"width", "height"}, 50, 100) + style + "/>";
        }
        const std::string first = element(depth + 1);
        return "<g" + style + ">" + first + element(depth + 1) + "</g>";
    }

    std::string clipping_figure(const std::string& more) {
        std::string text = rng_.one_in(2)
                               ? "<polygon points='" + numbers(10, 0, 100) + "'"
                               : "<ellipse" + attributes({"cx", "cy", "rx", "ry"}, 25, 60);
        if (rng_.one_in(3)) text += " transform='" + transform() + "'";
        return text + more + "/>";
    }

    std::string clipped_element(const std::string& id) {
        const bool is_mask = rng_.one_in(2);
        std::string text =
            is_mask ? "<mask maskUnits='userSpaceOnUse' x='9' y='-50' width='150' height='140'"
                    : "<clipPath";
        text += " id='" + id + "'>";
        text += clipping_figure(is_mask ? " fill='white'" : pick({"", " clip-rule='evenodd'"}));
        // librsvg joins a clip path's figures into one outline, where SVG asks for their union.
        if (is_mask) text += clipping_figure(pick({" fill='#fff'", " fill='black'"}));
        text += is_mask ? "</mask><g mask" : "</clipPath><g clip-path";
        text += "='url(#" + id + ")'" + styling() + ">";
        return text + element(1) + "</g>";
    }

    RandomShapes rng_;
    Clipping clipping_;
};

}  // namespace

TEST_CASE("random SVGs are inside exactly where librsvg paints them, away from edges") {
    const Scratch folder;
    if (Process({"rsvg-convert", "--version"}, folder.path()).wait() != 0)
        return skip("rsvg-convert is not installed");
    std::array<int, 2> compared{};
    const auto clipping = GENERATE(RandomSvg::Clipping::none, RandomSvg::Clipping::clips_and_masks);
    for (unsigned seed = 0; seed < 80; ++seed) {
        // The speck gives a shape to a drawing that is otherwise clipped away.
        std::string text = RandomSvg(seed, clipping).drawing();
        text.insert(text.rfind("</svg>"), "<rect width='3' height='3'/>");
        CAPTURE(seed, text);
        const Scene scene = scene_in(text);
        REQUIRE(Process({"rsvg-convert", folder.write("a.svg", text), "-o", "a.png"}, folder.path())
                    .wait() == 0);
        const Image image = load_png(folder.path("a.png"));
        const PreparedScene prepared(scene.shapes.all());
        for (int y = 0; y < 100; y += 2) {
            for (int x = 0; x < 100; x += 2) {
                const Location location = prepared.location({x + 0.5, y + 0.5}, 1);
                if (location == Location::border) continue;
                const bool painted = image.pixels[image.index(x, y)].a >= 128;
                if (painted != (location == Location::inside))
                    FAIL("they differ at " << x << ", " << y);
                ++compared[painted ? 1 : 0];
            }
        }
    }
    CHECK(std::min(compared[0], compared[1]) > 10'000);
}
