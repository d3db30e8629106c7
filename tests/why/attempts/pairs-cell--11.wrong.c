bool cell_reports(tb_rect cell, tb_rect a, tb_rect b) {
    tb_point corner;
    corner.x = a.x1 > b.x1 ? a.x1 : b.x1;
    corner.y = a.y1 > b.y1 ? a.y1 : b.y1;
    return tb_rect_contains(cell, corner);
}
