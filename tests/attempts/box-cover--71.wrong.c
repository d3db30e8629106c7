static int32_t pushed(int64_t side, int64_t by) {
    int64_t to = side + by;
    return to < -INT32_MAX ? -INT32_MAX : to > INT32_MAX ? INT32_MAX : (int32_t)to;
}

tb_rect cover(tb_rect box, tb_point move) {
    return (tb_rect){pushed(box.x1, move.x < 0 ? move.x : 0),
                     pushed(box.y1, move.y < 0 ? move.y : 0),
                     pushed(box.x2, move.x > 0 ? move.x : 0),
                     pushed(box.y2, move.y > 0 ? move.y : 0)};
}
