int crossing(tb_point a, tb_point b, tb_point p) {
  if ((a.y > p.y) == (b.y > p.y)) return 0;
  tb_i128 ex = (tb_i128)b.x - a.x, ey = (tb_i128)b.y - a.y;
  tb_i128 px = (tb_i128)p.x - a.x, py = (tb_i128)p.y - a.y;
  bool left = ex*py > ey*px;
  if (b.y > a.y) return left ? 1 : 0;
  return ex*py >= ey*px ? 0 : -1;
}
