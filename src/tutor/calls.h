// The call of the learner's function that went wrong. The learner's code and the model
// solution both run on the failing case, and their calls are compared.
#ifndef TUTOR_CALLS_H
#define TUTOR_CALLS_H

#include "oracle/engine/grade.h"
#include "src/tutor/grader.h"

// Starts compiling `code` so that its calls are recorded, as the unit NAME.spy.
compilation calls_start(const grader *grader, const exercise *exercise,
                        const block *code, const char *name);
// The same for the model solution, whose NAME is the exercise's and ".model".
compilation calls_start_model(const grader *grader, const exercise *exercise);
// A traced run of NAME.spy, which must be compiled. Its `events` hold the calls.
outcome calls_record(grader *grader, const char *name, const json_t *question);
outcome calls_record_model(grader *grader, const exercise *exercise,
                           const json_t *question);

// Sets `call` and the fields beside it in `verdict`. `model` may be NULL.
void calls_describe(const exercise *exercise, const outcome *ours, const outcome *model,
                    json_t *verdict);

// If there were too many calls to record, how many to skip to get the last few; or 0.
json_int_t calls_to_skip(const outcome *seen);

#endif
