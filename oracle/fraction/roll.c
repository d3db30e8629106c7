#include "oracle/fraction/roll.h"

#include "base/memory.h"

static const int64_t type_bits[] = {31, 32, 63, 64, 127, 128};

exact roll_between(dice *dice, exact least, exact most) {
    // 64 bits more than the widest range make the remainder as good as uniform.
    fmpq *bits = exact_new();
    for (int word = 0; word < 3; word++) {
        fmpz_mul_2exp(fmpq_numref(bits), fmpq_numref(bits), 64);
        fmpz_add_ui(fmpq_numref(bits), fmpq_numref(bits), dice_bits(dice));
    }
    return q_add(least, whole_mod(bits, q_add(q_sub(most, least), q_int(1))));
}

exact roll_up_to(dice *dice, exact most) {
    return roll_between(dice, q_int(1), most);
}

exact roll_any_size(dice *dice, exact least, exact most) {
    int64_t bits = dice_between(dice, (int64_t)fmpq_height_bits(least),
                                (int64_t)fmpq_height_bits(most));
    return roll_between(dice, q_max(least, two_to(bits - 1)),
                        q_min(most, q_sub(two_to(bits), q_int(1))));
}

exact roll_ceiling(const dice *dice) {
    return dice->limit == NO_LIMIT ? q_sub(two_to(128), q_int(1)) : q_int(dice->limit);
}

exact roll_reach(dice *dice) {
    switch (dice_below(dice, 4)) {
    case 0:
        return q_min(q_int(30), roll_ceiling(dice));
    case 1:
        return roll_ceiling(dice);
    default:
        return roll_any_size(dice, q_int(LEAST_LIMIT), roll_ceiling(dice));
    }
}

static exact roll_part(dice *dice, exact reach) {
    return dice_below(dice, 4) ? roll_up_to(dice, reach)
                               : roll_any_size(dice, q_int(1), reach);
}

parts roll_parts(dice *dice, exact reach) {
    exact top = roll_part(dice, reach);
    return (parts){top, roll_part(dice, reach)};
}

parts roll_spelling(dice *dice, parts a, exact reach) {
    exact room = q_floor(q_div(reach, q_max(q_abs(a.top), q_abs(a.bottom))));
    return parts_times(a, roll_part(dice, room));
}

parts with_signs(parts a, size_t pattern) {
    return (parts){pattern & 1 ? q_neg(a.top) : a.top,
                   pattern & 2 ? q_neg(a.bottom) : a.bottom};
}

parts roll_signs(dice *dice, parts a) {
    return with_signs(a, dice_below(dice, 4));
}

static parts fibonacci_up_to(exact reach) {
    parts pair = {q_int(5), q_int(3)};
    while (q_at_most(q_add(pair.top, pair.bottom), reach))
        pair = (parts){q_add(pair.top, pair.bottom), pair.top};
    return pair;
}

parts roll_fibonacci(dice *dice) {
    exact most = roll_ceiling(dice);
    return fibonacci_up_to(dice->index == 0 ? most
                                            : roll_any_size(dice, q_int(5), most));
}

bool is_fibonacci(parts a) {
    // x² − xy − y² is ±1 for consecutive Fibonacci numbers, and for no other pair.
    exact x = q_max(q_abs(a.top), q_abs(a.bottom));
    exact y = q_min(q_abs(a.top), q_abs(a.bottom));
    return q_sign(y) > 0 &&
           q_equal(q_abs(q_sub(q_mul(x, q_sub(x, y)), q_mul(y, y))), q_int(1));
}

static exact roll_near_an_end(dice *dice) {
    size_t types = 1;
    while (types < COUNT_OF(type_bits) &&
           q_at_most(q_sub(two_to(type_bits[types]), q_int(1)), roll_ceiling(dice)))
        types++;
    exact end =
        two_to(type_bits[dice_flip(dice) ? types - 1 : dice_below(dice, types)]);
    return roll_between(dice, q_sub(end, q_int(2)),
                        q_min(q_add(end, q_int(2)), roll_ceiling(dice)));
}

parts roll_extreme(dice *dice) {
    exact end = roll_near_an_end(dice);
    exact other =
        dice_flip(dice) ? roll_near_an_end(dice) : roll_up_to(dice, roll_reach(dice));
    parts a = dice_flip(dice) ? (parts){end, other} : (parts){other, end};
    return roll_signs(dice, a);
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
