static int64_t cross(tb_point u, tb_point v) { return (int64_t)u.x * v.y - (int64_t)u.y * v.x; }
static int64_t dot(tb_point u, tb_point v) { return (int64_t)u.x * v.x + (int64_t)u.y * v.y; }
static tb_point minus(tb_point p, tb_point q) { return (tb_point){p.x - q.x, p.y - q.y}; }
bool first_hit(tb_segment path, tb_segment wall, tb_fraction *t) {
    tb_point d = minus(path.to, path.from), e = minus(wall.to, wall.from);
    tb_point gap = minus(wall.from, path.from), far = minus(wall.to, path.from);
    int64_t bottom = cross(d, e);
    if (bottom == 0) {
        *t = tb_fraction_of(0, 1);
        if (cross(gap, far) == 0 && dot(gap, far) <= 0)
            return true;
        if (dot(d, d) == 0 || cross(gap, d) != 0)
            return false;
        int64_t a = dot(gap, d), b = dot(far, d);
        int64_t first = a < b ? a : b;
        *t = tb_fraction_of(first, dot(d, d));
        return first >= 0 && first <= dot(d, d);
    }
    int64_t sign = bottom < 0 ? -1 : 1;
    int64_t on_path = sign * cross(gap, e), on_wall = sign * cross(gap, d);
    bottom *= sign;
    *t = tb_fraction_of(on_path, bottom);
    return 0 <= on_path && on_path <= bottom && 0 <= on_wall && on_wall <= bottom;
}
