size_t rejoin(const tb_point *nodes, size_t count, tb_point point, tb_point heading)
{
    int nearest = -1, nearestFacing = -1;
    tb_fraction nearestDist = tb_fraction_of(0, 1), facingDist = tb_fraction_of(0, 1);

    for (int i = 0; i < (int)count - 1; i++)
    {
        tb_point from = nodes[i], to = nodes[i + 1];
        tb_fraction dist = tb_segment_closest(from, to, point).dist2;
        tb_i128 dot = ((tb_i128)to.x - from.x) * heading.x + ((tb_i128)to.y - from.y) * heading.y;

        if (nearest < 0 || tb_fraction_compare(dist, nearestDist) < 0)
        {
            nearest = i;
            nearestDist = dist;
        }
        if (dot > 0 && (nearestFacing < 0 || tb_fraction_compare(dist, facingDist) < 0))
        {
            nearestFacing = i;
            facingDist = dist;
        }
    }

    if (nearestFacing >= 0 && tb_fraction_compare(facingDist, nearestDist) == 0)
        return nearestFacing;
    return nearest;
}
