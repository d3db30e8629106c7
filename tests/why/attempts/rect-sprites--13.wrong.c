typedef struct { int32_t x, y, width, height; } sprite;
bool sprites_meet(sprite a, sprite b) {
    double ax = a.x + a.width / 2.0;
    double ay = a.y + a.height / 2.0;
    double bx = b.x + b.width / 2.0;
    double by = b.y + b.height / 2.0;
    double reach_x = a.width / 2 + b.width / 2;
    double reach_y = a.height / 2 + b.height / 2;
    return fabs(ax - bx) <= reach_x && fabs(ay - by) <= reach_y;
}
