// Names a mistake by what code does, whatever it looks like.
#include <stdlib.h>

#include "src/tutor/runner_client.h"
#include "src/tutor/verdict.h"

bool compile_mistakes(grader *grader, const exercise *exercise) {
    compilation *jobs = must_alloc(exercise->mistake_count, sizeof *jobs);
    for (size_t i = 0; i < exercise->mistake_count; i++)
        jobs[i] = grader_start_unit(grader, exercise, exercise->mistakes[i].code,
                                    exercise->mistakes[i].name);
    bool compiled = true;
    for (size_t i = 0; i < exercise->mistake_count; i++)
        compiled &= grader_finish_own(grader, &jobs[i]);
    free(jobs);
    return compiled;
}

const mistake *diagnose(grader *grader, const exercise *exercise,
                        const grading *grading, const failure *shown) {
    if (!compile_mistakes(grader, exercise))
        return NULL;
    const mistake *found = NULL;
    size_t matches = 0;
    for (size_t i = 0; i < exercise->mistake_count && !shown->outcome.final; i++) {
        runner_client suspect = runner_client_open(grader, exercise->mistakes[i].name);
        if (grading_matches(grading, shown, &suspect.subject)) {
            found = &exercise->mistakes[i];
            matches++;
        }
        runner_client_close(&suspect);
    }
    return matches == 1 ? found : NULL;
}
