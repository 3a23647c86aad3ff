// One triangle that covers the viewport. The program puts the #version line in front.

out vec2 position;  // From (0, 0) at the top left to (1, 1) at the bottom right.

void main() {
    position = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    gl_Position = vec4(position.x * 2.0 - 1.0, 1.0 - position.y * 2.0, 0.0, 1.0);
}
