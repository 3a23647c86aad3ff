#include "app/explain/bit_strip.hpp"

#include <algorithm>
#include <bit>

#include "app/explain/ideas/staging.hpp"

namespace hitlab {
namespace {

/// In pixels of the canvas.
constexpr double min_for_digits = 9;

/// One of the three rows, in A's columns. Only those from `begin` up to `end` exist.
struct BitRow {
    std::string name;
    Role role;
    int begin;
    int end;
    std::function<Word(int)> word;
    Vec2 adrift{};  ///< From its place, in columns and rows.
};

/// Where the columns of A are on the canvas.
struct Ruler {
    double origin;
    double cell;
    [[nodiscard]] double at(int column) const { return origin + column * cell; }
};

class StripPainter {
public:
    StripPainter(const Box& strip, const MarkSheet& sheet, const Translator& words,
                 BitCaptions captions)
        : captions_(captions),
          strip_(strip),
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
            cells(row, ruler, y + 49 * row.adrift.y, 24);
            digits(row, 0, word_columns(rows[0].end) * word_bits, ruler, y + 25);
            y += 49;
        }
        boundaries(rows, ruler, current, strip_.max.y - 4);
    }

    /// Thin bars under the pixels, and the word under test spread over the whole width: all of it
    /// if its digits have room, and otherwise the half or the quarter round the column `focus`.
    void magnified(const std::array<BitRow, 3>& rows, Ruler ruler, int current, int focus) {
        const double bars = strip_.min.y + 23;
        int count = size_of(room_).x / word_bits >= 12 ? word_bits : word_bits / 2;
        if (size_of(room_).x / count < least_cell()) count /= 2;
        const int first = std::clamp((focus - std::min(count / 4, 8)) / 4 * 4, current * word_bits,
                                     (current + 1) * word_bits - count);
        const double cell = size_of(room_).x / count;
        const Ruler lens{room_.min.x - first * cell, cell};
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const auto place = static_cast<double>(i);
            cells(rows[i], ruler, bars + 9 * place, 7);
            const double y = bars + 42 + 37 * place;
            const bool blank = rows[i].end == 0;
            const BitRow part{rows[i].name,      rows[i].role,
                              blank ? 0 : first, blank ? 0 : first + count,
                              rows[i].word,      rows[i].adrift};
            name(part, y, 17);
            cells(part, lens, y + 37 * part.adrift.y, 17);
            digits(part, part.begin, part.end, lens, y + 18);
        }
        boundaries(rows, ruler, current, bars + 27);
        for (const int column : {first, first + count}) {
            marks.emplace_back(
                Line{{std::clamp(ruler.at(column), room_.min.x, room_.max.x), bars + 27},
                     {lens.at(column), bars + 41},
                     {Role::muted, 1}});
        }
    }

    /// The narrowest that has room for its digit.
    [[nodiscard]] double least_cell() const {
        return std::max(min_for_digits, sheet_.measure("0", Face::caption).x + 1);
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
        ruler.origin += row.adrift.x * ruler.cell;
        const auto [begin, end] = visible(row.begin, row.end, ruler);
        const bool separate = ruler.cell >= 4;
        const auto is_set = [&](int x) { return (row.word(x >> 6) & pixel_bit(x & 63)) != 0; };
        for (int x = begin; x < end;) {
            const bool set = is_set(x);
            const int from = x++;
            while (!separate && x < end && is_set(x) == set) ++x;
            const Box box{{ruler.at(from), y}, {ruler.at(x) - (separate ? 1 : 0), y + height}};
            marks.emplace_back(Patch{box, set ? row.role : Role::hover});
            if (ruler.cell < least_cell()) continue;
            marks.emplace_back(Label{box,
                                     set ? "1" : "0",
                                     {set ? Role::on_strong : Role::muted,
                                      ruler.cell < 12 ? Face::caption : Face::mono, Role::none}});
        }
    }

    /// Each hexadecimal digit under its four bits, for the words that the row reaches into.
    void digits(const BitRow& row, int from, int to, Ruler ruler, double y) {
        if (captions_ == BitCaptions::none || row.adrift != Vec2{}) return;
        const auto [begin, end] = visible(std::max(from, row.begin & -word_bits),
                                          std::min(to, word_columns(row.end) * word_bits), ruler);
        for (int x = (begin + 3) / 4 * 4; x + 4 <= end; x += 4) {
            const Role role = x + 4 > row.begin && x < row.end ? row.role : Role::muted;
            const std::string digit = hex_text(row.word(x / word_bits))
                                          .substr(static_cast<std::size_t>(x % word_bits / 4), 1);
            marks.emplace_back(Label{{{ruler.at(x), y}, {ruler.at(x + 4), y + 16}},
                                     "0x" + digit,
                                     {role, Face::mono, Role::none}});
            marks.emplace_back(
                Line{{ruler.at(x + 4) - 1, y}, {ruler.at(x + 4) - 1, y + 7}, {Role::axis, 1}});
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
            if (column == last || captions_ == BitCaptions::none) break;
            const bool roomy = ruler.cell * word_bits >= 90;
            text_from({std::max(x, room_.min.x) + 4, strip_.min.y + 6},
                      ruler.at((column + 1) * word_bits),
                      words_(roomy ? tr("word {0}", column) : Text(column)),
                      {column == current ? Role::ink : Role::muted, Face::caption, Role::none});
        }
    }

    BitCaptions captions_;
    Box strip_;
    Box room_;
    const MarkSheet& sheet_;
    const Translator& words_;
};

}  // namespace

