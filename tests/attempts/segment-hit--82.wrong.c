static int64_t cross(tb_point u, tb_point v) {
    return (int64_t)u.x * v.y - (int64_t)u.y * v.x;
}

static int64_t dot(tb_point u, tb_point v) {
    return (int64_t)u.x * v.x + (int64_t)u.y * v.y;
}

static tb_point minus(tb_point p, tb_point q) {
    return (tb_point){p.x - q.x, p.y - q.y};
}

static bool parallel_hit(tb_segment path, tb_segment wall, tb_fraction *t) {
    tb_point d = minus(path.to, path.from);
    tb_point near = minus(wall.from, path.from), far = minus(wall.to, path.from);
    *t = tb_fraction_of(0, 1);
    if (dot(d, d) == 0)
        return cross(near, far) == 0 && (dot(near, far) < 0 || dot(near, near) == 0);
    if (cross(d, near) != 0)
        return false;
    int64_t one = dot(near, d), other = dot(far, d);
    int64_t enter = one < other ? one : other, leave = one < other ? other : one;
    if (enter > 0)
        *t = tb_fraction_of(enter, dot(d, d));
    return leave >= 0 && enter <= dot(d, d);
}

bool first_hit(tb_segment path, tb_segment wall, tb_fraction *t) {
    tb_point d = minus(path.to, path.from), e = minus(wall.to, wall.from);
    tb_point gap = minus(wall.from, path.from);
    int64_t bottom = cross(d, e);
    if (bottom == 0)
        return parallel_hit(path, wall, t);
    int64_t sign = bottom < 0 ? -1 : 1;
    int64_t on_path = sign * cross(gap, e), on_wall = sign * cross(gap, d);
    bottom *= sign;
    *t = tb_fraction_of(on_path, bottom);
    return 0 <= on_path && on_path <= bottom && 0 <= on_wall && on_wall <= bottom;
}
