bool cell_reports(tb_rect cell, tb_rect a, tb_rect b) {
    tb_overlap o = tb_rect_overlap(a, b);
    if (o.contact == TB_CONTACT_NONE)
        return false;
    int x = o.shared.x1, y = o.shared.y1;
    return x >= cell.x1 && x <= cell.x2 && y >= cell.y1 && y <= cell.y2;
}
