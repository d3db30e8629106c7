// A failure in words and pictures. Reports are in colour: see common/colour.h.
#ifndef ORACLE_ENGINE_REPORT_H
#define ORACLE_ENGINE_REPORT_H

#include "oracle/engine/grade.h"

// The case, a picture, the oracle's working and the two answers. If the op has only an
// SVG to show, that goes to `svg_path`, unless it is NULL.
void report_failure(const test_plan *plan, const failure *shown, const char *svg_path,
                    text *out);
// Its parts, for a report that sets them out otherwise.
void report_case(const test_plan *plan, const failure *shown, text *out);
void report_picture(const test_plan *plan, const failure *shown, const char *svg_path,
                    text *out);
void report_steps(const test_plan *plan, const failure *shown, text *out);
void report_answers(const test_plan *plan, const failure *shown, text *out);
// The oracle's own account, if it has one, and what the code printed.
void report_remarks(const test_plan *plan, const failure *shown, text *out);

// The table of what classes_json() gives.
void report_classes(const json_t *classes, text *out);

void report_fault(const outcome *seen, text *out);
void report_printed(const char *printed, text *out);
// A question's fields as "a = [0,1]   b = 2", each line after `indent` spaces.
void report_question(const json_t *question, const json_t *hidden, size_t indent,
                     text *out);
// The fields of an answer that count, after a label, likewise.
void report_answer(const char *label, const test_plan *plan, const json_t *answer,
                   text *out);
// The oracle's whole working.
void report_working(const op *op, const json_t *question, size_t indent, text *out);
// The op's picture for a terminal, if it has one. `actual` may be NULL.
void report_sketch(const op *op, const test_case *test, const json_t *actual,
                   text *out);
// The op's SVG, or else its working as one.
void report_svg(const op *op, const test_case *test, const json_t *actual, text *out);

#endif
