static int32_t lo(int32_t a, int32_t b) { return a < b ? a : b; }
static int32_t hi(int32_t a, int32_t b) { return a > b ? a : b; }
bool rects_meet(tb_rect a, tb_rect b) {
    int64_t w = (int64_t)lo(a.x2, b.x2) - hi(a.x1, b.x1);
    int64_t h = (int64_t)lo(a.y2, b.y2) - hi(a.y1, b.y1);
    if (w < 0 || h < 0)
        return false;
    return true;
}
