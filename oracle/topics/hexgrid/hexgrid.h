// The oracle's hex grid, which knows only centres and distances. A cell is an ivec of q
// and r, and a point is a vector of x and z.
#ifndef ORACLE_TOPICS_HEXGRID_HEXGRID_H
#define ORACLE_TOPICS_HEXGRID_HEXGRID_H

#include "oracle/core/op.h"
#include "oracle/geometry/lattice.h"
#include "oracle/picture/svg.h"

typedef struct {
    ivec cell;
    exact dist2;
} nearby;

enum { HEXGRID_NEARBY = 4 };

vector hexgrid_point(const json_t *question);
ivec hexgrid_end(const json_t *question, const char *name);
vector hexgrid_centre(ivec cell);
exact hexgrid_dist2(vector point, ivec cell);
// Turned anticlockwise about the cell [0,0], by a sixth of a turn so many times.
ivec hexgrid_turned(ivec cell, size_t sixths);
// The cells round a point, best first.
void hexgrid_rank(vector point, nearby cells[HEXGRID_NEARBY]);
// How many centres are nearest: 1, or 2 on a side, or 3 on a corner.
size_t hexgrid_ties(vector point);
int64_t hexgrid_steps(const json_t *question);
// Point `index` of a line's evenly spaced points.
vector hexgrid_sample(const json_t *question, int64_t index);

void hexgrid_certify_cell(vector point, ivec cell);
void hexgrid_certify_line(const json_t *question, const json_t *cells);

json_t *hexgrid_line_question(ivec from, ivec to);
json_t *hexgrid_solve_locate(const json_t *question);
json_t *hexgrid_solve_line(const json_t *question);
void hexgrid_explain_locate(const json_t *question, working *steps);
void hexgrid_explain_line(const json_t *question, working *steps);
void hexgrid_shrink_locate(const json_t *question, json_t *candidates);
void hexgrid_shrink_line(const json_t *question, json_t *candidates);
// Both serve either op.
void hexgrid_sketch(const json_t *question, const json_t *expected,
                    const json_t *actual, text *out);
void hexgrid_draw(const json_t *question, const json_t *expected, const json_t *actual,
                  text *out);
// Where a point is in a picture, whose two axes have one scale.
point2d hexgrid_place(vector point);
void hexgrid_paint_cell(svg *picture, ivec cell, const char *style);

extern const case_class hexgrid_locate_classes[], hexgrid_line_classes[];

#endif
