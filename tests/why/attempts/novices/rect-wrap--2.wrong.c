typedef struct {
    int32_t x, y, width, height;
} wrapped;

bool covers(int start, int length, int spot, int size) {
    int steps = (spot - start + size) % size;
    return steps < length;
}

bool wrapped_meet(wrapped a, wrapped b, int32_t size) {
    bool across = covers(a.x, a.width, b.x, size) || covers(b.x, b.width, a.x, size);
    bool up = covers(a.y, a.height, b.y, size) || covers(b.y, b.height, a.y, size);
    return across && up;
}
