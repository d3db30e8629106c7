// Names a mistake by what code does, whatever it looks like.
#include <stdlib.h>

#include "tutor/child.h"
#include "tutor/mark.h"

void compile_mistakes(workshop *shop, const exercise *exercise) {
    compilation *jobs = must_alloc(exercise->mistake_count, sizeof *jobs);
    for (size_t i = 0; i < exercise->mistake_count; i++)
        jobs[i] = workshop_start_unit(shop, exercise, exercise->mistakes[i].code,
                                      exercise->mistakes[i].name);
    for (size_t i = 0; i < exercise->mistake_count; i++) {
        text complaints = {0};
        if (!compile_finish(&jobs[i], &complaints))
            die("%sThe known mistake %s does not compile.", text_string(&complaints),
                exercise->mistakes[i].name);
        text_free(&complaints);
    }
    free(jobs);
}

const mistake *diagnose(workshop *shop, const exercise *exercise,
                        const grading *grading, const failure *shown) {
    compile_mistakes(shop, exercise);
    const mistake *found = NULL;
    size_t matches = 0;
    for (size_t i = 0; i < exercise->mistake_count && !shown->outcome.final; i++) {
        child suspect = child_open(shop, exercise->mistakes[i].name);
        if (grading_matches(grading, shown, &suspect.answerer)) {
            found = &exercise->mistakes[i];
            matches++;
        }
        child_close(&suspect);
    }
    return matches == 1 ? found : NULL;
}
