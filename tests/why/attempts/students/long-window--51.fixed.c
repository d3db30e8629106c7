#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

bool can_skip(tb_rect window, tb_point a, tb_point b) {
    int left = MIN(a.x, b.x), right = MAX(a.x, b.x);
    int bottom = MIN(a.y, b.y), top = MAX(a.y, b.y);
    if (right < window.x1 || left > window.x2)
        return true;
    if (top < window.y1 || bottom > window.y2)
        return true;
    return false;
}
