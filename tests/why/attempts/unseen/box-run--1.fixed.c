int32_t run(tb_rect box, int32_t dx, const tb_rect *walls, size_t count)
{
    int64_t allowed = llabs((long long)dx);
    for (size_t i = 0; i < count; i++)
    {
        tb_rect wall = walls[i];
        bool sameLane = box.y1 < wall.y2 && wall.y1 < box.y2;
        if (!sameLane) continue;
        if (box.x1 == box.x2 && wall.x1 == wall.x2) continue;

        int64_t distance = dx > 0 ? (int64_t)wall.x1 - box.x2 : (int64_t)box.x1 - wall.x2;
        if (distance >= 0 && distance < allowed)
            allowed = distance;
    }
    return (int32_t)(dx < 0 ? -allowed : allowed);
}
