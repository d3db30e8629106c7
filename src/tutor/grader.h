// What grading builds: a runner, a copy of the library, and a unit for each piece of
// code.
//
// The copy is separate from make's because it is keyed on the code alone. An edit to an
// exercise moves every later #line in its chapter, and must not cost a rebuild.
#ifndef TUTOR_GRADER_H
#define TUTOR_GRADER_H

#include <stdio.h>

#include "src/tutor/compile.h"
#include "src/tutor/course.h"
#include "src/tutor/toolchain.h"

typedef struct {
    pid_t id; // 0 if it is not running
    FILE *requests, *replies, *printed;
} runner;

typedef struct {
    const course *course;
    bool sanitized;
    bool library_built;
    uint64_t tools_key;   // the tutor, with its oracle, and the runner
    uint64_t headers_key; // all that a unit includes
    uint64_t library_key; // all of the library and its adapters
    runner runner;
    int lock;
} grader;

// Builds the runner, and finds out whether the sanitizers work.
void grader_open(grader *grader, const course *course);
void grader_close(grader *grader);
// Keeps out any other tutor, which would build in the same folder. Opening locks.
void grader_lock(grader *grader, bool locked);

// Tangles the book and builds what changed. With `exact_lines`, also what only moved.
// On failure it appends a report.
bool grader_build_library(grader *grader, bool exact_lines, text *report);

// Starts compiling `code` with its exercise's harness, to the path for `name`.
compilation grader_start_unit(const grader *grader, const exercise *exercise,
                              const block *code, const char *name);
// For free().
char *grader_unit_path(const grader *grader, const char *name);

// The compiler and the flags that everything is built with.
strings grader_compiler(const grader *grader);
void grader_stop_runner(grader *grader);

#endif
