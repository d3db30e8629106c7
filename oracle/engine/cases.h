// Cases as JSON Lines, and a meter for long runs.
#ifndef ORACLE_ENGINE_CASES_H
#define ORACLE_ENGINE_CASES_H

#include <stdio.h>

#include "oracle/engine/test_plan.h"

// Writes an open plan's cases, class by class, until done or `out` fails. `done` counts
// them towards `total` on the meter. Gives errno, or 0.
int cases_write(const test_plan *plan, FILE *out, size_t *done, size_t total);

// After the first half second, shows a count on standard error if that is a terminal.
// It is wiped when `done` reaches `total`.
void show_meter(size_t done, size_t total);

#endif
