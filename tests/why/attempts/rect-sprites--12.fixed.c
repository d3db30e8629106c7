typedef struct { int32_t x, y, width, height; } sprite;
static bool in_range(int v, int lo, int hi) {
    return v >= lo && v <= hi;
}
bool sprites_meet(sprite a, sprite b) {
    bool xs = in_range(a.x, b.x, b.x + b.width) || in_range(b.x, a.x, a.x + a.width);
    bool ys = in_range(a.y, b.y, b.y + b.height) || in_range(b.y, a.y, a.y + a.height);
    return xs && ys;
}
