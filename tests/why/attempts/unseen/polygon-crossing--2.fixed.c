int crossing(tb_point a, tb_point b, tb_point p)
{
    int direction = b.y > a.y ? 1 : -1;
    tb_point low = direction > 0 ? a : b;
    tb_point high = direction > 0 ? b : a;
    if (p.y < low.y || p.y >= high.y)
        return 0;

    tb_i128 width = (tb_i128)high.x - low.x;
    tb_i128 height = (tb_i128)high.y - low.y;
    tb_i128 climbed = (tb_i128)p.y - low.y;
    tb_i128 hitX = low.x * height + width * climbed;
    if (hitX > p.x * height)
        return direction;
    return 0;
}
