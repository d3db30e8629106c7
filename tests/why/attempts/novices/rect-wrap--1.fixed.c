typedef struct {
    int32_t x, y, width, height;
} wrapped;

static bool axis(int64_t s1, int64_t len1, int64_t s2, int64_t len2, int64_t size) {
    // try the second one in each copy of the world
    for (int k = -1; k <= 1; k++) {
        int64_t start = s2 + k * size;
        if (start <= s1 + len1 && s1 <= start + len2)
            return true;
    }
    return false;
}

bool wrapped_meet(wrapped a, wrapped b, int32_t size) {
    return axis(a.x, a.width, b.x, b.width, size) &&
           axis(a.y, a.height, b.y, b.height, size);
}
