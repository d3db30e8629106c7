int32_t run(tb_rect box, int32_t dx, const tb_rect *walls, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const tb_rect *w = &walls[i];
        if (w->y2 <= box.y1 || w->y1 >= box.y2)
            continue;
        if (dx > 0 && w->x1 >= box.x2) {
            int64_t gap = (int64_t)w->x1 - box.x2;
            if (gap < dx)
                dx = (int32_t)gap;
        } else if (dx < 0 && w->x2 <= box.x1) {
            int64_t gap = (int64_t)w->x2 - box.x1;
            if (gap < dx)
                dx = (int32_t)gap;
        }
    }
    return dx;
}
