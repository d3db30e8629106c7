#include "src/tutor/status.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "common/hash.h"

static uint64_t attempt_key(const course *course, const exercise *exercise) {
    uint64_t key = hash_number(hash_number(HASH_START, course->seed), course->count);
    key = hash_string(key, exercise->attempt ? exercise->attempt->body : "");
    key = hash_string(key, exercise->harness->body);
    for (size_t i = 0; i < exercise->harness->words.count; i++)
        key = hash_string(key, exercise->harness->words.items[i]);
    return hash_string(key, exercise->questions ? exercise->questions->body : "");
}

uint64_t status_key(const grader *grader, const exercise *exercise) {
    // The answers hold the mistakes that name a failure, and a break's targets.
    const text *answers = &grader->course->book.answers[exercise->chapter].source;
    uint64_t key =
        hash_number(attempt_key(grader->course, exercise), grader->library_key);
    return hash_bytes(key, text_string(answers), answers->length);
}

// On the line so far if it fits, or else on the next.
static void add_offer(const char *offer, const exercise *exercise, text *out) {
    char *words = must_format("%s EX=%s", offer, exercise->name);
    size_t used = string_width(strrchr(out->data, '\n') + 1);
    text_add(out, used + 3 + strlen(words) <= PAGE_COLUMNS ? "   " : "\n  ");
    text_add(out, words);
    free(words);
}

void report_verdict(const course *course, const exercise *exercise,
                    const verdict *result, text *out) {
    char *place = exercise_place(course, exercise);
    text_printf(out, BOLD "%s: %s" PLAIN BOLD " %s" PLAIN "\n%s%s  %s", place,
                result->passed ? GREEN "PASS" : RED "FAIL", exercise->name,
                result->body.length ? "\n" : "", text_string(&result->body),
                text_string(&result->summary));
    if (result->passed && !setting("CASE")) {
        add_offer("Compare: make solution", exercise, out);
    } else if (!result->passed) {
        text_printf(out, "\n  Again: make check EX=%s", exercise->name);
        if (setting("CASE")) {
            text_add(out, " CASE=");
            text_add_shell_word(out, setting("CASE"));
        } else {
            course_add_case_settings(course, out);
        }
        add_offer("Stuck: make hint", exercise, out);
    }
    text_add(out, "\n");
    free(place);
}

// A remembered verdict is its key, its summary and its body, in one file. A failure's
// key includes its line, which its report quotes.
static char *memory_path(const grader *grader, const exercise *exercise, bool passed,
                         uint64_t *key) {
    *key = status_key(grader, exercise);
    if (passed)
        return work_path(grader->course, "verdicts/%016" PRIx64, *key);
    *key = hash_number(*key, (uint64_t)exercise->attempt->line);
    return work_path(grader->course, "verdicts/%s", exercise->name);
}

static bool recall(const grader *grader, const exercise *exercise, bool passed,
                   verdict *result) {
    uint64_t key = 0;
    char *path = memory_path(grader, exercise, passed, &key), *rest = NULL;
    text kept = {0};
    bool found = file_read(path, &kept) &&
                 strtoull(text_string(&kept), &rest, 16) == key && strchr(rest, '\n');
    if (found) {
        result->passed = passed;
        text_add_part(&result->summary, rest + 1, strcspn(rest + 1, "\n"));
        text_add(&result->body, strchr(rest, '\n') + 1);
    }
    text_free(&kept);
    free(path);
    return found;
}

static void remember(const grader *grader, const exercise *exercise,
                     const verdict *result) {
    uint64_t key = 0;
    char *path = memory_path(grader, exercise, result->passed, &key);
    text kept = {0};
    text_printf(&kept, "%" PRIx64 " %s\n%s", key, text_string(&result->summary),
                text_string(&result->body));
    file_must_update(path, &kept);
    text_free(&kept);
    free(path);
}

bool status_was_passed(const course *course, const exercise *exercise) {
    char *path = state_path(course, "passed/%s", exercise->name);
    text kept = {0};
    bool passed = file_read(path, &kept) && strtoull(text_string(&kept), NULL, 16) ==
                                                attempt_key(course, exercise);
    text_free(&kept);
    free(path);
    return passed;
}

// Only a convenience, so a folder that cannot be written is no error.
static void record(const course *course, const exercise *exercise, bool passed) {
    char *path = state_path(course, "passed/%s", exercise->name);
    char *key = must_format("%" PRIx64 "\n", attempt_key(course, exercise));
    if (passed)
        file_update(path, key, strlen(key));
    else
        remove(path);
    free(key);
    free(path);
}

exercise_status status_of(grader *grader, const exercise *exercise, text *report) {
    bool own_case = setting("CASE") != NULL;
    if (!exercise_started(exercise) && !own_case)
        return NOT_STARTED;
    verdict result = {0};
    if (own_case || !(recall(grader, exercise, true, &result) ||
                      recall(grader, exercise, false, &result))) {
        result = mark(grader, exercise, exercise->attempt,
                      (marking){.unit = exercise->name});
        if (!own_case)
            remember(grader, exercise, &result);
    }
    if (grader->course->kept_cases && !own_case)
        record(grader->course, exercise, result.passed);
    if (report)
        report_verdict(grader->course, exercise, &result, report);
    bool passed = result.passed;
    verdict_free(&result);
    return passed ? PASSED : FAILING;
}
