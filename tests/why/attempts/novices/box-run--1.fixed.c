int32_t run(tb_rect box, int32_t dx, const tb_rect *walls, size_t count) {
    int64_t allowed = dx;
    for (size_t i = 0; i < count; i++) {
        tb_rect w = walls[i];
        if (w.y2 <= box.y1 || box.y2 <= w.y1)
            continue;
        if (w.x1 == w.x2 && box.x1 == box.x2)
            continue;
        if (dx > 0 && w.x1 >= box.x2) {
            int64_t gap = (int64_t)w.x1 - box.x2;
            if (gap < allowed)
                allowed = gap;
        } else if (dx < 0 && w.x2 <= box.x1) {
            int64_t gap = (int64_t)w.x2 - box.x1;
            if (gap > allowed)
                allowed = gap;
        }
    }
    return (int32_t)allowed;
}
