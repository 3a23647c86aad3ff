// To slide, give a restitution of 0.
function bounce(v, n, restitution, friction) {
  const speed = v.x * n.x + v.y * n.y;
  // It is already moving away from the wall.
  if (speed >= 0) return v;
  const across = {x: n.x * speed, y: n.y * speed};
  const along = {x: v.x - across.x, y: v.y - across.y};
  return {x: along.x * (1 - friction) - across.x * restitution,
          y: along.y * (1 - friction) - across.y * restitution};
}
