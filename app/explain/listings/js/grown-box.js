function boxesCollide(a, b) {
  // Grow a by half of b on every side, and test the middle of b.
  const x = b.x + b.width / 2, y = b.y + b.height / 2;
  return a.x - b.width / 2 <= x && x <= a.x + a.width + b.width / 2 &&
         a.y - b.height / 2 <= y && y <= a.y + a.height + b.height / 2;
}
