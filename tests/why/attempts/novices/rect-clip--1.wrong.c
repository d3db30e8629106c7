#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))

bool clip(tb_rect a, tb_rect b, tb_rect *visible)
{
    int xMin = MAX(a.x1, b.x1);
    int xMax = MIN(a.x2, b.x2);
    int yMin = MAX(a.y1, b.y1);
    int yMax = MIN(a.y2, b.y2);

    int64_t width = xMax - xMin;
    int64_t height = yMax - yMin;
    if (width <= 0 || height <= 0)
    {
        return false;
    }

    *visible = (tb_rect){xMin, yMin, xMax, yMax};
    return true;
}
