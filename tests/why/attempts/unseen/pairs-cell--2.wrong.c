bool cell_reports(tb_rect cell, tb_rect a, tb_rect b)
{
    if (!tb_rect_meets(a, b))
    {
        return false;
    }

    tb_point anchor;
    if (a.y1 > b.y1)
    {
        anchor = (tb_point){a.x1, a.y1};
    }
    else
    {
        anchor = (tb_point){b.x1, b.y1};
    }
    return tb_rect_contains(cell, anchor);
}
