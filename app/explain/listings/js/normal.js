// It points to the left of the edge from a to b.
function normalOf(a, b) {
  const x = b.x - a.x, y = b.y - a.y;
  const length = Math.sqrt(x * x + y * y);
  return {x: -y / length, y: x / length};
}

function heightOver(a, b, p) {
  const n = normalOf(a, b);
  return (p.x - a.x) * n.x + (p.y - a.y) * n.y;
}
