#include "app/explain/bit_strip.hpp"

#include <algorithm>

#include "app/sprites/sprite_editor.hpp"

namespace hitlab {
namespace {

/// In pixels of the canvas.
constexpr double least_for_digits = 9;

/// One of the three rows, in A's columns. Only those from `begin` up to `end` exist.
struct BitRow {
    std::string name;
    Role role;
    int begin;
    int end;
    std::function<Word(int)> word;
};

/// Where the columns of A are on the canvas.
struct Ruler {
    double origin;
    double cell;
    [[nodiscard]] double at(int column) const { return origin + column * cell; }
};

class StripPainter {
public:
    StripPainter(const Box& strip, const MarkSheet& sheet, const Words& words)
        : strip_(strip),
          room_{strip.min + Vec2{bit_strip_margin, 0}, strip.max - Vec2{10, 0}},
          sheet_(sheet),
          words_(words) {
        marks.emplace_back(Patch{strip, Role::paper});
        marks.emplace_back(Line{strip.min, {strip.max.x, strip.min.y}, {Role::rule, 1}});
    }

    void note(const Text& text) {
        marks.emplace_back(Label{strip_, words_(text), {Role::muted, Face::small, Role::none}});
    }

    /// Bits with their digits, and under each word its value.
    void aligned(const std::array<BitRow, 3>& rows, Ruler ruler, int current) {
        double y = strip_.min.y + 28;
        for (const BitRow& row : rows) {
            name(row, y, 24);
            cells(row, ruler, y, 24);
            // Only A has words of its own here; B's bits are cut to fit them.
            const auto [begin, end] = visible(0, word_columns(rows[0].end) * word_bits, ruler);
            for (int column = begin / word_bits; column * word_bits < end; ++column) {
                if (column * word_bits >= row.end || (column + 1) * word_bits <= row.begin)
                    continue;
                const double left = ruler.at(std::max(column * word_bits, begin)) + 3;
                text_from({left, y + 25}, ruler.at((column + 1) * word_bits),
                          "0x" + hex_text(row.word(column)),
                          {column == current ? row.role : Role::muted, Face::mono, Role::none});
            }
            y += 49;
        }
        boundaries(rows, ruler, current, strip_.max.y - 4);
    }

    /// Thin bars under the pixels, and the word under test spread over the whole width.
    void magnified(const std::array<BitRow, 3>& rows, Ruler ruler, int current) {
        const double bars = strip_.min.y + 23;
        const double cell = size_of(room_).x / word_bits;
        const Ruler lens{room_.min.x - current * word_bits * cell, cell};
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const auto place = static_cast<double>(i);
            cells(rows[i], ruler, bars + 9 * place, 7);
            const double y = bars + 42 + 37 * place;
            name(rows[i], y, 17);
            BitRow word = rows[i];
            word.begin = current * word_bits;
            word.end = word.begin + word_bits;
            cells(word, lens, y, 17);
            const std::string digits = hex_text(word.word(current));
            for (int digit = 0; digit < word_bits / 4; ++digit) {
                const int first = word.begin + 4 * digit;
                marks.emplace_back(Label{{{lens.at(first), y + 18}, {lens.at(first + 4), y + 34}},
                                         digits.substr(static_cast<std::size_t>(digit), 1),
                                         {word.role, Face::mono, Role::none}});
                if (digit > 0)
                    marks.emplace_back(
                        Line{{lens.at(first), y + 18}, {lens.at(first), y + 24}, {Role::axis, 1}});
            }
        }
        boundaries(rows, ruler, current, bars + 27);
        for (const int column : {current * word_bits, (current + 1) * word_bits}) {
            marks.emplace_back(
                Line{{std::clamp(ruler.at(column), room_.min.x, room_.max.x), bars + 27},
                     {lens.at(column), bars + 41},
                     {Role::muted, 1}});
        }
    }

    std::vector<Mark> marks;

private:
    /// The columns of a range that are wholly in view.
    [[nodiscard]] std::pair<int, int> visible(int begin, int end, Ruler ruler) const {
        const auto limited = [&](double column) {
            return static_cast<int>(std::clamp<double>(column, begin, end));
        };
        return {limited(std::ceil((room_.min.x - ruler.origin) / ruler.cell - 1e-6)),
                limited(std::floor((room_.max.x - ruler.origin) / ruler.cell + 1e-6))};
    }

