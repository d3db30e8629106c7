tb_sweep chase(tb_rect a, tb_point a_move, tb_rect b, tb_point b_move) {
    // look at it from a, which then stands still
    tb_point rel;
    rel.x = b_move.x - a_move.x;
    rel.y = b_move.y - a_move.y;
    tb_sweep result = tb_box_sweep(b, rel, a);
    if (result.hit == TB_HIT_FACE || result.hit == TB_HIT_CORNER) {
        result.normal.x = -result.normal.x;
        result.normal.y = -result.normal.y;
    }
    return result;
}
