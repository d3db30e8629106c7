static int max(int a, int b) { return a > b ? a : b; }
static int min(int a, int b) { return a < b ? a : b; }
bool clip(tb_rect a, tb_rect b, tb_rect *visible) {
    int left = max(a.x1, b.x1), right = min(a.x2, b.x2);
    int low = max(a.y1, b.y1), high = min(a.y2, b.y2);
    if (left >= right || low >= high)
        return false;
    *visible = (tb_rect){left, right, low, high};
    return true;
}
