typedef struct { int32_t x, y, width, height; } sprite;
bool sprites_meet(sprite a, sprite b) {
    int64_t dx = llabs(2LL * a.x + a.width - 2LL * b.x - b.width);
    int64_t dy = llabs(2LL * a.y + a.height - 2LL * b.y - b.height);
    int64_t w = (int64_t)a.width + b.width;
    int64_t h = (int64_t)a.height + b.height;
    return dx <= w && dy <= h;
}
