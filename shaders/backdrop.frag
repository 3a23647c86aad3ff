// Colours the signed distance field, and lays the drawing of the shapes over it.
//
// The library has measured the distances; nothing here knows what a shape is. The program puts the
// #version line in front, and defines SHADED when there is a field. Lengths are in screen pixels.
//
// On a very dense screen the field is coloured at half the resolution. The first pass defines
// FIELD_ONLY as well as SHADED, and the second defines PRESHADED.

precision highp float;

in vec2 position;
out vec4 color;

uniform sampler2D drawing;  // Premultiplied by alpha.
uniform vec4 paper;
uniform sampler2D preshaded;

#ifdef SHADED
uniform highp sampler2D field;
uniform vec2 field_extent;    // The share of the field's texture that the canvas covers.
uniform float field_spacing;  // The field holds distances in spacings.

uniform float band_step;  // Between contour lines; 0 leaves the field uncoloured.
uniform float spread;     // How far from the outline the colours go.
uniform float half_way;   // Where a ramp is midway from its near colour to its far one.
uniform float line_width;
uniform vec4 inside_near, inside_far, inside_line;
uniform vec4 outside_near, outside_far, outside_line;

uniform float epsilon;  // 0 leaves the border untinted.
uniform vec4 border_tint;

float field_at(vec2 place) {
#ifdef GL_ES
    // Between the four nearest samples, since the texture is not filtered here.
    vec2 size = vec2(textureSize(field, 0));
    vec2 among = place * size - 0.5;
    vec2 low = (floor(among) + 0.5) / size;
    vec2 high = low + 1.0 / size;
    vec2 share = fract(among);
    return mix(mix(texture(field, low).r, texture(field, vec2(high.x, low.y)).r, share.x),
               mix(texture(field, vec2(low.x, high.y)).r, texture(field, high).r, share.x), share.y);
#else
    return texture(field, place).r;
#endif
}

// Distance grows by one for each pixel moved, so it also says how much of a pixel is covered.
float coverage(float size, float reach) {
    return clamp(reach + 0.5 - size, 0.0, 1.0);
}

vec3 shade(float signed_distance) {
    float size = abs(signed_distance);
    vec3 result = paper.rgb;
    if (band_step > 0.0 && size < spread) {
        bool inside = signed_distance < 0.0;
        result = mix(inside ? inside_near.rgb : outside_near.rgb,
                     inside ? inside_far.rgb : outside_far.rgb, size / (size + half_way));

        // Lines fade out far away, before a float can no longer place them.
        vec4 line = inside ? inside_line : outside_line;
        float to_line = abs(size - band_step * floor(size / band_step + 0.5));
        float fade = clamp(2.0 - size * 1e-5, 0.0, 1.0);
        result = mix(result, line.rgb, line.a * fade * coverage(to_line, line_width * 0.5));
    }
    float tint = epsilon > 0.0 ? border_tint.a * coverage(size, epsilon) : 0.0;
    return mix(result, border_tint.rgb, tint);
}
#endif

void main() {
#ifdef SHADED
    vec3 under = shade(field_at(position * field_extent) * field_spacing);
#elif defined(PRESHADED)
    vec3 under = texture(preshaded, vec2(position.x, 1.0 - position.y)).rgb;
#else
    vec3 under = paper.rgb;
#endif
#ifdef FIELD_ONLY
    color = vec4(under, 1.0);
#else
    vec4 over = texture(drawing, position);
    color = vec4(over.rgb + under * (1.0 - over.a), 1.0);
#endif
}
