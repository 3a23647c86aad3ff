// Counts the steps and the memory that a student's code uses, and says when it has had enough.
//
// The engine's own limit on memory does not hold under Emscripten, so all its blocks come from
// here.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace hitlab {

inline constexpr std::size_t max_script_mebibytes = 64;

enum class Limit : std::uint8_t { steps, memory };

class Meter {
public:
    Meter() = default;
    /// Frees every block, so that nothing depends on how the code left the engine.
    ~Meter();
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;

    /// Starts a new allowance of steps. A limit that has been reached stays reached.
    void refill();

    /// A step is a jump or a call. Returns false once a limit has been reached.
    bool charge(double steps);

    [[nodiscard]] std::optional<Limit> reached() const { return reached_; }
    [[nodiscard]] double steps() const { return steps_; }  ///< Since the last refill.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    /// As realloc: a null block is a new one, and a size of 0 frees it.
    void* resize(void* block, std::size_t size);
    static std::size_t size_of(const void* block);

private:
    /// It stands before each block. They form a ring.
    struct alignas(std::max_align_t) Header {
        Header* previous;
        Header* next;
        std::size_t size;
    };

    bool can_grow_by(std::size_t more);
    void link(Header* header);
    void unlink(const Header* header);

    Header ring_{&ring_, &ring_, 0};
    std::size_t bytes_ = 0;
    double steps_ = 0;
    std::chrono::steady_clock::time_point refilled_at_ = std::chrono::steady_clock::now();
    std::optional<Limit> reached_;
};

}  // namespace hitlab
