bool first_hit(tb_segment path, tb_segment wall, tb_fraction *t) {
    tb_meeting m = tb_segment_intersect(path, wall);
    *t = tb_fraction_of(0, 1);
    if (m.contact == TB_CONTACT_NONE)
        return false;
    bool by_x = path.from.x != path.to.x;
    int32_t from = by_x ? path.from.x : path.from.y, to = by_x ? path.to.x : path.to.y;
    tb_spot spot = from < to ? m.first : m.last;
    tb_fraction at = by_x ? spot.x : spot.y;
    tb_i128 top = at.negative ? -(tb_i128)at.num : (tb_i128)at.num, bottom = (tb_i128)at.den;
    if (from != to)
        *t = tb_fraction_of(top - from * bottom, (to - from) * bottom);
    return true;
}
