// An outside program as a subject.
#ifndef ORACLE_CLI_PROGRAM_H
#define ORACLE_CLI_PROGRAM_H

#include "oracle/cli/run.h"

typedef struct {
    subject subject;
    char *const *command;
    double timeout;
    const json_t *hidden; // fields that only the oracle gets
    program_run last;
    size_t culprit; // the question that last.failure is put down to
    // Set when a run's fault could not be put down to one question.
    char *general_fault;
} program;

program program_open(char *const *command, double timeout, const json_t *hidden);
void program_close(program *self);
// A copy of a question as the program gets it.
json_t *program_question(const program *self, const json_t *question);

#endif
