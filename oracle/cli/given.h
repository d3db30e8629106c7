// The questions of `judge --cases FILE`.
#ifndef ORACLE_CLI_GIVEN_H
#define ORACLE_CLI_GIVEN_H

#include "oracle/engine/test_plan.h"

// Those that are for the plan's op, or name none. Every bad line is reported with its
// place, and so is an `expect` that is not the oracle's; that ends the program.
json_t *given_questions(const test_plan *plan, const char *path);

#endif
