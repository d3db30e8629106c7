typedef struct { int32_t x, y, width, height; } sprite;
bool sprites_meet(sprite a, sprite b) {
    int32_t a_right = a.x + a.width;
    int32_t a_top = a.y + a.height;
    int32_t b_right = b.x + b.width;
    int32_t b_top = b.y + b.width;
    if (a_right < b.x || b_right < a.x)
        return false;
    if (a_top < b.y || b_top < a.y)
        return false;
    return true;
}
