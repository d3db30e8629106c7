typedef struct {
    int32_t x, y, width, height;
} wrapped;

static int32_t ahead(int32_t from, int32_t to, int32_t size) {
    return (to - from + size) % size;
}

static bool axis(int32_t p, int32_t plen, int32_t q, int32_t qlen, int32_t size) {
    return ahead(p, q, size) < plen || ahead(q, p, size) < qlen;
}

bool wrapped_meet(wrapped a, wrapped b, int32_t size) {
    return axis(a.x, a.width, b.x, b.width, size) &&
           axis(a.y, a.height, b.y, b.height, size);
}
