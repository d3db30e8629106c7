static int64_t side(tb_point a, tb_point b, int64_t x, int64_t y) {
  return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

static bool touches(tb_point a, tb_point b, int32_t size, tb_tile t) {
  int64_t l = t.column * size, bot = t.row * size;
  int64_t r = l + size, top = bot + size;
  if ((a.x < l && b.x < l) || (a.x > r && b.x > r)) return false;
  if ((a.y < bot && b.y < bot) || (a.y > top && b.y > top)) return false;
  int64_t s1 = side(a, b, l, bot), s2 = side(a, b, r, bot);
  int64_t s3 = side(a, b, r, top), s4 = side(a, b, l, top);
  if (s1 > 0 && s2 > 0 && s3 > 0 && s4 > 0) return false;
  if (s1 < 0 && s2 < 0 && s3 < 0 && s4 < 0) return false;
  return true;
}

bool can_see(tb_point from, tb_point to, int32_t size, const tb_tile *solid,
             size_t count) {
  for (size_t i = 0; i < count; i++)
    if (touches(from, to, size, solid[i])) return false;
  return true;
}