    void name(const BitRow& row, double y, double height) {
        const double width = sheet_.measure(row.name, Face::caption).x;
        marks.emplace_back(Label{{{strip_.min.x + 10, y}, {strip_.min.x + 10 + width, y + height}},
                                 row.name,
                                 {row.role, Face::caption, Role::none}});
    }

    /// Only if it ends before `limit`.
    void text_from(Vec2 corner, double limit, const std::string& text, Lettering lettering) {
        const Vec2 size = sheet_.measure(text, lettering.face);
        if (corner.x + size.x <= std::min(limit, room_.max.x))
            marks.emplace_back(Label{{corner, corner + size}, text, lettering});
    }

    void cells(const BitRow& row, Ruler ruler, double y, double height) {
        const auto [begin, end] = visible(row.begin, row.end, ruler);
        const bool separate = ruler.cell >= 4;
        const auto is_set = [&](int x) { return (row.word(x >> 6) & pixel_bit(x & 63)) != 0; };
        for (int x = begin; x < end;) {
            const bool set = is_set(x);
            const int from = x++;
            while (!separate && x < end && is_set(x) == set) ++x;
            const Box box{{ruler.at(from), y}, {ruler.at(x) - (separate ? 1 : 0), y + height}};
            marks.emplace_back(Patch{box, set ? row.role : Role::hover});
            if (ruler.cell < least_for_digits) continue;
            marks.emplace_back(Label{box,
                                     set ? "1" : "0",
                                     {set ? Role::on_strong : Role::muted,
                                      ruler.cell < 12 ? Face::caption : Face::mono, Role::none}});
        }
    }

    void boundaries(const std::array<BitRow, 3>& rows, Ruler ruler, int current, double bottom) {
        const int last = word_columns(rows[0].end);
        const int every = static_cast<int>(
            std::ceil(8 / (ruler.cell * word_bits)));  // Never a solid wall of lines.
        for (int column = 0; column <= last; column += every) {
            const double x = ruler.at(column * word_bits);
            if (x >= room_.min.x && x <= room_.max.x) {
                marks.emplace_back(
                    Line{{x - 1, strip_.min.y + 5}, {x - 1, bottom}, {Role::ink, 1}});
            }
            if (column == last) break;
            const bool roomy = ruler.cell * word_bits >= 90;
            text_from({std::max(x, room_.min.x) + 4, strip_.min.y + 6},
                      ruler.at((column + 1) * word_bits),
                      words_(roomy ? tr("word {0}", column) : Text(column)),
                      {column == current ? Role::ink : Role::muted, Face::caption, Role::none});
        }
    }

    Box strip_;
    Box room_;
    const MarkSheet& sheet_;
    const Words& words_;
};

}  // namespace

std::vector<Mark> bit_strip(const Comparison& comparison, std::size_t word_index, const Box& strip,
                            const MarkSheet& sheet, const Words& words) {
    StripPainter painter(strip, sheet, words);
    if (!comparison.overlap) {
        painter.note(tr("The rows appear here when the boxes overlap."));
        return std::move(painter.marks);
    }
    const Mask& a = comparison.mask(Side::a);
    const Mask& b = comparison.mask(Side::b);
    const PixelBox& overlap = *comparison.overlap;
    const WordStep& step = comparison.words[word_index];
    const auto shift = static_cast<int>(comparison.offset().x);
    const auto row_b = static_cast<int>(step.row - comparison.offset().y);
    // The AND is shown only as far as the test has got, from the words that it reported.
    const auto anded = [&](int column) {
        return comparison.words[word_index - static_cast<std::size_t>(step.column - column)].common;
    };
    const std::array<BitRow, 3> rows{
        {{words(tr("{0}, row {1}", letter_of(Side::a), step.row)), Role::first, 0, a.width(),
          [&](int column) { return word_at(a, column, step.row); }},
         {words(tr("{0}, row {1}", letter_of(Side::b), row_b)), Role::second, shift,
          shift + b.width(),
          [&](int column) { return pixels_from(b, column * word_bits - shift, row_b); }},
         {"A & B", Role::inside, overlap.left,
          std::min(overlap.right, (step.column + 1) * word_bits), anded}}};

    const Ruler ruler{sheet.camera().to_canvas(world_of(comparison.corners.a)).x,
                      sheet.camera().zoom};
    if (ruler.cell >= least_for_digits) {
        painter.aligned(rows, ruler, step.column);
    } else {
        painter.magnified(rows, ruler, step.column);
    }
    return std::move(painter.marks);
}

}  // namespace hitlab
