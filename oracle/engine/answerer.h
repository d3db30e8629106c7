// Whatever the engine puts questions to: a chapter's code, an exercise, a program.
#ifndef ORACLE_ENGINE_ANSWERER_H
#define ORACLE_ENGINE_ANSWERER_H

#include <jansson.h>

#include "base/text.h"

// An answer or a fault; with neither, the question was not asked.
typedef struct {
    json_t *answer;
    char *fault;   // its kind, such as "overflow"; equal kinds are equal outcomes
    char *story;   // the fault in plain words
    char *place;   // "FILE:LINE" of the fault, or NULL
    char *printed; // what the code printed, or NULL
    bool final;    // asking anything more would be useless or slow
} outcome;

#define FAULT_HANG "hang"

typedef enum {
    PACE_USUAL,
    PACE_HURRIED, // a hang is expected, so give up early
    PACE_CAREFUL, // for the report: start afresh, and fill in `place` and `printed`
} pace;

typedef struct answerer answerer;

struct answerer {
    // For one that answers only in batches, and NULL for others: the questions that
    // `ask` may be called for next.
    void (*foresee)(answerer *self, const json_t *questions, pace pace);
    // `index` is the question's place in that batch.
    outcome (*ask)(answerer *self, const json_t *question, size_t index, pace pace);
};

outcome answerer_ask_one(answerer *self, const json_t *question, pace pace);
bool outcome_hangs(const outcome *heard);
outcome outcome_copy(const outcome *heard);
void outcome_free(outcome *heard);

#endif
