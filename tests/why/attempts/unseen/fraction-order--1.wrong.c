int order(int32_t p, int32_t q, int32_t r, int32_t s) {
    long long lhs = (long long)p * s;
    long long rhs = (long long)r * q;
    int answer = 0;
    if (lhs < rhs) answer = -1;
    if (lhs > rhs) answer = 1;
    // multiplying by a negative flips the inequality
    if (q < 0 || s < 0) answer = -answer;
    return answer;
}
