typedef struct {
    int32_t x, y, width, height;
} wrapped;

static bool on_axis(int64_t a, int64_t a_length, int64_t b, int64_t b_length, int64_t size) {
    for (int64_t copy = b - size; copy <= b + size; copy += size)
        if (a <= copy + b_length && copy <= a + a_length)
            return true;
    return false;
}

bool wrapped_meet(wrapped a, wrapped b, int32_t size) {
    return on_axis(a.x, a.width, b.x, b.width, size) && on_axis(a.y, a.height, b.y, b.height, size);
}
