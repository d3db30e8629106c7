#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))

bool clip(tb_rect a, tb_rect b, tb_rect *visible) {
    visible->x1 = MAX(a.x1, b.x1);
    visible->y1 = MAX(a.y1, b.y1);
    visible->x2 = MIN(a.x2, b.x2);
    visible->y2 = MIN(a.y2, b.y2);
    double w = (double)visible->x2 - visible->x1;
    double h = (double)visible->y2 - visible->y1;
    return w > 0 && h > 0;
}
