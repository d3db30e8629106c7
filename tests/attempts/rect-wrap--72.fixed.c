typedef struct {
    int32_t x, y, width, height;
} wrapped;

static bool covers(int64_t start, int64_t length, int64_t at, int64_t size) {
    int64_t end = start + length;
    if (end < size)
        return start <= at && at <= end;
    return at >= start || at <= end - size;
}

bool wrapped_meet(wrapped a, wrapped b, int32_t size) {
    return (covers(a.x, a.width, b.x, size) || covers(b.x, b.width, a.x, size)) &&
           (covers(a.y, a.height, b.y, size) || covers(b.y, b.height, a.y, size));
}
