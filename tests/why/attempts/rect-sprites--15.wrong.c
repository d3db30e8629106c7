typedef struct { int32_t x, y, width, height; } sprite;
bool sprites_meet(sprite a, sprite b) {
    bool horizontal, vertical;
    if (a.x < b.x)
        horizontal = b.x - a.x <= a.width;
    else
        horizontal = a.x - b.x <= b.width;
    if (a.y < b.y)
        vertical = b.y - a.y <= a.height;
    else
        vertical = a.y - b.y <= a.height;
    return horizontal || vertical;
}
