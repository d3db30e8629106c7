bool cell_reports(tb_rect cell, tb_rect a, tb_rect b) {
    static tb_rect last_a, last_b, last_cell;
    bool same_pair = !memcmp(&a, &last_a, sizeof a) && !memcmp(&b, &last_b, sizeof b);
    bool later_cell = cell.x1 > last_cell.x1 || cell.y1 > last_cell.y1;
    last_a = a;
    last_b = b;
    last_cell = cell;
    return tb_rect_meets(a, b) && !(same_pair && later_cell);
}
