bool on_floor(tb_rect box, const tb_rect *walls, size_t count) {
    bool found = false;
    size_t i = 0;
    while (i < count && !found) {
        const tb_rect *w = walls + i;
        if (w->y2 == box.y1) {
            bool left_foot = box.x1 >= w->x1 && box.x1 < w->x2;
            bool right_foot = box.x2 > w->x1 && box.x2 <= w->x2;
            found = left_foot || right_foot || (box.x1 < w->x1 && w->x2 < box.x2);
        }
        i++;
    }
    return found;
}
