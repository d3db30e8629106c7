// The answers come from comparing ends. These check them by centres and half sizes.
#include "oracle/topics/rect/rect.h"

static exact centre(interval span) {
    return q_div(q_add(span.low, span.high), q_int(2));
}

static exact half_size(interval span) {
    return q_div(q_sub(span.high, span.low), q_int(2));
}

void rect_certify_shared(interval a, interval b, interval shared) {
    exact apart = q_abs(q_sub(centre(a), centre(b)));
    certify(q_at_most(apart, q_add(half_size(a), half_size(b))) == (shared.low != NULL),
            "the centre test agrees with the shared part");
    if (!shared.low)
        return;
    exact before = q_sub(shared.low, q_ratio(1, 2)),
          after = q_add(shared.high, q_ratio(1, 2));
    certify(!(interval_holds(a, before) && interval_holds(b, before)) &&
                !(interval_holds(a, after) && interval_holds(b, after)),
            "the shared part can be no larger");
}

void rect_certify_holds(interval span, interval_ends included, exact value,
                        bool holds) {
    exact offset = q_sub(value, centre(span));
    int reach = q_compare(q_abs(offset), half_size(span));
    bool end_counts =
        (q_sign(offset) > 0 || included.low) && (q_sign(offset) < 0 || included.high);
    certify(holds == (reach < 0 || (reach == 0 && end_counts)),
            "the distance from the centre agrees with the ends");
}
