// An outside program as a subject.
#ifndef ORACLE_CLI_PROGRAM_H
#define ORACLE_CLI_PROGRAM_H

#include "oracle/cli/conversation.h"

typedef struct {
    subject subject;
    char *const *command;
    double patience;
    const json_t *hidden; // fields that only the oracle gets
    conversation last;
    size_t culprit; // the question that last.trouble is put down to
    // Set when a run's trouble could not be put down to one question.
    char *general_trouble;
} program;

program program_open(char *const *command, double patience, const json_t *hidden);
void program_close(program *self);

#endif
