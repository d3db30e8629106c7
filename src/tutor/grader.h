// What grading builds: a runner, a copy of the library, and a unit for each piece of
// code.
//
// The copy is separate from make's because it is keyed on the code alone. An edit to an
// exercise moves every later #line in its chapter, and must not cost a rebuild.
#ifndef TUTOR_GRADER_H
#define TUTOR_GRADER_H

#include <stdio.h>

#include "src/book/declarations.h"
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
    declarations library; // what its public headers declare
    // What went wrong with the machine since the last verdict, which is then no
    // verdict.
    text trouble;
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
// The same for any source. `flags` are added to a unit's usual ones.
compilation grader_start_source(const grader *grader, const char *source,
                                const char *name, const char *flags);
// Waits for code of the book's own, which must compile: if not, that is trouble.
bool grader_finish_own(grader *grader, compilation *job);
// Starts the compiler on `code` alone, optimising, for the sake of its warnings.
compilation grader_start_warnings(const grader *grader, const exercise *exercise,
                                  const block *code, const char *name);
// Notes trouble with the machine. The first note stands.
void grader_trouble(grader *grader, const char *what, const char *detail);
// Appends the trouble as a report, and forgets it.
void grader_take_trouble(grader *grader, text *out);
// For free().
char *grader_unit_path(const grader *grader, const char *name);

// The compiler and the flags that everything is built with.
strings grader_compiler(const grader *grader);
// That, with `flags` and the include paths, on one file.
strings grader_command(const grader *grader, const char *flags, const char *path);
void grader_stop_runner(grader *grader);

#endif
