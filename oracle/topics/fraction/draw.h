// A stretch of the number line as a picture. Places are exact, so it can be as short as
// the gap between two doubles.
#ifndef ORACLE_TOPICS_FRACTION_DRAW_H
#define ORACLE_TOPICS_FRACTION_DRAW_H

#include "oracle/core/exact.h"
#include "oracle/picture/svg.h"

typedef struct {
    svg picture;
    exact from, to;
} ruler;

// `from` must be less than `to`. What lies outside them is left out.
ruler ruler_begin(text *out, const char *title, exact from, exact to);
// A mark on the line, labelled below unless `label` is empty.
void ruler_tick(ruler *line, exact at, const char *style, const char *label);
// A dot, labelled above on the lower or the upper `row`: 0 or 1.
void ruler_pin(ruler *line, exact at, int row, const char *style, const char *label);
// An arrow along the stem of a pin in the same `row`.
void ruler_arrow(ruler *line, exact from, exact to, int row, const char *style);
void ruler_end(ruler *line, const char *caption);

#endif
