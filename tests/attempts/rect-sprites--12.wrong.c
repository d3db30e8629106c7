typedef struct {
    int32_t x, y, width, height;
} sprite;

bool sprites_meet(sprite a, sprite b) {
    int64_t dx = (2LL * b.x + b.width) - (2LL * a.x + a.width);
    int64_t dy = (2LL * b.y + b.height) - (2LL * a.y + a.height);
    return llabs(dx) <= (int64_t)a.width + b.width && abs(dy) <= (int64_t)a.height + b.height;
}
