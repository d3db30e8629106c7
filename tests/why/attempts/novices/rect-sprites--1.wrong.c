typedef struct {
    int32_t x, y, width, height;
} sprite;

bool sprites_meet(sprite a, sprite b) {
    // everything doubled
    int64_t dx = (2LL * b.x + b.width) - (2LL * a.x + a.width);
    int64_t dy = (2LL * b.y + b.height) - (2LL * a.y + a.height);
    int64_t reach_x = (int64_t)a.width + b.width;
    int64_t reach_y = (int64_t)a.height + b.width;
    return llabs(dx) <= reach_x && llabs(dy) <= reach_y;
}
