function rotate(v, degrees) {
  // Math.cos and Math.sin take radians.
  const turn = degrees * Math.PI / 180;
  const c = Math.cos(turn), s = Math.sin(turn);
  return {x: v.x * c - v.y * s, y: v.x * s + v.y * c};
}
