typedef struct { int32_t x, y, width, height; } sprite;
bool sprites_meet(sprite a, sprite b) {
    int dx = 2 * (b.x - a.x) + b.width - a.width;
    int dy = 2 * (b.y - a.y) + b.height - a.height;
    return abs(dx) <= a.width + b.width &&
           abs(dy) <= a.height + b.height;
}
