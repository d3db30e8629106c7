bool cell_reports(tb_rect cell, tb_rect a, tb_rect b) {
    tb_overlap o = tb_rect_overlap(a, b);
    if (o.contact == TB_CONTACT_NONE)
        return false;
    int x = o.shared.x1;
    int y = o.shared.y1;
    return cell.x1 <= x && x <= cell.x2 && cell.y1 <= y && y <= cell.y2;
}
