typedef struct { int32_t x, y, width, height; } sprite;
bool sprites_meet(sprite a, sprite b) {
    int64_t dx = llabs((int64_t)a.x - b.x);
    int64_t dy = llabs((int64_t)a.y - b.y);
    int64_t w = (int64_t)a.width + b.width;
    int64_t h = (int64_t)a.height + b.height;
    return 2 * dx <= w && 2 * dy <= h;
}
