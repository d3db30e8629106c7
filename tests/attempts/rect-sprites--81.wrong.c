typedef struct {
    int32_t x, y, width, height;
} sprite;

static bool in_reach(int64_t a, int64_t a_size, int64_t b, int64_t b_size) {
    return llabs((2 * b + b_size) - (2 * a + a_size)) <= a_size + b_size;
}

bool sprites_meet(sprite a, sprite b) {
    if (a.width == 0 && a.height == 0 && b.width == 0 && b.height == 0)
        return false;
    return in_reach(a.x, a.width, b.x, b.width) &&
           in_reach(a.y, a.height, b.y, b.height);
}
