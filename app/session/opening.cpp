#include "app/session/opening.hpp"

#include "app/base/utf8.hpp"
#include "app/io/files.hpp"

namespace hitlab {

bool is_slow_to_open([[maybe_unused]] std::span<const std::filesystem::path> paths) {
#ifdef __EMSCRIPTEN__
    return false;
#else
    constexpr std::uintmax_t max_quick_bytes = 8 << 20;
    std::uintmax_t bytes = 0;
    for (const std::filesystem::path& path : paths) bytes += size_if_known(path);
    return bytes > max_quick_bytes;
#endif
}

Opening::Opening(std::vector<std::filesystem::path> paths, ReadOptions options)
    : name_(path_text(paths.front().filename())),
      work_(std::async(std::launch::async,
                       [this, options = std::move(options), paths = std::move(paths)]() mutable {
                           options.progress = &progress_;
                           return read_files(paths, options);
                       })) {}

bool Opening::is_done() const {
    return work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace hitlab
