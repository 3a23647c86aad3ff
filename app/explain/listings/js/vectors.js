function add(u, v) {
  return {x: u.x + v.x, y: u.y + v.y};
}

// The vector from a to b.
function between(a, b) {
  return {x: b.x - a.x, y: b.y - a.y};
}

function unit(u) {
  const length = Math.sqrt(u.x * u.x + u.y * u.y);
  return {x: u.x / length, y: u.y / length};
}
