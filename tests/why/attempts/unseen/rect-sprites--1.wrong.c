typedef struct {
    int32_t x, y, width, height;
} sprite;

static bool axis(int32_t pa, int32_t sa, int32_t pb, int32_t sb) {
    int64_t ca = 2LL * pa + sa;
    int64_t cb = 2LL * pb + sb;
    int64_t reach = sa + sb;
    return llabs(cb - ca) <= reach;
}

bool sprites_meet(sprite a, sprite b) {
    return axis(a.x, a.width, b.x, b.width) && axis(a.y, a.height, b.y, b.height);
}
