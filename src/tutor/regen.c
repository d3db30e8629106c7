#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "common/colour.h"
#include "common/file.h"
#include "oracle/engine/cases.h"
#include "src/tutor/commands.h"
#include "src/tutor/plans.h"

// Short enough to read out to a class.
static uint64_t pick_seed(uint64_t old) {
    rng rng = rng_stream((uint64_t)time(NULL), "regen", (size_t)getpid(), NO_LIMIT);
    uint64_t seed = old;
    while (seed == old)
        seed = (uint64_t)rng_between(&rng, 2, 999999);
    return seed;
}

static size_t write_cases(const course *course, FILE *out) {
    size_t total = 0, done = 0;
    for (int writing = 0; writing < 2; writing++) {
        for (size_t i = 0; op_at(i); i++) {
            test_plan plan = op_plan(course, op_at(i));
            if (writing)
                cases_write(&plan, out, &done, total);
            else
                total += plan.total;
            plan_close(&plan);
        }
    }
    return total;
}

// The old cases and seed stay whole until the new cases are complete.
int tutor_regen(course *course) {
    if (!course->settings.has_seed)
        course->seed = pick_seed(course->seed);
    if (!course->settings.count)
        course->count = 0;
    char *path = state_path(course, "cases.jsonl"),
         *draft = state_path(course, "cases.draft");
    char *seed_path = state_path(course, "seed");
    must_write(draft, &(text){0});
    FILE *out = fopen(draft, "w");
    size_t total = out ? write_cases(course, out) : 0;
    if (!out || fflush(out) != 0 || ferror(out) || fsync(fileno(out)) != 0 ||
        fclose(out) != 0 || rename(draft, path) != 0) {
        const char *cause = strerror(errno);
        remove(draft);
        die("%s: cannot write: %s. The old cases and seed are kept.", path, cause);
    }
    text kept = {0};
    text_printf(&kept, "%" PRIu64, course->seed);
    if (course->count)
        text_printf(&kept, " %zu", course->count);
    text_add(&kept, "\n");
    must_write(seed_path, &kept);
    show("Seed %" PRIu64
         ": %zu cases, in %s.\nmake check uses this seed from now on.\n",
         course->seed, total, path);
    text_free(&kept);
    free(seed_path);
    free(draft);
    free(path);
    return 0;
}
