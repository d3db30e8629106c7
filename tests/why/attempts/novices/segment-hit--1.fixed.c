static int64_t cross(tb_point u, tb_point v) {
    return (int64_t)u.x * v.y - (int64_t)u.y * v.x;
}

static int64_t dot(tb_point u, tb_point v) {
    return (int64_t)u.x * v.x + (int64_t)u.y * v.y;
}

static tb_point minus(tb_point p, tb_point q) {
    return (tb_point){p.x - q.x, p.y - q.y};
}

bool first_hit(tb_segment path, tb_segment wall, tb_fraction *t) {
    tb_point d = minus(path.to, path.from), e = minus(wall.to, wall.from);
    tb_point gap = minus(wall.from, path.from);
    int64_t bottom = cross(d, e);
    if (bottom == 0) {
        tb_point gap2 = minus(wall.to, path.from);
        int64_t length = dot(d, d);
        if (length == 0) {
            *t = tb_fraction_of(0, 1);
            return cross(gap, gap2) == 0 && dot(gap, gap2) <= 0;
        }
        if (cross(gap, d) != 0)
            return false;
        int64_t t0 = dot(gap, d), t1 = dot(gap2, d);
        int64_t enter = t0 < t1 ? t0 : t1, leave = t0 < t1 ? t1 : t0;
        if (leave < 0 || enter > length)
            return false;
        *t = tb_fraction_of(enter < 0 ? 0 : enter, length);
        return true;
    }
    int64_t sign = bottom < 0 ? -1 : 1;
    int64_t on_path = sign * cross(gap, e), on_wall = sign * cross(gap, d);
    bottom *= sign;
    *t = tb_fraction_of(on_path, bottom);
    return 0 <= on_path && on_path <= bottom && 0 <= on_wall && on_wall <= bottom;
}
