#include "oracle/geometry/projection.h"

#include "oracle/core/op.h"

// Sliding the point along d brings it nearer p exactly when the gap leans that way.
static void certify_candidate(exact t, vector gap, vector d) {
    int from_start = q_sign(t);
    int from_end = q_compare(t, q_int(1));
    int lean = q_sign(v_dot(gap, d));
    certify(from_start >= 0 && from_end <= 0, "a candidate lies on its segment");
    certify(lean >= 0 || from_start == 0, "no nearer spot lies behind a candidate");
    certify(lean <= 0 || from_end == 0, "no nearer spot lies ahead of a candidate");
}

candidate candidate_between(vector a, vector b, vector p) {
    exact zero = q_int(0);
    vector d = v_sub(b, a);
    exact raw = v_equal(a, b) ? zero : q_div(v_dot(v_sub(p, a), d), v_dot(d, d));
    exact t = q_min(q_max(raw, zero), q_int(1));
    vector point = v_add(a, v_scale(t, d));
    vector gap = v_sub(p, point);
    certify_candidate(t, gap, d);
    return (candidate){raw, t, point, v_dot(gap, gap)};
}
