bool clip(tb_rect a, tb_rect b, tb_rect *visible)
{
    tb_rect result = a;

    if (b.x1 > result.x1)
        result.x1 = b.x1;
    else if (b.x2 < result.x2)
        result.x2 = b.x2;

    if (b.y1 > result.y1)
        result.y1 = b.y1;
    else if (b.y2 < result.y2)
        result.y2 = b.y2;

    if (result.x1 >= result.x2 || result.y1 >= result.y2)
        return false;

    *visible = result;
    return true;
}
