// What grading builds: a runner, a copy of the library, and a unit for each piece of
// code.
//
// The copy is separate from make's because it is keyed on the code alone. An edit to an
// exercise moves every later #line in its chapter, and must not cost a rebuild.
#ifndef TUTOR_WORKSHOP_H
#define TUTOR_WORKSHOP_H

#include <stdio.h>

#include "tutor/compile.h"
#include "tutor/course.h"
#include "tutor/toolchain.h"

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
} workshop;

// Builds the runner, and finds out whether the sanitizers work.
void workshop_open(workshop *shop, const course *course);
void workshop_close(workshop *shop);
// Keeps out any other tutor, which would build in the same folder. Opening locks.
void workshop_lock(workshop *shop, bool locked);

// Tangles the book and builds what changed. With `exact_lines`, also what only moved.
// On failure it appends a report.
bool workshop_build_library(workshop *shop, bool exact_lines, text *report);

// Starts compiling `code` with its exercise's harness, to the path for `name`.
compilation workshop_start_unit(const workshop *shop, const exercise *exercise,
                                const block *code, const char *name);
// For free().
char *workshop_unit_path(const workshop *shop, const char *name);

// The compiler and the flags that everything is built with.
strings workshop_compiler(const workshop *shop);
void workshop_stop_runner(workshop *shop);

#endif
