// Where two segments meet: list every spot that could end the shared part, and keep
// those that lie on both.
#ifndef ORACLE_SEGMENT_SEGMENT_H
#define ORACLE_SEGMENT_SEGMENT_H

#include "oracle/op.h"
#include "oracle/picture/svg.h"
#include "oracle/route/vector.h"

typedef struct {
    vector from, to;
} stroke;

typedef struct {
    const char *name;
    vector at;
    bool on_a, on_b;
} suspect;

enum { END_COUNT = 4 };

typedef struct {
    stroke a, b;
    suspect
        suspects[END_COUNT + 1]; // the ends, then the lines' crossing if they have one
    size_t suspect_count;
    vector shared[2]; // the least and the greatest shared spot, by x and then y
    size_t shared_count;
} meeting;

static inline vector stroke_arrow(stroke s) {
    return v_sub(s.to, s.from);
}

// Certified.
meeting meeting_of(const json_t *question);
const char *meeting_contact(const meeting *found);
void meeting_certify(const meeting *found);
bool spot_precedes(vector u, vector v);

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
