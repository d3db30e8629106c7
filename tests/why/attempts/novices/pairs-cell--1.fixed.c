bool cell_reports(tb_rect cell, tb_rect a, tb_rect b) {
    tb_overlap o = tb_rect_overlap(a, b);
    if (o.contact == TB_CONTACT_NONE)
        return false;
    int col = (int)floor(o.shared.x1 / 8.0);
    int row = (int)floor(o.shared.y1 / 8.0);
    return cell.x1 == col * 8 && cell.y1 == row * 8;
}
