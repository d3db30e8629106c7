int crossing(tb_point a, tb_point b, tb_point p) {
  if ((a.y > p.y) == (b.y > p.y)) return 0;
  tb_i128 ex = b.x - a.x, ey = b.y - a.y;
  tb_i128 px = p.x - a.x, py = p.y - a.y;
  bool left = ex*py > ey*px;
  if (b.y > a.y) return left ? 1 : 0;
  return left ? 0 : -1;
}
