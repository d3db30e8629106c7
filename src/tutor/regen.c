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

// Gives errno, or 0.
static int write_cases(const course *course, const char *path, size_t *total) {
    FILE *out = fopen(path, "w");
    int error = out ? 0 : errno;
    size_t done = 0;
    for (int writing = 0; writing < 2; writing++) {
        for (size_t i = 0; op_at(i) && !error; i++) {
            test_plan plan = op_plan(course, op_at(i));
            if (writing)
                error = cases_write(&plan, out, &done, *total);
            else
                *total += plan.total;
            plan_close(&plan);
        }
    }
    if (!error && (fflush(out) != 0 || fsync(fileno(out)) != 0))
        error = errno;
    return out && fclose(out) != 0 && !error ? errno : error;
}

// The old cases and seed stay whole until the new cases are complete.
int tutor_regen(course *course) {
    if (!course->settings.has_seed)
        course->seed = pick_seed(course->seed);
    course->count = (size_t)course->settings.count;
    char *path = state_path(course, "cases.jsonl"),
         *seed_path = state_path(course, "seed");
    char *draft = state_path(course, "cases.draft");
    char *seed = must_format(course->count ? "%" PRIu64 " %zu\n" : "%" PRIu64 "\n",
                             course->seed, course->count);
    size_t total = 0;
    int error = file_update(draft, "", 0) ? write_cases(course, draft, &total) : errno;
    if (!error &&
        (!file_write(seed_path, seed, strlen(seed)) || rename(draft, path) != 0))
        error = errno;
    if (error) {
        remove(draft);
        die("%s: cannot write: %s. The old cases and seed are kept.", path,
            strerror(error));
    }
    show("Seed %" PRIu64
         ": %zu cases, in %s.\nmake check uses this seed from now on.\n",
         course->seed, total, path);
    free(seed);
    free(seed_path);
    free(draft);
    free(path);
    return 0;
}
