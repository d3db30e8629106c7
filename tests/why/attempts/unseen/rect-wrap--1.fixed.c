typedef struct {
    int32_t x, y, width, height;
} wrapped;

// steps going forwards from one place to another
static int32_t ahead(int32_t from, int32_t to, int32_t size) {
    return ((int64_t)to - from + size) % size;
}

bool wrapped_meet(wrapped a, wrapped b, int32_t size) {
    bool in_x = ahead(a.x, b.x, size) <= a.width || ahead(b.x, a.x, size) <= b.width;
    bool in_y = ahead(a.y, b.y, size) <= a.height || ahead(b.y, a.y, size) <= b.height;
    return in_x && in_y;
}
