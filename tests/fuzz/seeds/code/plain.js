function f(p, {x, y}, r) { return Math.hypot(p.x - x, p.y - y) <= r; }
