// Measures how much nearer to right an edit brings code that it does not wholly mend.
#ifndef WHY_LEADS_H
#define WHY_LEADS_H

#include "src/why/trial.h"

enum { SAMPLE = 24 };

typedef struct {
    trial_case failing[SAMPLE], passing[SAMPLE]; // the smallest failure is first
    size_t failing_count, passing_count;
    double share; // of the cases that fail
} sample;

sample sample_take(trial *trial, const trial_cases *cases, const mutant *from);
// Stores at most `most` of the candidates that fail less often than the mutant that was
// sampled, the best first, and gives their number. It spoils the candidates.
size_t leads_choose(trial *trial, mutants candidates, const sample *cases,
                    mutant *leads, size_t most);
// Whether it mends two in five of the cases that fail, whatever else it breaks.
bool lead_mends_many(trial *trial, const mutant *lead, const trial_cases *cases);

#endif
