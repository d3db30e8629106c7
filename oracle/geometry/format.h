// Numbers and points for a line of working. The strings are for short lines only.
#ifndef ORACLE_GEOMETRY_FORMAT_H
#define ORACLE_GEOMETRY_FORMAT_H

#include "oracle/core/working.h"
#include "oracle/geometry/vector.h"

typedef struct {
    char text[48];
} phrase;

// Exact when that is short, and otherwise rounded and marked with ≈.
phrase phrase_number(exact value);
phrase phrase_point(vector point);

// "LABEL = (x, y)" in full, on a line for each coordinate if it is long.
void working_point(working *steps, const char *fields, const char *label, vector point);

#endif
