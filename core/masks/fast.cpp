// For small sprites the time goes on mispredicted branches, not on ANDs. So a test takes whole
// blocks of rows with no check on where the overlap ends: past that, one of the masks is all zeros.
#include "core/masks/fast.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/masks/sprite_grid.hpp"

namespace hitlab {
namespace {

/// The later mask starts `shift` pixels to the right of the earlier. The two rows are those where
/// the overlap starts.
template <class Kernel>
bool wide_masks_meet(MaskView earlier, int earlier_top, MaskView later, int later_top, int shift,
                     int rows) {
    const int first = shift / word_bits;
    const int last = word_columns(earlier.width) - 1;
    const int columns = std::min(last + 1 - first, word_columns(later.width));
    const int bits = shift % word_bits;
    for (int row = 0; row < rows; row += block_rows) {
        for (int column = 0; column < columns; ++column) {
            const int at = first + column;
            const ShiftedRows left{earlier.at(at, earlier_top + row), bits};
            const ShiftedRows right{earlier.at(std::min(at + 1, last), earlier_top + row),
                                    at < last ? word_bits - bits : word_bits};
            if (Kernel::rows_meet(left, right, later.at(column, later_top + row))) return true;
        }
    }
    return false;
}

/// The boxes must overlap, with B's corner at (x, y).
template <class Kernel>
bool masks_meet(MaskView a, MaskView b, int x, int y) {
    const int row_a = y & ~(y >> 31);  // max(y, 0), in a form that no compiler turns into a branch.
    const int row_b = row_a - y;
    const int rows = std::min(a.height - row_a, b.height - row_b);
    if (std::max(a.width, b.width) > word_bits) {
        return x >= 0 ? wide_masks_meet<Kernel>(a, row_a, b, row_b, x, rows)
                      : wide_masks_meet<Kernel>(b, row_b, a, row_a, -x, rows);
    }

    // One word a row: shift whichever mask is on the left.
    const std::array both{a.at(0, row_a), b.at(0, row_b)};
    const auto left = static_cast<std::size_t>(x < 0);
    const auto meets = [&](int row) {
        return Kernel::rows_meet({both[left] + row, std::abs(x)}, both[1 - left] + row);
    };
    bool hit = meets(0);
    if (std::max(a.height, b.height) <= block_rows) return hit;
    hit |= meets(std::min(block_rows, rows - 1));  // A wasted block costs less than a wrong guess.
    for (int row = 2 * block_rows; row < rows && !hit; row += block_rows) hit = meets(row);
    return hit;
}

template <class Kernel>
Contact contact(const Mask& a, const Mask& b, Pixel offset) {
    if (!compare_boxes(a, b, offset)) return Contact::apart;
    const bool hit = masks_meet<Kernel>(view_of(a), view_of(b), static_cast<int>(offset.x),
                                        static_cast<int>(offset.y));
    return hit ? Contact::hit : Contact::ghost;
}

/// What one search for contacts works on.
struct PairSearch {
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
void test_batch(std::span<const BoxBlock> blocks, PairSearch& search) {
    const SpriteGrid::Member* members = search.grid.members();
    const bool keep_ghosts = search.wanted == Wanted::hits_and_ghosts;
    Contacts& found = search.found;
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
        const SpriteGrid::Member& a = members[places.one];
        const SpriteGrid::Member& b = members[places.other];
        const MaskPair pair{std::min(a.index, b.index), std::max(a.index, b.index)};
        // Boxes that only seem to overlap are farther apart than any mask is long.
        const Pixel offset{std::int64_t{b.x} - a.x, std::int64_t{b.y} - a.y};
        if (std::max(std::abs(offset.x), std::abs(offset.y)) > max_mask_side) continue;
        const bool hit = masks_meet<Kernel>(a.mask, b.mask, static_cast<int>(offset.x),
                                            static_cast<int>(offset.y));
        found.hits[hits] = pair;
        hits += static_cast<std::size_t>(hit);
        if (keep_ghosts && !hit) found.ghosts.push_back(pair);
    }
    found.hits.resize(hits);
}

template <class Kernel, auto TestBatch>
void scan_boxes(PairSearch& search) {
    const SpriteGrid& grid = search.grid;
    const BoxArrays boxes = grid.boxes();
    std::array<BoxBlock, batch_blocks> blocks;
    std::size_t count = 0;
    for (std::uint32_t place = 0; place < grid.size(); ++place) {
        const BoxProbe box = probe_of(boxes, place);
        for (const auto [begin, end] : grid.neighbours(place)) {
            if (end == 0) continue;
            std::uint32_t from = begin;
            const auto keep = [&](unsigned met) {
                blocks[count] = {place, from, met};
                count += static_cast<std::size_t>(met != 0);
                if (count == batch_blocks)
                    TestBatch(std::span(blocks).first(std::exchange(count, 0)), search);
            };
            for (; from + block_boxes < end; from += block_boxes)
                keep(Kernel::boxes_meet(box, boxes, from));
            keep(Kernel::boxes_meet(box, boxes, from) & ((1U << (end - from)) - 1));
        }
    }
    TestBatch(std::span(blocks).first(count), search);
}

#ifdef HITLAB_AVX2

HITLAB_AVX2_ENTRY Contact avx2_contact(const Mask& a, const Mask& b, Pixel offset) {
    return contact<Avx2Kernel>(a, b, offset);
}

HITLAB_AVX2_ENTRY void avx2_test_batch(std::span<const BoxBlock> blocks, PairSearch& search) {
    test_batch<Avx2Kernel>(blocks, search);
}

HITLAB_AVX2_ENTRY void avx2_scan_boxes(PairSearch& search) {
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
    PairSearch search{SpriteGrid(sprites), wanted};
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
