typedef struct {
    int32_t x, y, width, height;
} sprite;

static bool close_enough(int64_t pos1, int64_t len1, int64_t pos2, int64_t len2) {
    int64_t c1 = 2 * pos1 + len1;
    int64_t c2 = 2 * pos2 + len2;
    int64_t gap = llabs(c2 - c1);
    return gap <= len1 + len2;
}

bool sprites_meet(sprite a, sprite b) {
    if (!close_enough(a.x, a.width, b.x, b.width))
        return false;
    return close_enough(a.y, a.height, b.y, b.height);
}
