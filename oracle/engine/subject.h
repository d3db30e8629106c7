// Whatever the engine puts questions to: a chapter's code, an exercise, a program.
#ifndef ORACLE_ENGINE_SUBJECT_H
#define ORACLE_ENGINE_SUBJECT_H

#include <jansson.h>

#include "common/text.h"

// An answer or a fault; with neither, the question was not asked.
typedef struct {
    json_t *answer;
    char *fault;    // its kind, such as "overflow"; equal kinds are equal outcomes
    char *story;    // the fault in plain words
    char *place;    // "FILE:LINE" of the fault, or NULL
    char *printed;  // what the code printed, or NULL
    bool final;     // asking anything more would be useless or slow
    json_t *events; // what a traced run noted on its way, or NULL
} outcome;

#define FAULT_HANG "hang"

typedef enum {
    RUN_NORMAL,
    RUN_QUICK,  // a hang is expected, so give up early
    RUN_TRACED, // for the report: start afresh, and fill in `place` and `printed`
} run_mode;

typedef struct subject subject;

struct subject {
    // For one that answers only in batches, and NULL for others: the questions that
    // `ask` may be called for next.
    void (*prefetch)(subject *self, const json_t *questions, run_mode mode);
    // `index` is the question's place in that batch.
    outcome (*ask)(subject *self, const json_t *question, size_t index, run_mode mode);
};

outcome subject_ask_one(subject *self, const json_t *question, run_mode mode);
bool outcome_hangs(const outcome *seen);
outcome outcome_copy(const outcome *seen);
void outcome_free(outcome *seen);

#endif
