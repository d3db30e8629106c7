// From an exercise's entry, and from make's variables, to the engine's terms.
#ifndef TUTOR_SYLLABUS_H
#define TUTOR_SYLLABUS_H

#include "oracle/engine/exam.h"
#include "tutor/course.h"

// An open exam. A fault in the entry ends the program with its place.
exam exercise_exam(const course *course, const exercise *exercise);
exam op_exam(const course *course, const op *op);
// The op that a block's attribute names. An unknown one ends the program.
const op *block_op(const block *block, const char *name);
bool exercise_is(const exercise *exercise, const char *kind);

// The op that CASE names, or else the one in `otherwise`, which may be NULL.
const op *case_op(const op *otherwise);
// If CASE is set, makes it the exam's only question. A bad one ends the program.
void exam_take_case(exam *exam);

#endif
