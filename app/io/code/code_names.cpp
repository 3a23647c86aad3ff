#include "app/io/code/code_names.hpp"

#include "app/base/strings.hpp"

namespace hitlab {
namespace {

/// "m_X1" gives "x".
std::string stem_of(std::string_view name) {
    if (name.starts_with("m_")) name.remove_prefix(2);
    name.remove_prefix(std::min(name.find_first_not_of('_'), name.size()));
    return lower_case(name.substr(0, name.find_last_not_of("0123456789_") + 1));
}

bool mentions_any(std::string_view name, WordList words) {
    return !name.empty() && contains_any(lower_case(name), words);
}

}  // namespace

NamedField field_of(std::string_view key) {
    if (key.empty()) return NamedField::other;
    const std::string stem = stem_of(key);
    if (is_one_of(stem, {"x", "cx", "lng", "lon", "long", "longitude", "longitud"}))
        return NamedField::x;
    if (is_one_of(stem, {"y", "cy", "lat", "latitude", "latitud"})) return NamedField::y;
    if (is_one_of(stem, {"w", "width", "ancho"})) return NamedField::width;
    if (is_one_of(stem, {"h", "height", "alto"})) return NamedField::height;
    if (is_one_of(stem, {"r", "radius", "radio"})) return NamedField::radius;
    // A turn or a scale that does anything is refused where it is read.
    const bool harmless =
        is_one_of(stem, {"z", "id", "i", "index", "name", "label", "nombre", "alt", "altitude",
                         "elevation", "rotation", "angle", "scale"});
    return harmless ? NamedField::harmless : NamedField::other;
}

std::optional<Axis> axis_of(std::string_view key) {
    const NamedField field = field_of(key);
    if (field == NamedField::x) return Axis::x;
    return field == NamedField::y ? std::optional(Axis::y) : std::nullopt;
}

bool names_vertices(std::string_view name) {
    return is_one_of(stem_of(name),
                     {"path", "paths", "ring", "rings", "shape", "area", "zone", "data"}) ||
           mentions_any(name, {"point", "pts", "punto", "vert", "poly", "polig", "hitbox", "hull",
                               "outline", "coord", "contour", "contorno", "corners", "latlng",
                               "collider", "collision", "boundary", "triang"});
}

bool names_vertex(std::string_view name) {
    if (name.empty()) return true;
    const std::string stem = stem_of(name);
    if (names_other_geometry(name)) return false;
    return stem.size() == 1 || puts_latitude_first(name) ||
           is_one_of(stem, {"add", "append", "push",   "push_back", "emplace_back", "insert",
                            "set", "new",    "init",   "make",      "of",           "pt",
                            "xy",  "pos",    "cpv",    "ccp",       "float",        "double",
                            "int", "dict",   "offset", "goto",      "lnglat",       "lonlat"}) ||
           mentions_any(name, {"vec", "point", "punto", "vert", "coord", "position", "pair",
                               "tuple", "array", "list", "lineto", "moveto", "line_to", "move_to",
                               "corner", "top", "bottom", "left", "right"});
}

bool takes_flat_list(std::string_view function) {
    return function.empty() || is_one_of(stem_of(function), {"c", "quad", "of", "new", "return"}) ||
           (!names_other_geometry(function) &&
            (names_vertices(function) ||
             mentions_any(function, {"vec", "array", "list", "tuple"})));
}

bool names_other_geometry(std::string_view name) {
    return is_one_of(stem_of(name), {"arc", "arcto", "box", "range"}) ||
           mentions_any(
               name, {"size", "curve", "bezier", "spline", "circle", "ellipse", "color", "colour",
                      "relative", "rlineto", "rmoveto", "veloc", "speed", "force", "extent"});
}

bool puts_latitude_first(std::string_view name) {
    return name.size() >= 6 && mentions_any(name, {"latlng", "latlon", "lat_lng", "lat_lon",
                                                   "geopoint", "cllocation", "geocoordinate"});
}

bool moves_a_shape(std::string_view name) {
    return mentions_any(name, {"position", "offset", "origin", "scale", "translat", "center"});
}

bool names_a_turn(std::string_view name) {
    return mentions_any(name, {"rotat", "angle"}) && !mentions_any(name, {"triangle", "rectangle"});
}

std::optional<ShapeKind> kind_mentioned_in(std::string_view name) {
    if (const std::optional<ShapeKind> kind = kind_ids.find(lower_case(name))) return kind;
    if (mentions_any(name, {"circ", "ellip", "elips", "oval"})) return ShapeKind::circle;
    if (mentions_any(name, {"rect", "box", "square"})) return ShapeKind::rectangle;
    if (mentions_any(name, {"poly", "triang", "capsule", "diamond", "star", "hexagon", "line"}))
        return ShapeKind::polygon;
    return std::nullopt;
}

bool is_cast(std::string_view function) {
    return is_one_of(
        lower_case(function),
        {"",        "float",   "double", "int",    "integer", "long",    "real",    "number",
         "cgfloat", "glfloat", "qreal",  "real_t", "f32",     "f64",     "i32",     "i64",
         "float32", "float64", "int16",  "int32",  "int64",   "int32_t", "int64_t", "static_cast"});
}

}  // namespace hitlab
