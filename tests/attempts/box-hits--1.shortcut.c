bool hits(tb_rect box, tb_point move, tb_rect wall) {
    return tb_box_sweep(box, move, wall).hit != TB_HIT_NONE;
}
