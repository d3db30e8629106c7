#include "src/tutor/status.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "common/hash.h"
#include "src/tutor/kept.h"
#include "src/tutor/plans.h"

static uint64_t attempt_key(const course *course, const exercise *exercise) {
    uint64_t key = hash_number(hash_number(HASH_START, course->seed), course->count);
    key = hash_string(key, exercise->attempt ? exercise->attempt->body : "");
    key = hash_string(key, exercise->harness->body);
    for (size_t i = 0; i < exercise->harness->words.count; i++)
        key = hash_string(key, exercise->harness->words.items[i]);
    return hash_string(key, exercise->questions ? exercise->questions->body : "");
}

uint64_t status_key(const grader *grader, const exercise *exercise) {
    const course *course = grader->course;
    // The answers hold the mistakes that name a failure, and a break's targets.
    const text *answers = &course->book.answers[exercise->chapter].source;
    uint64_t key = hash_number(attempt_key(course, exercise), grader->library_key);
    key = kept_hash(course, exercise, hash_number(key, course->extra.hash));
    return hash_bytes(key, text_string(answers), answers->length);
}

// Every pass is remembered, and the latest failure. A failure's key includes its line,
// which it quotes.
static char *memory_path(const grader *grader, const exercise *exercise, bool passed,
                         char key[20]) {
    uint64_t hash = status_key(grader, exercise);
    snprintf(key, 20, "%016" PRIx64,
             passed ? hash : hash_number(hash, (uint64_t)exercise->attempt->line));
    return work_path(grader->course, "verdicts/%s", passed ? key : exercise->name);
}

static json_t *recall(const grader *grader, const exercise *exercise, bool passed) {
    char key[20], *path = memory_path(grader, exercise, passed, key);
    json_t *kept = json_load_file(path, 0, NULL);
    json_t *verdict = json_incref(json_object_get(kept, key));
    if (verdict)
        json_object_set_new(verdict, "line", json_integer(exercise->attempt->line));
    json_decref(kept);
    free(path);
    return verdict;
}

// Only a cache, so a full disk is no error.
static void remember(const grader *grader, const exercise *exercise, json_t *verdict) {
    char key[20];
    char *path = memory_path(grader, exercise, verdict_is(verdict, "passed"), key);
    json_t *kept = json_pack("{sO}", key, verdict);
    text line = {0};
    text_add_json(&line, kept);
    file_update(path, line.data, line.length);
    text_free(&line);
    json_decref(kept);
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

json_t *status_verdict(grader *grader, const exercise *exercise) {
    if (!exercise_started(exercise))
        return verdict_start(grader->course, exercise, "not started");
    json_t *verdict = recall(grader, exercise, true);
    verdict = verdict ? verdict : recall(grader, exercise, false);
    if (!verdict) {
        verdict =
            verdict_on_exercise(grader, exercise, exercise->attempt,
                                (grading_options){exercise->name, .personal = true});
        if (verdict_is(verdict, "error"))
            return verdict;
        remember(grader, exercise, verdict);
    }
    if (grader->course->usual_cases || !verdict_is(verdict, "passed"))
        record(grader->course, exercise, verdict_is(verdict, "passed"));
    return verdict;
}

static json_t *typed_case(const grader *grader, const exercise *exercise) {
    if (!exercise_takes_cases(exercise))
        refuse_call("CASE: %s is a %s exercise, so it has no input to vary.",
                    exercise->name, exercise->kind);
    test_plan plan = exercise_plan(grader->course, exercise);
    text cause = {0};
    json_t *question =
        typed_question(grader->course->settings.question, plan.op, &cause);
    test_case posed =
        question ? plan_pose(&plan, NULL, question, &cause) : (test_case){0};
    if (!posed.question)
        refuse_call("CASE: %s", cause.data);
    if (!plan_covers(&plan, question, &cause)) {
        char *prose = must_format(
            "The exercise does not ask about this kind of case: %s.", cause.data);
        text_cut(&cause, 0);
        text_add_wrapped(&cause, prose, 0);
        notice("%.*s", (int)cause.length - 1, cause.data);
        free(prose);
    }
    json_incref(question);
    test_case_free(&posed);
    text_free(&cause);
    plan_close(&plan);
    return question;
}

json_t *status_verdict_now(grader *grader, const exercise *exercise) {
    bool typed = grader->course->settings.question != NULL;
    if (!typed && exercise_started(exercise))
        return status_verdict(grader, exercise);
    json_t *question = typed ? typed_case(grader, exercise) : NULL;
    // A starter's mistake is not named: finding it is the exercise.
    json_t *verdict = verdict_on_exercise(
        grader, exercise, exercise->attempt,
        (grading_options){exercise->name, question, .no_diagnosis = true,
                          .no_warnings = !exercise_started(exercise)});
    json_decref(question);
    return verdict;
}
