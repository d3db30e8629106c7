typedef struct {
    int32_t x, y, width, height;
} sprite;

bool sprites_meet(sprite a, sprite b) {
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
           b.y <= a.y + a.height;
}
