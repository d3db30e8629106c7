tb_sweep chase(tb_rect a, tb_point a_move, tb_rect b, tb_point b_move) {
    tb_point relative = {a_move.x - b_move.x, a_move.y - b_move.y};
    if (!a_move.x && !a_move.y && !b_move.x && !b_move.y)
        return (tb_sweep){TB_HIT_NONE, {0, 1}, {0, 0}};
    return tb_box_sweep(a, relative, b);
}
