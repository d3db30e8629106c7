// The oracle's moving boxes. Axis 0 is x and axis 1 is y.
#ifndef ORACLE_TOPICS_BOX_BOX_H
#define ORACLE_TOPICS_BOX_BOX_H

#include "oracle/core/op.h"

typedef struct {
    exact low[2], high[2];
} aabb;

// At time t, from 0 to 1, the box has moved by t·move.
typedef struct {
    aabb box;
    exact move[2];
} motion;

typedef enum { HIT_NONE, HIT_FACE, HIT_CORNER, HIT_INSIDE } hit_kind;

typedef struct {
    hit_kind kind;
    exact t; // NULL unless a face or a corner is hit
    int normal[2];
} impact;

enum { NO_WALL = -1 };

// A straight part of a slide. It has all of the move that is left, and ends at `t`.
typedef struct {
    motion motion;
    exact t;
    json_int_t stops[2];
    bool on_corner;
} slide_leg;

typedef struct {
    slide_leg legs[2];
    size_t count;
    aabb end;
    json_int_t stops[2];
} slide_path;

aabb aabb_read(const json_t *rect);
bool aabb_overlap_on(aabb a, aabb b, size_t axis);
bool aabb_collide(aabb a, aabb b);
bool aabb_meet(aabb a, aabb b); // touching counts
motion motion_read(const json_t *question);
aabb motion_at(motion moving, exact t);
// When the high side of the box is level with the low side of the wall, or, with
// `far`, its low side with the wall's high side. The axis must move.
exact motion_level_with(motion moving, aabb wall, size_t axis, bool far);

// These two take the one wall of a sweep for a list of one.
size_t box_wall_count(const json_t *question);
const json_t *box_wall_at(const json_t *question, size_t index);
aabb box_wall(const json_t *question, size_t index);

impact box_first_impact(motion moving, aabb wall);
slide_path box_slide_path(const json_t *question);
void box_certify_impact(motion moving, aabb wall, impact found);
void box_certify_path(const json_t *question, const slide_path *path);

extern const char *const box_hit_names[];
json_t *box_solve_sweep(const json_t *question);
json_t *box_solve_slide(const json_t *question);
void box_explain_sweep(const json_t *question, working *steps);
void box_explain_slide(const json_t *question, working *steps);
void box_shrink(const json_t *question, json_t *candidates);
void box_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                text *out);
void box_draw(const json_t *question, const json_t *expected, const json_t *actual,
              text *out);

extern const case_class box_sweep_classes[], box_slide_classes[];

#endif
