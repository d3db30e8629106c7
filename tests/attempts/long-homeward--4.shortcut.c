size_t follow_home(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    tb_point back[segment + 2];
    for (size_t i = 0; i < segment + 2; i++)
        back[i] = nodes[segment + 1 - i];
    tb_follower follower = {back, segment + 2, reach, 0};
    tb_closest found;
    if (tb_follower_move(&follower, p, &found) != TB_OK)
        abort();
    return segment - found.segment;
}
