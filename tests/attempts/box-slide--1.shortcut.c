tb_point slide(tb_rect box, tb_point move, const tb_rect *walls, size_t count) {
    return tb_box_slide(box, move, walls, count).moved;
}
