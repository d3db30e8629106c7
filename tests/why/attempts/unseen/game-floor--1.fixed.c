bool on_floor(tb_rect box, const tb_rect *walls, size_t count) {
    bool supported = false;
    for (size_t i = 0; i < count; i++) {
        if (walls[i].y2 != box.y1)
            continue;
        supported |= walls[i].x1 < box.x2 && box.x1 < walls[i].x2;
    }
    return supported;
}
