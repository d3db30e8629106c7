// Where two segments meet: list every point that could end the shared part, and keep
// those that lie on both.
#ifndef ORACLE_TOPICS_SEGMENT_SEGMENT_H
#define ORACLE_TOPICS_SEGMENT_SEGMENT_H

#include "oracle/core/op.h"
#include "oracle/geometry/vector.h"
#include "oracle/picture/svg.h"

typedef struct {
    vector from, to;
} line_segment;

typedef struct {
    const char *name;
    vector at;
    bool on_a, on_b;
} suspect;

enum { END_COUNT = 4 };

typedef struct {
    line_segment a, b;
    suspect
        suspects[END_COUNT + 1]; // the ends, then the lines' crossing if they have one
    size_t suspect_count;
    vector shared[2]; // the least and the greatest shared point, by x and then y
    size_t shared_count;
} meeting;

static inline vector segment_direction(line_segment s) {
    return v_sub(s.to, s.from);
}

// Certified.
meeting meeting_of(const json_t *question);
const char *meeting_contact(const meeting *found);
void meeting_certify(const meeting *found);
bool point_precedes(vector u, vector v);

extern const case_class segment_classes[];
json_t *segment_solve(const json_t *question);
void segment_explain(const json_t *question, working *steps);
void segment_sketch(const json_t *question, const json_t *expected,
                    const json_t *actual, text *out);
void segment_draw(const json_t *question, const json_t *expected, const json_t *actual,
                  text *out);
// The two segments and what they share, into a view of the caller's.
void segment_draw_pair(svg *picture, const json_t *question, const json_t *expected);
void segment_shrink(const json_t *question, json_t *candidates);

#endif
