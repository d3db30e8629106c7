// The oracle's rays: the points from + t·run for t from 0 to 1, measured in tiles.
#ifndef ORACLE_TOPICS_RAY_RAY_H
#define ORACLE_TOPICS_RAY_RAY_H

#include "oracle/core/op.h"
#include "oracle/geometry/lattice.h"
#include "oracle/picture/svg.h"

typedef struct {
    vector from, run;
    exact size;
    bool touching;
} ray;

typedef struct {
    ivec tile;
    exact t;
    bool just_after; // the tile holds the points after t, but not the one at t
} visit;

typedef struct {
    visit *items; // for free()
    size_t count;
} visits;

ray ray_read(const json_t *question);
vector ray_at(ray line, exact t);
// 0, 1 and each t at which the ray meets a grid line, ascending; for free(). The t of a
// corner stands twice.
exact *ray_events(ray line, size_t *count);
visits ray_visits(ray line);
void ray_certify(ray line, visits found);

json_t *ray_question(ivec from, ivec to, int64_t size);
json_t *ray_solve(const json_t *question);
void ray_explain(const json_t *question, working *steps);
void ray_shrink(const json_t *question, json_t *candidates);
void ray_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                text *out);
void ray_draw(const json_t *question, const json_t *expected, const json_t *actual,
              text *out);
// The same picture as one panel of a larger one, which is left viewing it.
void ray_paint(svg *picture, area pixels, const json_t *question,
               const json_t *expected, const json_t *actual);

extern const case_class ray_classes[];

#endif
