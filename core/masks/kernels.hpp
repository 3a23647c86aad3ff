// The two inner loops of the fast path, sixteen at a time: once in plain C++, and once with the
// AVX2 instructions that most x86 processors have. Tests hold both to the plain traced test.
#pragma once

#include <array>
#include <cstdint>

#include "core/masks/words.hpp"

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#define HITLAB_AVX2 __attribute__((target("avx2,bmi,bmi2")))
#define HITLAB_AVX2_ENTRY HITLAB_AVX2 __attribute__((flatten, noinline))
#endif

namespace hitlab {

/// Rows of one column of words, to be shifted. A shift of 64 or more gives zeros.
struct ShiftedRows {
    const Word* rows;
    int shift;
};

inline constexpr unsigned block_boxes = 16;

/// Boxes, in arrays that may be read block_boxes past their end. Coordinates wrap round at 65,536,
/// which can make far boxes seem to overlap, but never near ones seem apart.
struct BoxArrays {
    const std::uint16_t* last_x;  ///< x + width − 1
    const std::uint16_t* last_y;
    const std::uint16_t* width;
    const std::uint16_t* height;
};

/// One box's span on one axis, ready to be compared with many.
struct SpanProbe {
    std::uint16_t start;
    std::uint16_t reach;  ///< Its length, less one.
};

struct BoxProbe {
    SpanProbe x;
    SpanProbe y;
};

inline BoxProbe probe_of(const BoxArrays& boxes, std::size_t index) {
    const auto span = [](int last, int size) {
        return SpanProbe{static_cast<std::uint16_t>(last - size + 1),
                         static_cast<std::uint16_t>(size - 1)};
    };
    return {span(boxes.last_x[index], boxes.width[index]),
            span(boxes.last_y[index], boxes.height[index])};
}

struct PlainKernel {
    /// Has (a << shift) & b any bit, in block_rows rows?
    static bool rows_meet(ShiftedRows a, const Word* b) {
        Word any = 0;
        for (int i = 0; i < block_rows; ++i) any |= a.rows[i] << a.shift & b[i];
        return any != 0;
    }

    /// Has (left << shift | right >> shift) & b any bit, in block_rows rows?
    static bool rows_meet(ShiftedRows left, ShiftedRows right, const Word* b) {
        if (right.shift >= word_bits) return rows_meet(left, b);
        Word any = 0;
        for (int i = 0; i < block_rows; ++i)
            any |= (left.rows[i] << left.shift | right.rows[i] >> right.shift) & b[i];
        return any != 0;
    }

    /// Bit i is set if box `from + i` overlaps `box`. Two spans overlap when the distance from
    /// the start of one to the last pixel of the other is less than their lengths together, less
    /// one; unsigned, that is a single comparison.
    static unsigned boxes_meet(BoxProbe box, const BoxArrays& boxes, std::size_t from) {
        using Lane = std::uint16_t;  // All in one width and with no branch, so that it vectorises.
        const auto meets = [](SpanProbe span, Lane last, Lane size) {
            return static_cast<Lane>(
                static_cast<Lane>(last - span.start) < static_cast<Lane>(size + span.reach) ? 0xFFFF
                                                                                            : 0);
        };
        static constexpr std::array<Lane, block_boxes> bit{
            1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
        Lane bits = 0;
#pragma GCC unroll 1
        for (std::size_t i = 0; i < block_boxes; ++i) {
            bits |= static_cast<Lane>(meets(box.x, boxes.last_x[from + i], boxes.width[from + i]) &
                                      meets(box.y, boxes.last_y[from + i], boxes.height[from + i]) &
                                      bit[i]);
        }
        return bits;
    }
};

#ifdef HITLAB_AVX2

/// The same three functions.
struct Avx2Kernel {
    HITLAB_AVX2 static bool rows_meet(ShiftedRows a, const Word* b) {
        __m256i any = _mm256_setzero_si256();
        for (int i = 0; i < block_rows; i += 4) any |= shifted_left(a, i) & load(b + i);
        return _mm256_testz_si256(any, any) == 0;
    }

    HITLAB_AVX2 static bool rows_meet(ShiftedRows left, ShiftedRows right, const Word* b) {
        __m256i any = _mm256_setzero_si256();
        for (int i = 0; i < block_rows; i += 4) {
            const __m256i rest =
                _mm256_srlv_epi64(load(right.rows + i), _mm256_set1_epi64x(right.shift));
            any |= (shifted_left(left, i) | rest) & load(b + i);
        }
        return _mm256_testz_si256(any, any) == 0;
    }

    HITLAB_AVX2 static unsigned boxes_meet(BoxProbe box, const BoxArrays& boxes, std::size_t from) {
        const __m256i room =
            _mm256_min_epu16(spare(box.x, boxes.last_x + from, boxes.width + from),
                             spare(box.y, boxes.last_y + from, boxes.height + from));
        const __m256i apart = _mm256_cmpeq_epi16(room, _mm256_setzero_si256());
        const __m128i bytes =
            _mm_packs_epi16(_mm256_castsi256_si128(apart), _mm256_extracti128_si256(apart, 1));
        return static_cast<unsigned>(_mm_movemask_epi8(bytes)) ^ 0xFFFFU;
    }

private:
    template <class Lane>
    HITLAB_AVX2 static __m256i load(const Lane* lanes) {
        return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(lanes));
    }

    HITLAB_AVX2 static __m256i shifted_left(ShiftedRows rows, int from) {
        return _mm256_sllv_epi64(load(rows.rows + from), _mm256_set1_epi64x(rows.shift));
    }

    /// By how much the comparison holds; zero where it fails.
    HITLAB_AVX2 static __m256i spare(SpanProbe span, const std::uint16_t* last,
                                     const std::uint16_t* size) {
        return _mm256_subs_epu16(
            _mm256_add_epi16(load(size), _mm256_set1_epi16(static_cast<short>(span.reach))),
            _mm256_sub_epi16(load(last), _mm256_set1_epi16(static_cast<short>(span.start))));
    }
};

#endif

}  // namespace hitlab
