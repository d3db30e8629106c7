bool on_floor(tb_rect box, const tb_rect *walls, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (walls[i].y2 == box.y1) {
            return walls[i].x1 < box.x2 && walls[i].x2 > box.x1;
        }
    }
    return false;
}
