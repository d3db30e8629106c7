static bool Overlaps(tb_rect a, tb_rect b)
{
    return a.x1 < b.x2 && b.x1 < a.x2 && a.y1 < b.y2 && b.y1 < a.y2;
}

bool on_floor(tb_rect box, const tb_rect *walls, size_t count)
{
    tb_rect groundCheck = {box.x1, box.y1 - 1, box.x2, box.y2 - 1};
    for (size_t i = 0; i < count; i++)
    {
        if (Overlaps(box, walls[i]))
            return false;
        if (Overlaps(groundCheck, walls[i]))
            return true;
    }
    return false;
}
