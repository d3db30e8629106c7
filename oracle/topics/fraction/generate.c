#include "oracle/topics/fraction/generate.h"

#include "common/memory.h"

static const int64_t type_bits[] = {31, 32, 63, 64, 127, 128};

exact random_between(rng *rng, exact least, exact most) {
    // 64 bits more than the widest range make the remainder as good as uniform.
    fmpq *bits = exact_new();
    for (int word = 0; word < 3; word++) {
        fmpz_mul_2exp(fmpq_numref(bits), fmpq_numref(bits), 64);
        fmpz_add_ui(fmpq_numref(bits), fmpq_numref(bits), rng_bits(rng));
    }
    return q_add(least, whole_mod(bits, q_add(q_sub(most, least), q_int(1))));
}

exact random_up_to(rng *rng, exact most) {
    return random_between(rng, q_int(1), most);
}

exact random_any_size(rng *rng, exact least, exact most) {
    int64_t bits = rng_between(rng, (int64_t)fmpq_height_bits(least),
                               (int64_t)fmpq_height_bits(most));
    return random_between(rng, q_max(least, two_to(bits - 1)),
                          q_min(most, q_sub(two_to(bits), q_int(1))));
}

exact random_ceiling(const rng *rng) {
    return rng->limit == NO_LIMIT ? q_sub(two_to(128), q_int(1)) : q_int(rng->limit);
}

exact random_reach(rng *rng) {
    switch (rng_below(rng, 4)) {
    case 0:
        return q_min(q_int(30), random_ceiling(rng));
    case 1:
        return random_ceiling(rng);
    default:
        return random_any_size(rng, q_int(LEAST_LIMIT), random_ceiling(rng));
    }
}

static exact random_part(rng *rng, exact reach) {
    return rng_below(rng, 4) ? random_up_to(rng, reach)
                             : random_any_size(rng, q_int(1), reach);
}

parts random_parts(rng *rng, exact reach) {
    exact top = random_part(rng, reach);
    return (parts){top, random_part(rng, reach)};
}

parts random_spelling(rng *rng, parts a, exact reach) {
    exact room = q_floor(q_div(reach, q_max(q_abs(a.top), q_abs(a.bottom))));
    return parts_times(a, random_part(rng, room));
}

parts with_signs(parts a, size_t pattern) {
    return (parts){pattern & 1 ? q_neg(a.top) : a.top,
                   pattern & 2 ? q_neg(a.bottom) : a.bottom};
}

parts random_signs(rng *rng, parts a) {
    return with_signs(a, rng_below(rng, 4));
}

static parts fibonacci_up_to(exact reach) {
    parts pair = {q_int(5), q_int(3)};
    while (q_at_most(q_add(pair.top, pair.bottom), reach))
        pair = (parts){q_add(pair.top, pair.bottom), pair.top};
    return pair;
}

parts random_fibonacci(rng *rng) {
    exact most = random_ceiling(rng);
    return fibonacci_up_to(rng->index == 0 ? most
                                           : random_any_size(rng, q_int(5), most));
}

bool is_fibonacci(parts a) {
    // x² − xy − y² is ±1 for consecutive Fibonacci numbers, and for no other pair.
    exact x = q_max(q_abs(a.top), q_abs(a.bottom));
    exact y = q_min(q_abs(a.top), q_abs(a.bottom));
    return q_sign(y) > 0 &&
           q_equal(q_abs(q_sub(q_mul(x, q_sub(x, y)), q_mul(y, y))), q_int(1));
}

static exact random_near_an_end(rng *rng) {
    size_t types = 1;
    while (types < COUNT_OF(type_bits) &&
           q_at_most(q_sub(two_to(type_bits[types]), q_int(1)), random_ceiling(rng)))
        types++;
    exact end = two_to(type_bits[rng_bool(rng) ? types - 1 : rng_below(rng, types)]);
    return random_between(rng, q_sub(end, q_int(2)),
                          q_min(q_add(end, q_int(2)), random_ceiling(rng)));
}

parts random_extreme(rng *rng) {
    exact end = random_near_an_end(rng);
    exact other =
        rng_bool(rng) ? random_near_an_end(rng) : random_up_to(rng, random_reach(rng));
    parts a = rng_bool(rng) ? (parts){end, other} : (parts){other, end};
    return random_signs(rng, a);
}

static bool is_near_an_end(exact part) {
    for (size_t i = 0; i < COUNT_OF(type_bits); i++)
        if (q_at_most(q_abs(q_sub(q_abs(part), two_to(type_bits[i]))), q_int(2)))
            return true;
    return false;
}

bool is_extreme(parts a) {
    return is_near_an_end(a.top) || is_near_an_end(a.bottom);
}
