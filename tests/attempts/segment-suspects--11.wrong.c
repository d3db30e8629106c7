bool lies_on(tb_segment s, int64_t x, int64_t y, int64_t w) {
    double px = (double)x / (double)w, py = (double)y / (double)w;
    double cross = (s.to.x - s.from.x) * (py - s.from.y) - (s.to.y - s.from.y) * (px - s.from.x);
    return fabs(cross) < 1e-6 && px >= fmin(s.from.x, s.to.x) - 1e-9 &&
           px <= fmax(s.from.x, s.to.x) + 1e-9 && py >= fmin(s.from.y, s.to.y) - 1e-9 &&
           py <= fmax(s.from.y, s.to.y) + 1e-9;
}
