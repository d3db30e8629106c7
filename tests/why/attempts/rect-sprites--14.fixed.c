typedef struct { int32_t x, y, width, height; } sprite;
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
bool sprites_meet(sprite a, sprite b) {
    int left = MAX(a.x, b.x);
    int right = MIN(a.x + a.width, b.x + b.width);
    int bottom = MAX(a.y, b.y);
    int top = MIN(a.y + a.height, b.y + b.height);
    return left <= right && bottom <= top;
}
