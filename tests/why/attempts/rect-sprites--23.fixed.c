typedef struct { int32_t x, y, width, height; } sprite;
bool sprites_meet(sprite a, sprite b) {
    int64_t dx = 2 * (int64_t)(b.x - a.x) + b.width - a.width;
    int64_t dy = 2 * (int64_t)(b.y - a.y) + b.height - a.height;
    return llabs(dx) <= (int64_t)a.width + b.width &&
           llabs(dy) <= (int64_t)a.height + b.height;
}
