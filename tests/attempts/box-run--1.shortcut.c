int32_t run(tb_rect box, int32_t dx, const tb_rect *walls, size_t count) {
    return tb_box_slide(box, (tb_point){dx, 0}, walls, count).moved.x;
}
