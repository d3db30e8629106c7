typedef struct { int64_t num, den; } ratio;
ratio tidy(ratio r) {
    int sign = 1;
    if (r.num < 0) sign = -sign;
    if (r.den < 0) sign = -sign;
    int64_t top = abs(r.num);
    int64_t bottom = abs(r.den);
    int64_t a = top, b = bottom;
    while (b) {
        int64_t t = a % b;
        a = b;
        b = t;
    }
    ratio out;
    out.num = sign * (top / a);
    out.den = bottom / a;
    return out;
}
