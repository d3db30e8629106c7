#include "oracle/geometry/projection.h"
#include "oracle/topics/segment/segment.h"

// Whether all of a lies before all of b, or all after it, as measured along `axis`.
static bool separates(vector axis, line_segment a, line_segment b) {
    exact a_from = v_dot(axis, a.from);
    exact a_to = v_dot(axis, a.to);
    exact b_from = v_dot(axis, b.from);
    exact b_to = v_dot(axis, b.to);
    return q_less(q_max(a_from, a_to), q_min(b_from, b_to)) ||
           q_less(q_max(b_from, b_to), q_min(a_from, a_to));
}

// The shortest way between segments that do not meet starts at an end, and a line
// across that way parts them.
static bool can_be_parted(const meeting *found) {
    for (size_t i = 0; i < END_COUNT; i++) {
        vector end = found->suspects[i].at;
        line_segment other = i < 2 ? found->b : found->a;
        vector way = v_sub(end, candidate_between(other.from, other.to, end).point);
        if (separates(way, found->a, found->b))
            return true;
    }
    return false;
}

static bool is_between_ends(line_segment s, vector at) {
    vector back = v_sub(s.from, at);
    vector ahead = v_sub(s.to, at);
    return q_sign(v_cross(back, ahead)) == 0 && q_sign(v_dot(back, ahead)) <= 0;
}

static bool reaches_past(line_segment s, vector at, bool upwards) {
    return upwards ? point_precedes(at, s.from) || point_precedes(at, s.to)
                   : point_precedes(s.from, at) || point_precedes(s.to, at);
}

// Segments that share a point share more only if they are parallel and both go on.
static bool shares_more(const meeting *found, bool upwards) {
    vector at = found->shared[upwards];
    return q_sign(v_cross(segment_direction(found->a), segment_direction(found->b))) ==
               0 &&
           reaches_past(found->a, at, upwards) && reaches_past(found->b, at, upwards);
}

void meeting_certify(const meeting *found) {
    if (found->shared_count == 0) {
        certify(can_be_parted(found), "a line parts segments that do not meet");
        return;
    }
    for (size_t i = 0; i < 2; i++) {
        certify(is_between_ends(found->a, found->shared[i]) &&
                    is_between_ends(found->b, found->shared[i]),
                "a shared point lies on both segments");
        certify(!shares_more(found, i == 1), "the shared part goes no farther");
    }
}
