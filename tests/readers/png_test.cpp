#include "app/io/png.hpp"

#include "app/io/base64.hpp"
#include "app/io/json/json.hpp"
#include "tests/app/helpers.hpp"

using namespace hitlab;

namespace {

std::string error_in_png(const std::string& bytes) {
    try {
        decode_png("f.png", bytes);
    } catch (const FileError& error) {
        return english(error.message());
    }
    return "no error";
}

/// One pixel, with a palette that ends at byte 48.
const std::string palette_png =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAMAAAAoyzS7AAAAA1BMVEUBAgMNh2TVAAAACklEQVR4nGNgAAAAAgABSK+"
    "kcQAAAABJRU5ErkJggg==";

Image noise(int width, int height) {
    RandomShapes rng(91);
    Image image;
    image.reset({width, height});
    const auto byte = [&] { return static_cast<std::uint8_t>(rng.between(0, 255)); };
    for (Color& pixel : image.pixels) pixel = {byte(), byte(), byte(), byte()};
    return image;
}

}  // namespace

TEST_CASE("a PNG gives back every byte of every pixel") {
    const Image image = noise(13, 7);
    const Image again = decode_png("f.png", encode_png(image));
    CHECK(again.size == image.size);
    CHECK(again.pixels == image.pixels);
}

TEST_CASE("a bad PNG is refused with its name and the cause") {
    const std::string whole = encode_png(noise(9, 9));
    CHECK(error_in_png("") == "f.png: the file is empty");
    CHECK(error_in_png("\xFF\xD8\xFF JPEG") == "f.png: this is not a PNG image");
    for (std::size_t size = 1; size < whole.size(); ++size)
        REQUIRE(error_in_png(whole.substr(0, size)) == "f.png: the PNG is cut short");
    std::string damaged = whole;
    damaged[whole.size() / 2] ^= 1;
    CHECK_THAT(error_in_png(damaged), mentions("the PNG is damaged"));

    const std::string bad_transparency("\0\0\0\1tRNS\0CRC!", 13);
    CHECK_THAT(error_in_png(from_base64(palette_png).value().insert(48, bad_transparency)),
               mentions("tRNS: CRC error"));

    // Only its start is there, so the size must have been refused before any pixel was read.
    CHECK(error_in_png(encode_png(noise(8193, 1)).substr(0, 100)) ==
          "f.png: the image is 8193×1, and the limit is 8192 pixels a side");
    CHECK(error_in_png(encode_png(noise(1, 8192))) == "no error");
}

TEST_CASE("base64 is that of the standard") {
    for (const auto& [bytes, text] : {std::pair("", ""), std::pair("h", "aA=="),
                                      std::pair("hi", "aGk="), std::pair("\xFF\xEF\x01", "/+8B")}) {
        CHECK(to_base64(bytes) == text);
        CHECK(from_base64(text) == bytes);
    }
    CHECK_FALSE(from_base64("a*"));
}

TEST_CASE("PngSuite and real sprites have the solid pixels that other decoders count") {
    const auto path = outside_data("png_alpha_counts.json");
    if (!path) return skip_without_data("png_alpha_counts.json");
    const Source source = decode("counts", contents_of(*path));
    const JsonDocument document = parse_json(source);
    REQUIRE(Json(document).members().size() > 170);
    for (const JsonMember& member : Json(document).members()) {
        CAPTURE(member.key.string());
        const Image image = load_png(path->parent_path() / member.key.string());
        const auto solid = [&](std::uint8_t threshold) {
            return static_cast<double>(
                mask_of(image.pixels, image.size.width, image.size.height, {threshold})
                    .solid_count());
        };
        CHECK(image.size.width == member.value.at("width").number());
        CHECK(image.size.height == member.value.at("height").number());
        CHECK(solid(1) == member.value.at("alpha_gt_0").number());
        CHECK(solid(128) == member.value.at("alpha_ge_128").number());
    }
}
