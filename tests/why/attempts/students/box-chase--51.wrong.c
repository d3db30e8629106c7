tb_sweep chase(tb_rect a, tb_point a_move, tb_rect b, tb_point b_move) {
    // pretend that b stands still
    tb_point rel;
    rel.x = a_move.x - b_move.x;
    rel.y = a_move.y - b_move.x;
    tb_sweep result = tb_box_sweep(a, rel, b);
    return result;
}