std::vector<Mark> bit_strip(const Comparison& comparison, std::size_t word_index, Reveal reveal,
                            const Box& strip, const MarkSheet& sheet, const Translator& words,
                            BitCaptions captions, double t) {
    StripPainter painter(strip, sheet, words, captions);
    if (!comparison.overlap) {
        painter.note(tr("No rows: the boxes are apart."));
        return std::move(painter.marks);
    }
    const Mask& a = comparison.mask(Side::a);
    const Mask& b = comparison.mask(Side::b);
    const PixelBox& overlap = *comparison.overlap;
    const WordStep& step = comparison.words[word_index];
    const auto shift = static_cast<int>(comparison.offset().x);
    const auto row_b = static_cast<int>(step.row - comparison.offset().y);
    // The AND is shown only as far as the test has got, from the words that it reported.
    const bool hidden = reveal == Reveal::hidden || t < 0.6;
    const auto anded = [&](int column) -> Word {
        if (hidden) return 0;
        return comparison.words[word_index - static_cast<std::size_t>(step.column - column)].common;
    };
    const std::array<BitRow, 3> rows{
        {{words(tr("{0}, row {1}", letter_of(Side::a), step.row)), Role::first, 0, a.width(),
          [&](int column) { return word_at(a, column, step.row); }},
         {words(tr("{0}, row {1}", letter_of(Side::b), row_b)),
          Role::second,
          shift,
          shift + b.width(),
          [&](int column) { return pixels_from(b, column * word_bits - shift, row_b); },
          {shift * (eased(t, 0, 0.55) - 1), 0}},
         {hidden ? "A & B = ?" : "A & B",
          Role::inside,
          hidden ? 0 : overlap.left,
          hidden ? 0 : std::min(overlap.right, (step.column + 1) * word_bits),
          anded,
          {0, eased(t, 0.6, 1) - 1}}}};

    const Ruler ruler{sheet.camera().to_canvas(world_of(comparison.corners.a)).x,
                      sheet.camera().zoom};
    if (ruler.cell >= painter.least_cell()) {
        painter.aligned(rows, ruler, step.column);
    } else {
        const int focus = step.common != 0 && reveal == Reveal::shown
                              ? step.column * word_bits + std::countl_zero(step.common)
                              : overlap.left;
        painter.magnified(rows, ruler, step.column, focus);
    }
    return std::move(painter.marks);
}

}  // namespace hitlab
