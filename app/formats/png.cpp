#include "app/formats/png.hpp"

#include <png.h>

#include "app/formats/file_error.hpp"
#include "app/formats/files.hpp"
#include "app/text/utf8.hpp"

namespace hitlab {

void save_png(const std::filesystem::path& path, const Image& image) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(image.size.width);
    png.height = static_cast<png_uint_32>(image.size.height);
    png.format = PNG_FORMAT_RGBA;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) ==
        0) {
        throw FileError(path_text(path), tr("it cannot be written: {0}", std::string(png.message)));
    }
    bytes.resize(size);
    write_file(path, bytes);
}

}  // namespace hitlab
