static int64_t cross(tb_point u, tb_point v) {
    return (int64_t)u.x * v.y - (int64_t)u.y * v.x;
}

static tb_point minus(tb_point p, tb_point q) {
    return (tb_point){p.x - q.x, p.y - q.y};
}

static bool contains(tb_segment s, tb_point p) {
    tb_point u = minus(s.from, p), v = minus(s.to, p);
    return cross(u, v) == 0 && u.x * v.x + u.y * v.y <= 0;
}

static int taxi(tb_point p, tb_point q) {
    return abs(p.x - q.x) + abs(p.y - q.y);
}

static bool parallel_hit(tb_segment path, tb_segment wall, tb_fraction *t) {
    if (contains(wall, path.from)) {
        *t = tb_fraction_of(0, 1);
        return true;
    }
    tb_point ends[2] = {wall.from, wall.to};
    int best = -1;
    for (int i = 0; i < 2; i++) {
        if (contains(path, ends[i]) && (best < 0 || taxi(path.from, ends[i]) < best))
            best = taxi(path.from, ends[i]);
    }
    if (best < 0)
        return false;
    *t = tb_fraction_of(best, taxi(path.from, path.to));
    return true;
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
