int32_t run(tb_rect box, int32_t dx, const tb_rect *walls, size_t count) {
    int64_t best = dx;
    for (size_t i = 0; i < count; i++) {
        tb_rect w = walls[i];
        if (box.y1 >= w.y2 || w.y1 >= box.y2)
            continue;
        if (w.x1 == w.x2 && box.x1 == box.x2)
            continue;
        int64_t right = (int64_t)w.x1 - box.x2;
        int64_t left = (int64_t)w.x2 - box.x1;
        if (dx > 0 && right >= 0 && right < best)
            best = right;
        if (dx < 0 && left <= 0 && left > best)
            best = left;
    }
    return (int32_t)best;
}
