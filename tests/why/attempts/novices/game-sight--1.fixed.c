bool can_see(tb_point from, tb_point to, int32_t size, const tb_tile *solid,
             size_t count) {
    tb_segment sight = {from, to};
    for (size_t i = 0; i < count; i++) {
        int32_t x = (int32_t)solid[i].column * size;
        int32_t y = (int32_t)solid[i].row * size;
        tb_point corners[4] = {{x, y}, {x + size, y}, {x + size, y + size}, {x, y + size}};
        if (x <= from.x && from.x <= x + size && y <= from.y && from.y <= y + size)
            return false;
        for (int k = 0; k < 4; k++) {
            tb_segment edge = {corners[k], corners[(k + 1) % 4]};
            if (tb_segment_intersect(sight, edge).contact != TB_CONTACT_NONE)
                return false;
        }
    }
    return true;
}
