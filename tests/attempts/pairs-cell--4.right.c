bool cell_reports(tb_rect cell, tb_rect a, tb_rect b) {
    tb_overlap both = tb_rect_overlap(a, b);
    tb_point top_right = {both.shared.x2, both.shared.y2};
    return both.contact != TB_CONTACT_NONE && tb_rect_contains(cell, top_right);
}
