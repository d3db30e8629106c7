// Which cases to put to an answerer, and by what rules to mark the answers.
#ifndef ORACLE_ENGINE_EXAM_H
#define ORACLE_ENGINE_EXAM_H

#include "oracle/op.h"

enum { DEFAULT_SEED = 1, MOST_COUNT = 1000000 };

typedef struct {
    const case_class *class; // NULL for a question that was given
    json_t *question, *expected;
} trial;

typedef struct {
    const op *op;
    uint64_t seed;
    size_t count; // per class; 0 gives the op's default
    int64_t limit;
    const char *only, *skip; // classes, with commas between; or NULL
    json_t *with;            // fields that the oracle gets with each question; or NULL
    json_t *given; // accepted questions to ask instead of generated ones; or NULL
    rules rules;

    // Set by exam_open():
    const case_class **classes;
    size_t class_count, total;
} exam;

// Checks the choices. On failure it writes the cause.
bool exam_open(exam *exam, text *cause);
// Frees what exam_open() made, `with` and `given`.
void exam_close(exam *exam);

// False if the exam is kept to some classes, and the question is in none of them.
bool exam_has_class_of(const exam *exam, const json_t *question);

// Trials take the classes in turn, so that the first few hundred meet them all.
trial exam_trial(const exam *exam, size_t index);
// Adds `with` to a question and has the oracle check and answer it. It takes over the
// question. On failure the trial is empty and `cause` says why.
trial exam_pose(const exam *exam, const case_class *class, json_t *question,
                text *cause);
// Whether an answer is right. If not, `why` may get a sentence.
bool exam_accepts(const exam *exam, const trial *trial, const json_t *actual,
                  text *why);

trial trial_copy(const trial *trial);
void trial_free(trial *trial);

// Case `index` of a class, the same for one seed everywhere. It starts with `op`.
json_t *case_generate(const op *op, const case_class *class, uint64_t seed,
                      size_t index, int64_t limit);

#endif
