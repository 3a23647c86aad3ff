#include "app/io/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "app/base/utf8.hpp"
#include "app/io/file_error.hpp"

namespace hitlab {
namespace {

namespace fs = std::filesystem;

Text cause_of(std::error_code error) {
    if (error == std::errc::no_such_file_or_directory) return tr("there is no such file or folder");
    if (error == std::errc::is_a_directory) return tr("it is a folder");
    if (error == std::errc::not_a_directory) return tr("a part of its path is not a folder");
    if (error == std::errc::filename_too_long) return tr("its name is too long");
    if (error == std::errc::permission_denied) return tr("permission is denied");
    if (error == std::errc::read_only_file_system) return tr("the disk is read-only");
    if (error == std::errc::no_space_on_device) return tr("the disk is full");
    if (error == std::errc::file_too_large) return tr("the disk allows no file this large");
    return error.message();
}

std::error_code last_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

std::error_code write_directly(const fs::path& path, std::string_view bytes) {
    errno = 0;
    std::ofstream file(path, std::ios::binary);
    file << bytes;
    file.close();
    return file ? std::error_code{} : last_error();
}

/// Or a power cut just after the rename could leave an empty file. Some disks, too, say only now
/// that they are full.
std::error_code flush_to_disk(const fs::path& path) {
    std::error_code error;
#ifdef _WIN32
    const int file = _wopen(path.c_str(), _O_WRONLY | _O_NOINHERIT);
    const auto fsync = _commit;
#else
    const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
#endif
    if (file < 0) return error;
    if (fsync(file) != 0 && errno != EINVAL && errno != ENOTSUP) error = last_error();
    close(file);
    return error;
}

std::error_code replace_file(const fs::path& path, std::string_view bytes, Flush flush) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    const bool existed = fs::exists(old);
    if (existed && !fs::is_regular_file(old))
        return write_directly(path, bytes);  // Such as a pipe.
    if (existed && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return std::make_error_code(std::errc::permission_denied);
    }

    std::error_code error;
    // A link stays a link.
    const fs::path target =
        existed && fs::is_symlink(path, ignored) ? fs::canonical(path, error) : path;
    if (error) return error;
    const fs::path draft =
        target.parent_path() / (".hitlab-" + std::to_string(std::random_device{}()) + ".tmp");
    error = write_directly(draft, bytes);
    if (!error && flush == Flush::now) error = flush_to_disk(draft);
    if (!error && existed) fs::permissions(draft, old.permissions(), ignored);
    if (!error) fs::rename(draft, target, error);
    if (error) fs::remove(draft, ignored);
    return error;
}

}  // namespace

std::uintmax_t size_if_known(const fs::path& path) {
    std::error_code unknown;
    const std::uintmax_t size = fs::file_size(path, unknown);
    return unknown ? 0 : size;
}

FileError reading_error(const std::string& name) {
    return {name, tr("it cannot be read: {0}", cause_of(last_error()))};
}

std::ifstream open_to_read(const fs::path& path) {
    errno = 0;
    std::ifstream file(path, std::ios::binary);
    file.peek();  // A folder opens, and fails only now.
    if (std::error_code unknown; file.fail() && fs::is_directory(path, unknown)) errno = EISDIR;
    if (file.fail()) throw reading_error(path_text(path));
    return file;
}

std::string read_file(const fs::path& path, std::size_t max_mebibytes) {
    const auto too_large = [&] {
        return FileError(path_text(path), larger_than_limit(max_mebibytes));
    };
    const std::size_t max_bytes = max_mebibytes << 20;
    const std::uintmax_t size =
        size_if_known(path);  // A pipe has none, so the loop checks as well.
    if (size > max_bytes) throw too_large();

    std::ifstream file = open_to_read(path);
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(size));
    std::array<char, 1 << 16> chunk{};
    while (file) {
        file.read(chunk.data(), chunk.size());
        bytes.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > max_bytes) throw too_large();
    }
    if (!file.eof()) throw reading_error(path_text(path));
    return bytes;
}

std::string read_start(const fs::path& path, std::size_t size) {
    std::string bytes(static_cast<std::size_t>(std::min<std::uintmax_t>(size, size_if_known(path))),
                      '\0');
    if (bytes.empty()) return bytes;
    std::ifstream file(path, std::ios::binary);
    bytes.resize(static_cast<std::size_t>(file.read(bytes.data(), std::ssize(bytes)).gcount()));
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes, Flush flush) {
    if (const std::error_code error = replace_file(path, bytes, flush)) {
        throw FileError(path_text(path), tr("it cannot be written: {0}", cause_of(error)));
    }
}

}  // namespace hitlab
