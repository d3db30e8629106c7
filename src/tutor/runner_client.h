// Code in the runner, as a subject.
#ifndef TUTOR_RUNNER_CLIENT_H
#define TUTOR_RUNNER_CLIENT_H

#include "oracle/engine/subject.h"
#include "src/tutor/grader.h"

typedef struct {
    subject subject;
    grader *grader;
    char *unit; // its path; empty for the library's own adapters
} runner_client;

// `name` is a unit's, or NULL for the library. Its code starts in a fresh process.
runner_client runner_client_open(grader *grader, const char *name);
void runner_client_close(runner_client *self);

// A fault in plain words, for free(). `detail` is a sanitizer's, or empty.
char *fault_story(const char *kind, const char *detail);
// The chapter and line of the first of a fault's frames that has one, or NULL.
char *fault_place(const runner_client *self, const char *frames);

#endif
