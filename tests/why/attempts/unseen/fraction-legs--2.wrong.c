typedef struct {
    int64_t num, den;
} ratio;

ratio total_time(int32_t p, int32_t q, int32_t r, int32_t s)
{
    ratio sum;
    if (q == s)
    {
        sum.num = p + r;
        sum.den = q;
    }
    else
    {
        sum.num = (int64_t)p * s + (int64_t)q * r;
        sum.den = (int64_t)q * s;
    }

    int64_t a = llabs(sum.num), b = llabs(sum.den);
    while (b != 0)
    {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    sum.num /= a;
    sum.den /= a;

    if (sum.den < 0 && sum.num > 0)
    {
        sum.num = -sum.num;
        sum.den = -sum.den;
    }
    return sum;
}
