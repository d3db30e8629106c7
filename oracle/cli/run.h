// One run of an outside program: questions in, answers out, and nothing left running.
#ifndef ORACLE_CLI_RUN_H
#define ORACLE_CLI_RUN_H

#include "oracle/engine/subject.h"

typedef struct {
    json_t *answers; // those that surely belong to the first questions
    outcome failure; // has a fault unless each question got its one answer
    size_t lines;    // how many answers came, sure or not
    double seconds;
} program_run;

// `timeout` is how many seconds the program may go without answering.
program_run run_program(char *const *command, const json_t *questions, double timeout);
void program_run_free(program_run *run);

#endif
