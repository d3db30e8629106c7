tb_sweep chase(tb_rect a, tb_point a_move, tb_rect b, tb_point b_move) {
    tb_point rel;
    rel.x = a_move.x - b_move.x;
    rel.y = a_move.y - b_move.y;
    return tb_box_sweep(b, rel, a);
}
