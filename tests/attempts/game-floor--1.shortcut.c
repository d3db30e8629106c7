bool on_floor(tb_rect box, const tb_rect *walls, size_t count) {
    return tb_box_slide(box, (tb_point){0, -1}, walls, count).moved.y == 0;
}
