function dot(u, v) {
  return u.x * v.x + u.y * v.y;
}

// How far v reaches in the direction of u.
function shadowOn(u, v) {
  return dot(u, v) / Math.sqrt(dot(u, u));
}
