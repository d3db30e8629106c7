#include "oracle/engine/answerer.h"

#include <stdlib.h>
#include <string.h>

outcome answerer_ask_one(answerer *self, const json_t *question, pace pace) {
    json_t *batch = json_pack("[O]", question);
    if (self->foresee)
        self->foresee(self, batch, pace);
    outcome heard = self->ask(self, question, 0, pace);
    json_decref(batch);
    return heard;
}

bool outcome_hangs(const outcome *heard) {
    return heard->fault && strcmp(heard->fault, FAULT_HANG) == 0;
}

static char *copy(const char *string) {
    return string ? must_copy(string) : NULL;
}

outcome outcome_copy(const outcome *heard) {
    return (outcome){json_incref(heard->answer), copy(heard->fault),
                     copy(heard->story),         copy(heard->place),
                     copy(heard->printed),       heard->final};
}

void outcome_free(outcome *heard) {
    json_decref(heard->answer);
    free(heard->fault);
    free(heard->story);
    free(heard->place);
    free(heard->printed);
    *heard = (outcome){0};
}
