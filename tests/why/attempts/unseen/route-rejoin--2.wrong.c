size_t rejoin(const tb_point *nodes, size_t count, tb_point point, tb_point heading)
{
    size_t bestIndex = 0;
    bool bestAligned = false;
    tb_fraction bestDist = tb_fraction_of(0, 1);

    for (size_t i = 0; i < count - 1; i++)
    {
        tb_fraction dist = tb_segment_closest(nodes[i], nodes[i + 1], point).dist2;
        tb_i128 dirX = (tb_i128)nodes[i + 1].x - nodes[i].x;
        tb_i128 dirY = (tb_i128)nodes[i + 1].y - nodes[i].y;
        bool aligned = dirX * heading.x + dirY * heading.y >= 0;

        int cmp = i == 0 ? -1 : tb_fraction_compare(dist, bestDist);
        if (cmp < 0)
        {
            bestIndex = i;
            bestDist = dist;
            bestAligned = aligned;
        }
        else if (cmp == 0 && aligned && !bestAligned)
        {
            bestIndex = i;
        }
    }
    return bestIndex;
}
