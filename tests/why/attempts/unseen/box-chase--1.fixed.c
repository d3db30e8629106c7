tb_sweep chase(tb_rect a, tb_point a_move, tb_rect b, tb_point b_move) {
    // pretend that b stands still
    tb_point relative;
    relative.x = a_move.x - b_move.x;
    relative.y = a_move.y - b_move.y;
    return tb_box_sweep(a, relative, b);
}
