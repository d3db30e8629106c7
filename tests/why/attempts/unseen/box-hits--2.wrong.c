// Do the shadows on one axis overlap at some time during the move?
static bool overlaps(int64_t a1, int64_t a2, int64_t move, int64_t b1, int64_t b2) {
    if (a1 == a2 && b1 == b2)
        return false;
    if (move > 0)
        a2 += move;
    else
        a1 += move;
    return a1 < b2 && b1 < a2;
}

bool hits(tb_rect box, tb_point move, tb_rect wall) {
    bool on_x = overlaps(box.x1, box.x2, move.x, wall.x1, wall.x2);
    bool on_y = overlaps(box.y1, box.y2, move.y, wall.y1, wall.y2);
    return on_x && on_y;
}
