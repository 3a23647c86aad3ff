// For small sprites the time goes on mispredicted branches, not on ANDs. So a test takes whole
// blocks of rows with no check on where the overlap ends: past that, one of the masks is all zeros.
#include "core/masks/fast.hpp"

#include <bit>
#include <utility>

#include "core/masks/sprite_grid.hpp"

namespace hitlab {
namespace {

/// B starts `shift` pixels to the right of A. The rows are those where the overlap starts.
template <class Kernel>
bool wide_masks_meet(const Mask& a, int row_a, const Mask& b, int row_b, int shift, int rows) {
    const int first = shift / word_bits;
    const int last = word_columns(a.width()) - 1;
    const int columns = std::min(last + 1 - first, word_columns(b.width()));
    const int bits = shift % word_bits;
    for (int row = 0; row < rows; row += block_rows) {
        for (int column = 0; column < columns; ++column) {
            const int left = first + column;
            const ShiftedRows right{MaskWords::at(a, std::min(left + 1, last), row_a + row),
                                    left < last ? word_bits - bits : word_bits};
            if (Kernel::rows_meet({MaskWords::at(a, left, row_a + row), bits}, right,
                                  MaskWords::at(b, column, row_b + row)))
                return true;
        }
    }
    return false;
}

/// Each is a mask of one word a row, from the row where the overlap starts. B starts `x` pixels to
/// the right of A, or to its left if that is negative.
template <class Kernel>
bool narrow_masks_meet(const Word* a, const Word* b, int x, int rows) {
    const std::array both{a, b};
    const ShiftedRows left{both[x < 0 ? 1 : 0], std::abs(x)};
    const Word* right = both[x < 0 ? 0 : 1];
    const auto meets = [&](int row) {
        return Kernel::rows_meet({left.rows + row, left.shift}, right + row);
    };
    // Two blocks whatever the height: a wasted one costs less than a wrong guess.
    bool hit = meets(0);
    hit |= meets(std::min(block_rows, rows - 1));
    for (int row = 2 * block_rows; row < rows && !hit; row += block_rows) hit = meets(row);
    return hit;
}

/// The boxes must overlap.
template <class Kernel>
bool masks_meet(const Mask& a, const Mask& b, int x, int y) {
    const int row_a = std::max(y, 0);
    const int row_b = row_a - y;
    const int rows = std::min(a.height() - row_a, b.height() - row_b);
    if (std::max(a.width(), b.width()) <= word_bits) {
        return narrow_masks_meet<Kernel>(MaskWords::at(a, 0, row_a), MaskWords::at(b, 0, row_b), x,
                                         rows);
    }
    return x >= 0 ? wide_masks_meet<Kernel>(a, row_a, b, row_b, x, rows)
                  : wide_masks_meet<Kernel>(b, row_b, a, row_a, -x, rows);
}

template <class Kernel>
Contact contact(const Mask& a, const Mask& b, Pixel offset) {
    if (!compare_boxes(a, b, offset).overlap) return Contact::apart;
    return masks_meet<Kernel>(a, b, static_cast<int>(offset.x), static_cast<int>(offset.y))
               ? Contact::hit
               : Contact::ghost;
}

/// What one search for contacts works on.
struct Search {
    std::span<const PlacedMask> sprites;
    SpriteGrid grid;
    Wanted wanted;
    Contacts found{};
};

/// A sprite's box against sixteen others: bit i of `met` stands for the place `from + i`.
struct BoxBlock {
    std::uint32_t place;
    std::uint32_t from;
    unsigned met;
};

constexpr std::size_t batch_blocks = 64;

/// Lists a batch's pairs and then tests them. Two loops have fewer branches that depend on the data
/// than one inside the other; each writes every candidate, and counts only those that it keeps.
template <class Kernel>
void test_batch(std::span<const BoxBlock> blocks, Search& search) {
    auto& [sprites, grid, wanted, found] = search;
    struct Places {
        std::uint32_t one;
        std::uint32_t other;
    };
    std::array<Places, batch_blocks * block_boxes> pairs;
    std::size_t count = 0;
    for (auto [place, from, met] : blocks) {
        std::size_t at = std::exchange(count, count + static_cast<std::size_t>(std::popcount(met)));
        do {
            for (int i = 0; i < 4; ++i, met &= met - 1) {
                pairs[at++] = {
                    place, from + static_cast<unsigned>(std::countr_zero(met | 1U << block_boxes))};
            }
        } while (met != 0);
    }

    std::size_t hits = found.hits.size();
    found.hits.resize(hits + count);
    for (const Places places : std::span(pairs).first(count)) {
        const std::uint32_t one = grid.sprite_at(places.one);
        const std::uint32_t other = grid.sprite_at(places.other);
        const MaskPair pair{std::min(one, other), std::max(one, other)};
        const PlacedMask& a = sprites[one];
        const PlacedMask& b = sprites[other];
        // Boxes that only seem to overlap are at least this far apart.
        const Pixel offset = offset_between(a, b);
        if (std::max(std::abs(offset.x), std::abs(offset.y)) > max_mask_side) continue;
        const bool hit = masks_meet<Kernel>(*a.mask, *b.mask, static_cast<int>(offset.x),
                                            static_cast<int>(offset.y));
        found.hits[hits] = pair;
        hits += static_cast<std::size_t>(hit);
        if (wanted == Wanted::hits_and_ghosts && !hit) found.ghosts.push_back(pair);
    }
    found.hits.resize(hits);
}

template <class Kernel, auto TestBatch>
void scan_boxes(Search& search) {
    const SpriteGrid& grid = search.grid;
    const BoxArrays boxes = grid.boxes();
    std::array<BoxBlock, batch_blocks> blocks;
    std::size_t count = 0;
    for (std::uint32_t place = 0; place < grid.size(); ++place) {
        const BoxProbe box = probe_of(boxes, place);
        for (const SpriteGrid::Run run : grid.neighbours(place)) {
            std::uint32_t from = run.begin;
            do {
                const unsigned in_run = (1U << std::min(run.end - from, block_boxes)) - 1;
                const unsigned met = Kernel::boxes_meet(box, boxes, from) & in_run;
                blocks[count] = {place, from, met};
                count += static_cast<std::size_t>(met != 0);
                if (count == batch_blocks) [[unlikely]]
                    TestBatch(std::span(blocks).first(std::exchange(count, 0)), search);
                from += block_boxes;
            } while (from < run.end);
        }
    }
    TestBatch(std::span(blocks).first(count), search);
}

#ifdef HITLAB_AVX2

HITLAB_AVX2_ENTRY Contact avx2_contact(const Mask& a, const Mask& b, Pixel offset) {
    return contact<Avx2Kernel>(a, b, offset);
}

HITLAB_AVX2_ENTRY void avx2_test_batch(std::span<const BoxBlock> blocks, Search& search) {
    test_batch<Avx2Kernel>(blocks, search);
}

HITLAB_AVX2_ENTRY void avx2_scan_boxes(Search& search) {
    scan_boxes<Avx2Kernel, avx2_test_batch>(search);
}

#endif

}  // namespace

Instructions best_instructions() {
#ifdef HITLAB_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return Instructions::avx2;
#endif
    return Instructions::plain;
}

Contact fast_contact(const Mask& a, const Mask& b, Pixel offset,
                     [[maybe_unused]] Instructions instructions) {
#ifdef HITLAB_AVX2
    if (instructions == Instructions::avx2) return avx2_contact(a, b, offset);
#endif
    return contact<PlainKernel>(a, b, offset);
}

Contacts find_contacts(std::span<const PlacedMask> sprites, Wanted wanted,
                       [[maybe_unused]] Instructions instructions) {
    auto* scan = scan_boxes<PlainKernel, test_batch<PlainKernel>>;
#ifdef HITLAB_AVX2
    if (instructions == Instructions::avx2) scan = avx2_scan_boxes;
#endif
    Search search{sprites, SpriteGrid(sprites), wanted};
    scan(search);
    return std::move(search.found);
}

bool collide(const Mask& a, const Mask& b, Pixel offset) {
    return fast_contact(a, b, offset, best_instructions()) == Contact::hit;
}

std::vector<MaskPair> colliding_pairs(std::span<const PlacedMask> sprites) {
    return find_contacts(sprites, Wanted::hits, best_instructions()).hits;
}

}  // namespace hitlab
