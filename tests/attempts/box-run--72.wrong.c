int32_t run(tb_rect box, int32_t dx, const tb_rect *walls, size_t count) {
    int64_t way = dx / llabs(dx);
    for (size_t i = 0; i < count; i++) {
        tb_rect wall = walls[i];
        bool level = box.y1 < wall.y2 && wall.y1 < box.y2;
        if (!level || (box.x1 == box.x2 && wall.x1 == wall.x2))
            continue;
        int64_t right = (int64_t)wall.x1 - box.x2, left = (int64_t)wall.x2 - box.x1;
        if (way > 0 && 0 <= right && right < dx)
            dx = (int32_t)right;
        if (way < 0 && dx < left && left <= 0)
            dx = (int32_t)left;
    }
    return dx;
}
