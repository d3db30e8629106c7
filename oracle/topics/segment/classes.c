#include "oracle/topics/segment/generate.h"
#include "oracle/topics/segment/segment.h"

// Every pair of segments lies in exactly one of these ways.
typedef enum {
    CROSS,
    SHORT,
    TEE,
    CORNER,
    PARALLEL,
    OVERLAP,
    END_TO_END,
    IN_LINE,
    DOT
} layout;

static layout layout_with_crossing(const meeting *found) {
    size_t shared_ends = 0;
    for (size_t i = 0; i < END_COUNT; i++)
        shared_ends += found->suspects[i].on_a && found->suspects[i].on_b;
    if (shared_ends > 0)
        return shared_ends == 1 ? TEE : CORNER;
    return found->shared_count > 0 ? CROSS : SHORT;
}

static exact area_beside(line_segment s, vector at) {
    return q_abs(v_cross(segment_direction(s), v_sub(at, s.from)));
}

static layout layout_of(const json_t *question) {
    meeting found = meeting_of(question);
    if (v_equal(found.a.from, found.a.to) || v_equal(found.b.from, found.b.to))
        return DOT;
    if (found.suspect_count > END_COUNT)
        return layout_with_crossing(&found);
    if (found.shared_count > 0)
        return found.shared_count == 1 ? END_TO_END : OVERLAP;
    return q_sign(area_beside(found.a, found.b.from)) == 0 ? IN_LINE : PARALLEL;
}

static bool is_cross(const json_t *question) {
    return layout_of(question) == CROSS;
}

static bool is_short(const json_t *question) {
    return layout_of(question) == SHORT;
}

static bool is_tee(const json_t *question) {
    return layout_of(question) == TEE;
}

static bool is_corner(const json_t *question) {
    return layout_of(question) == CORNER;
}

static bool is_parallel(const json_t *question) {
    return layout_of(question) == PARALLEL;
}

static bool is_overlap(const json_t *question) {
    return layout_of(question) == OVERLAP;
}

static bool is_end_to_end(const json_t *question) {
    return layout_of(question) == END_TO_END;
}

static bool is_in_line(const json_t *question) {
    return layout_of(question) == IN_LINE;
}

static bool is_dot(const json_t *question) {
    return layout_of(question) == DOT;
}

// An end is off the other's line, by less than 2⁻⁵³ of that segment's length.
static bool is_hairline(const json_t *question) {
    meeting found = meeting_of(question);
    for (size_t i = 0; i < END_COUNT; i++) {
        line_segment other = i < 2 ? found.b : found.a;
        exact area = area_beside(other, found.suspects[i].at);
        exact length2 = v_dot(segment_direction(other), segment_direction(other));
        if (q_sign(area) > 0 && q_less(q_mul(area, q_int(INT64_C(1) << 53)), length2))
            return true;
    }
    return false;
}

static bool is_extreme(const json_t *question) {
    return ivecs_are_extreme(json_object_get(question, "a")) ||
           ivecs_are_extreme(json_object_get(question, "b"));
}

const case_class segment_classes[] = {
    {"cross", "They cross, away from all four ends.", segment_make_cross, is_cross, 0},
    {"short", "Their lines cross, but a segment stops short.", segment_make_short,
     is_short, 0},
    {"tee", "An end of one touches the inside of the other.", segment_make_tee, is_tee,
     0},
    {"corner", "They share an end, at an angle.", segment_make_corner, is_corner, 0},
    {"parallel", "They lie on two parallel lines.", segment_make_parallel, is_parallel,
     0},
    {"overlap", "They share a stretch of one line.", segment_make_overlap, is_overlap,
     0},
    {"end-to-end", "They lie on one line and share only an end.",
     segment_make_end_to_end, is_end_to_end, 0},
    {"in-line", "They lie on one line, with a gap between.", segment_make_in_line,
     is_in_line, 0},
    {"dot", "One or both have no length.", segment_make_dot, is_dot, 0},
    {"hairline", "An end is off the other's line by less than a double can tell.",
     segment_make_hairline, is_hairline, HAIRLINE_REACH},
    {"extreme", "Coordinates near the ends of int32_t.", segment_make_extreme,
     is_extreme, NO_LIMIT},
    {"random", "Any two segments.", segment_make_random, NULL, 0},
    {0},
};
