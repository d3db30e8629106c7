// A mutant schema: one build of some code that holds all of its edits, each behind a
// switch. Compiling them one by one would take minutes.
#ifndef WHY_SCHEMA_H
#define WHY_SCHEMA_H

#include "src/why/edit.h"

// Compiles the unit `name`. An edit that the compiler refuses is left out, and loses
// its replacement. False if there is no such unit to be had.
bool schema_build(const grader *grader, const exercise *exercise, const block *code,
                  edit_list *list, const char *name);

#endif
