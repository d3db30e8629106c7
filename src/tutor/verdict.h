// Grades one piece of code as the answer to an exercise.
#ifndef TUTOR_VERDICT_H
#define TUTOR_VERDICT_H

#include "oracle/engine/grade.h"
#include "src/tutor/grader.h"

typedef struct {
    bool passed;
    text body;    // the report between its first and last lines
    text summary; // "12 of 13 classes pass."
    const mistake *mistake;
    json_t *question; // the case that is shown, if any
} verdict;

typedef struct {
    const char *unit;  // the name to compile under
    bool no_diagnosis; // don't name the mistake
    bool no_warnings;  // leave out what differs between compilers
} marking;

// The library must be built. CASE, if set, is the only question.
verdict mark(grader *grader, const exercise *exercise, const block *code, marking how);
void verdict_free(verdict *result);

// The one known mistake that has the same outcomes, or NULL.
const mistake *diagnose(grader *grader, const exercise *exercise,
                        const grading *grading, const failure *shown);
// Compiles the known mistakes, each as the unit of its own name.
void compile_mistakes(grader *grader, const exercise *exercise);

// mark() for a break exercise whose unit is compiled.
void mark_break(grader *grader, const exercise *exercise, const test_plan *plan,
                const char *unit, verdict *result);
// Grades on a plan's cases, and writes the body and the summary. Gives the failure
// that is shown, which is empty after a pass.
failure mark_answers(const grading *grading, subject *subject, const char *svg_path,
                     verdict *result);

#endif
