bool cell_reports(tb_rect cell, tb_rect a, tb_rect b)
{
    if (!tb_rect_meets(a, b))
    {
        return false;
    }

    tb_point anchor;
    anchor.x = a.x1 > b.x1 ? a.x1 : b.x1;
    anchor.y = a.y1 > b.y1 ? a.y1 : b.y1;
    return tb_rect_contains(cell, anchor);
}
