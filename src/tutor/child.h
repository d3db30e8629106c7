// Code in the runner, as an answerer.
#ifndef TUTOR_CHILD_H
#define TUTOR_CHILD_H

#include "oracle/engine/answerer.h"
#include "tutor/workshop.h"

typedef struct {
    answerer answerer;
    workshop *shop;
    char *unit; // its path; empty for the library's own adapters
} child;

// `name` is a unit's, or NULL for the library. Its code starts in a fresh process.
child child_open(workshop *shop, const char *name);
void child_close(child *self);

// A fault in plain words, for free(). `detail` is a sanitizer's, or empty.
char *fault_story(const char *kind, const char *detail);
// The chapter and line of the first of a fault's frames that has one, or NULL.
char *fault_place(const child *self, const char *frames);

#endif
