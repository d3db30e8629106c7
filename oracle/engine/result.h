// A grading as data. docs/verdict.md describes the fields.
#ifndef ORACLE_ENGINE_RESULT_H
#define ORACLE_ENGINE_RESULT_H

#include "oracle/engine/grade.h"
#include "oracle/engine/json.h"

// `classes`: each one's name, and how many of its cases were asked and passed.
json_t *classes_json(const grading *grading);
// `case`: a question, what was expected and what happened. It may have passed.
json_t *failure_json(const test_plan *plan, const failure *shown);
// The way back, for a report.
failure failure_from_json(const test_plan *plan, const json_t *shown);
// The `fault` and `printed` of a case, alone.
void outcome_add_json(const outcome *seen, json_t *shown);
outcome outcome_from_json(const json_t *shown);

#endif
