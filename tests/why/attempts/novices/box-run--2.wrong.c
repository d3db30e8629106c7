int32_t run(tb_rect box, int32_t dx, const tb_rect *walls, size_t count)
{
    long long distance = dx < 0 ? -(long long)dx : dx;

    for (size_t k = 0; k < count; ++k)
    {
        const tb_rect *wall = &walls[k];
        bool sameLane = box.y1 < wall->y2 && wall->y1 < box.y2;
        if (!sameLane) continue;

        long long space = dx > 0 ? (long long)wall->x1 - box.x2
                                 : (long long)box.x1 - wall->x2;
        if (space > 0 && space < distance)
            distance = space;
    }

    return (int32_t)(dx < 0 ? -distance : distance);
}
