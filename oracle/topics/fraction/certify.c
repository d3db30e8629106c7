// Each certificate multiplies and compares the parts as they were typed, so none relies
// on the gcds, divisions and roundings that found the answer.
#include "oracle/topics/fraction/fraction.h"

static exact cross_difference(parts a, parts b) {
    return q_sub(q_mul(a.top, b.bottom), q_mul(b.top, a.bottom));
}

// By Bézout's identity, the parts are coprime if top·x − bottom·y = 1 for some x and y.
void certify_reduced(parts typed, parts lowest) {
    certify(q_sign(cross_difference(typed, lowest)) == 0, "reducing keeps the value");
    exact multiple = q_mul(lowest.top, whole_inverse(lowest.top, lowest.bottom));
    certify(q_sign(lowest.bottom) > 0 &&
                q_is_whole(q_div(q_sub(multiple, q_int(1)), lowest.bottom)),
            "some multiples of a reduced fraction's parts differ by 1");
}

void certify_order(parts a, parts b, int order) {
    int reversal = q_sign(a.bottom) * q_sign(b.bottom);
    certify(order == reversal * q_sign(cross_difference(a, b)),
            "two fractions are in the order of their cross products");
}

static void certify_result(parts unreduced, const json_t *answer, const char *name) {
    bool given = !json_is_null(json_object_get(answer, name));
    parts lowest = given ? parts_field(answer, name) : parts_of(parts_value(unreduced));
    certify_reduced(unreduced, lowest);
    certify(given == q_less(q_max(q_abs(lowest.top), lowest.bottom), two_to(128)),
            "a result is given exactly when both of its parts fit 128 bits");
}

void certify_arithmetic(parts a, parts b, const json_t *answer) {
    exact left = q_mul(a.top, b.bottom), right = q_mul(b.top, a.bottom);
    exact bottom = q_mul(a.bottom, b.bottom);
    certify_result((parts){q_add(left, right), bottom}, answer, "sum");
    certify_result((parts){q_sub(left, right), bottom}, answer, "difference");
    certify_result((parts){q_mul(a.top, b.top), bottom}, answer, "product");
}

void certify_double(exact value, exact nearest) {
    certify(q_sign(value) == q_sign(nearest), "rounding to a double keeps the sign");
    if (q_sign(value) == 0)
        return;
    exact gap = two_to(double_exponent(nearest));
    exact mantissa = q_div(q_abs(nearest), gap);
    certify(q_is_whole(mantissa) && q_at_most(two_to(52), mantissa) &&
                q_less(mantissa, two_to(53)),
            "a double has a mantissa of 53 bits");
    exact error = q_sub(q_div(q_abs(value), gap), mantissa);
    // Just below a power of two, the doubles are twice as dense.
    bool denser = q_sign(error) < 0 && q_equal(mantissa, two_to(52));
    int order = q_compare(q_abs(error), q_ratio(1, denser ? 4 : 2));
    certify(order < 0 || (order == 0 && q_is_whole(q_div(mantissa, q_int(2)))),
            "no double is nearer, and a tie goes to the even mantissa");
}

void certify_snap(const json_t *question, exact step, const json_t *answer) {
    exact value = q_field(question, "a"), nearest = double_nearest(value);
    certify_double(value, nearest);
    exact moved = q_sub(step, q_mul(nearest, q_field(question, "steps")));
    certify(q_is_whole(step) && q_less(q_ratio(-1, 2), moved) &&
                q_at_most(moved, q_ratio(1, 2)),
            "snapping moves less than half a step down, or at most half a step up");
    bool fits = q_at_most(q_neg(two_to(31)), step) && q_less(step, two_to(31));
    certify(fits ? q_equal(q_field(answer, "snapped"), step)
                 : json_is_null(json_object_get(answer, "snapped")),
            "a step is given exactly when it fits int32_t");
}
