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
        if (cross(gap, d) != 0 || cross(gap, e) != 0)
            return false;
        tb_point gap2 = minus(wall.to, path.from);
        int64_t len = dot(d, d);
        if (len == 0) {
            *t = tb_fraction_of(0, 1);
            return dot(gap, gap2) <= 0;
        }
        int64_t t1 = dot(gap, d), t2 = dot(gap2, d);
        int64_t lo = t1 < t2 ? t1 : t2, hi = t1 < t2 ? t2 : t1;
        if (hi < 0 || lo > len)
            return false;
        *t = tb_fraction_of(lo, len);
        return true;
    }
    int64_t sign = bottom < 0 ? -1 : 1;
    int64_t on_path = sign * cross(gap, e), on_wall = sign * cross(gap, d);
    bottom *= sign;
    *t = tb_fraction_of(on_path, bottom);
    return 0 <= on_path && on_path <= bottom && 0 <= on_wall && on_wall <= bottom;
}
