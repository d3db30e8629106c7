// A verdict, for a terminal. Reports are in colour: see common/colour.h.
#ifndef TUTOR_REPORT_H
#define TUTOR_REPORT_H

#include "src/tutor/verdict.h"

// The first line, the body, and what to do next.
void report_verdict(const course *course, const json_t *verdict, text *out);
// The body alone.
void report_body(const course *course, const json_t *verdict, text *out);
// The call of the learner's function and its results, if the verdict has one. `whose`
// begins the sentence: "Your function".
void report_call(const json_t *verdict, const char *whose, text *out);
// What that leaves unsaid, when more than one result would be right.
void report_what_is_wrong(const course *course, const json_t *verdict, text *out);

// Adds `picture`, the verdict's case as an SVG document, where there is one to give.
void verdict_add_picture(const course *course, json_t *verdict);
// Prints one line of JSON.
void show_json(const json_t *value);

// For report_body().
void report_break(const course *course, const json_t *verdict, text *out);
// The plan by which a verdict was made, for plan_close().
test_plan verdict_plan(const course *course, const json_t *verdict);

#endif
