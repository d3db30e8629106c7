bool cell_reports(tb_rect cell, tb_rect a, tb_rect b) {
    if (!tb_rect_meets(a, b))
        return false;
    int ox = a.x1 > b.x1 ? a.x1 : b.x1;
    int oy = a.y1 > b.y1 ? a.y1 : b.y1;
    return ox >= cell.x1 && ox <= cell.x2 && oy >= cell.y1 && oy <= cell.y2;
}
