// The steps that lead to an answer, one line each.
#ifndef ORACLE_CORE_WORKING_H
#define ORACLE_CORE_WORKING_H

#include "common/strings.h"

typedef struct {
    strings lines;
    strings fields; // for each line, the paths that it settles
} working;

// Adds a line of at most 72 columns; tabs part the cells of a table, whose adjacent
// rows are aligned. `fields` lists the parts of the answer that the line settles, such
// as "t,point" or "rounds.2", or is "". A report marks the first that a wrong answer
// departs from.
void working_step(working *steps, const char *fields, const char *format, ...)
    PRINTF_LIKE(3, 4);

// Turns the tabs into spaces.
void working_align(working *steps);
void working_free(working *steps);

#endif
