static bool clip(double from, double run, double low, double high, double *t0, double *t1) {
    if (run == 0)
        return low <= from && from <= high;
    double a = (low - from) / run, b = (high - from) / run;
    *t0 = fmax(*t0, fmin(a, b));
    *t1 = fmin(*t1, fmax(a, b));
    return *t0 <= *t1 + 1e-4;
}

bool can_see(tb_point from, tb_point to, int32_t size, const tb_tile *solid, size_t count) {
    for (size_t i = 0; i < count; i++) {
        double t0 = 0, t1 = 1, x = solid[i].column * size, y = solid[i].row * size;
        if (clip(from.x, to.x - from.x, x, x + size, &t0, &t1) && clip(from.y, to.y - from.y, y, y + size, &t0, &t1))
            return false;
    }
    return true;
}
