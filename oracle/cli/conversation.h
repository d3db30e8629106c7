// One run of an outside program: questions in, answers out, and nothing left running.
#ifndef ORACLE_CLI_CONVERSATION_H
#define ORACLE_CLI_CONVERSATION_H

#include "oracle/engine/subject.h"

typedef struct {
    json_t *answers; // those that surely belong to the first questions
    outcome trouble; // has a fault unless each question got its one answer
    size_t lines;    // how many answers came, sure or not
    double seconds;
} conversation;

// `patience` is how many seconds the program may go without answering.
conversation converse(char *const *command, const json_t *questions, double patience);
void conversation_free(conversation *talk);

#endif
