typedef struct {
    int32_t x, y, width, height;
} wrapped;

static bool arcs_meet(int64_t a, int64_t a_length, int64_t b, int64_t b_length,
                      int64_t size) {
    return a == b || ((b - a + size) % size <= a_length) != ((a - b + size) % size <= b_length);
}

bool wrapped_meet(wrapped a, wrapped b, int32_t size) {
    return arcs_meet(a.x, a.width, b.x, b.width, size) &&
           arcs_meet(a.y, a.height, b.y, b.height, size);
}
