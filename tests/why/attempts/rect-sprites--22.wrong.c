typedef struct { int32_t x, y, width, height; } sprite;
bool sprites_meet(sprite a, sprite b) {
    int ax2 = a.x + a.width, ay2 = a.y - a.height;
    int bx2 = b.x + b.width, by2 = b.y - b.height;
    if (a.x > bx2 || b.x > ax2)
        return false;
    if (a.y > by2 || b.y > ay2)
        return false;
    return true;
}
