// The judge's verdict as data, and its report. docs/judge.md describes the fields.
#ifndef ORACLE_CLI_VERDICT_H
#define ORACLE_CLI_VERDICT_H

#include "oracle/cli/program.h"
#include "oracle/engine/grade.h"
#include "oracle/float/dialect.h"

// Finds and shrinks the failure to show, and so runs the program again.
json_t *verdict_make(const grading *result, program *judged, conventions chosen);
void verdict_report(const json_t *verdict, const test_plan *plan, const char *svg_path,
                    text *out);

#endif
