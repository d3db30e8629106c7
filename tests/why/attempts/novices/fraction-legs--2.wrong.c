typedef struct {
    int64_t num, den;
} ratio;

static int64_t Gcd(int64_t a, int64_t b)
{
    return b == 0 ? llabs(a) : Gcd(b, a % b);
}

ratio total_time(int32_t p, int32_t q, int32_t r, int32_t s)
{
    // lowest common denominator
    int64_t lcd = llabs(q / Gcd(q, s) * s);
    ratio result;
    result.num = p * (lcd / q) + r * (lcd / s);
    result.den = lcd;

    int64_t common = Gcd(result.num, result.den);
    result.num /= common;
    result.den = result.den / Gcd(result.num, result.den);
    return result;
}
