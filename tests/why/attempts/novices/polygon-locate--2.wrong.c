tb_location locate(const tb_point *vertices, size_t count, tb_point p)
{
    tb_location res = { TB_OUTSIDE, 0 };
    tb_point prev = vertices[count - 1];
    for (size_t i = 0; i < count; i++)
    {
        tb_point cur = vertices[i];
        tb_i128 ax = (tb_i128)prev.x - p.x, ay = (tb_i128)prev.y - p.y;
        tb_i128 bx = (tb_i128)cur.x - p.x, by = (tb_i128)cur.y - p.y;
        tb_i128 cr = ax * by - ay * bx;
        if (cr == 0 && ax * bx + ay * by <= 0)
        {
            res.where = TB_BOUNDARY;
            break;
        }
        if (ay <= 0 && by > 0 && cr > 0) res.winding += 1;
        if (ay > 0 && by <= 0 && cr < 0) res.winding -= 1;
        prev = cur;
    }
    if (res.where != TB_BOUNDARY && res.winding > 0)
        res.where = TB_INSIDE;
    return res;
}
