static bool a_corner_inside(tb_rect a, tb_rect b) {
    return tb_rect_contains(b, (tb_point){a.x1, a.y1}) ||
           tb_rect_contains(b, (tb_point){a.x2, a.y1}) ||
           tb_rect_contains(b, (tb_point){a.x1, a.y2}) ||
           tb_rect_contains(b, (tb_point){a.x2, a.y2});
}

static bool plus_sign(tb_rect beam, tb_rect door) {
    return beam.x1 <= door.x1 && door.x2 <= beam.x2 &&
           door.y1 <= beam.y1 && beam.y2 <= door.y2;
}

bool rects_meet(tb_rect a, tb_rect b) {
    if (plus_sign(a, b))
        return true;
    return a_corner_inside(a, b) || a_corner_inside(b, a);
}
