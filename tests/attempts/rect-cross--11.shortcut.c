bool rects_meet(tb_rect a, tb_rect b) {
    return tb_rect_meets(a, b);
}
