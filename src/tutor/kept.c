#include "src/tutor/kept.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/hash.h"
#include "oracle/engine/json.h"
#include "src/tutor/edits.h"
#include "src/tutor/own_cases.h"
#include "src/tutor/plans.h"

char *kept_path(const course *course, const char *exercise) {
    return state_path(course, "kept/%s.jsonl", exercise);
}

static char *last_path(const course *course, const exercise *exercise) {
    return state_path(course, "last/%s.jsonl", exercise->name);
}

strings kept_lines(const course *course, const char *exercise) {
    char *path = kept_path(course, exercise);
    text content = {0};
    if (!file_read(path, &content) && errno != ENOENT && errno != ENOTDIR)
        die("%s: cannot read: %s", path, strerror(errno));
    lines all = lines_split(text_string(&content), content.length);
    strings kept = {0};
    for (size_t i = 0; i < all.count; i++) {
        line one = line_trim(all.items[i]);
        if (one.length)
            strings_addf(&kept, "%.*s", (int)one.length, one.start);
    }
    lines_free(&all);
    text_free(&content);
    free(path);
    return kept;
}

void kept_write(const course *course, const char *exercise, const strings *kept,
                size_t without) {
    char *path = kept_path(course, exercise);
    text content = {0};
    for (size_t i = 0; i < kept->count; i++)
        if (i + 1 != without)
            text_printf(&content, "%s\n", kept->items[i]);
    must_write(path, &content);
    if (!content.length)
        remove(path);
    text_free(&content);
    free(path);
}

bool kept_add_line(const course *course, const char *exercise, const char *line) {
    edits_lock(course);
    strings kept = kept_lines(course, exercise);
    bool is_new = !strings_has(&kept, line);
    if (is_new) {
        strings_add(&kept, line);
        kept_write(course, exercise, &kept, 0);
    }
    edits_unlock();
    strings_free(&kept);
    return is_new;
}

// One spelling for each question, so that none is kept twice.
static char *plain_line(const test_plan *plan, const json_t *question) {
    json_t *plain = json_pack("{sO}", "op", json_at(question, "op"));
    for (const field *at = plan->op->form->question.fields; at->name; at++)
        if (json_at(question, at->name) && !json_at(plan->with, at->name))
            json_object_set(plain, at->name, json_at(question, at->name));
    if (json_at(question, "note"))
        json_object_set(plain, "note", json_at(question, "note"));
    text line = {0};
    text_add_json(&line, plain);
    json_decref(plain);
    return text_take(&line);
}

bool kept_add(grader *grader, const exercise *exercise, const char *json,
              text *message) {
    if (!exercise_takes_cases(exercise)) {
        text_printf(message, "%s is a %s exercise, so it has no input to vary.",
                    exercise->name, exercise->kind);
        return false;
    }
    test_plan plan = exercise_plan(grader->course, exercise);
    text cause = {0};
    json_t *question = typed_question(json, plan.op, &cause);
    bool fair = question && case_is_fair(grader, exercise, &plan, question, &cause);
    if (grader->trouble.length) {
        grader_take_trouble(grader, message);
    } else if (!question) {
        text_printf(message, "CASE: %s", cause.data);
    } else if (!fair) {
        text_printf(message, "%s does not ask this, so it is not kept: %s.",
                    exercise->name, cause.data);
    } else {
        char *line = plain_line(&plan, question);
        text_printf(message, "%s: %s is asked this first, on every seed.",
                    kept_add_line(grader->course, exercise->name, line)
                        ? "Kept"
                        : "Already kept",
                    exercise->name);
        free(line);
    }
    json_decref(question);
    text_free(&cause);
    plan_close(&plan);
    return fair;
}

json_t *last_failure_read(const course *course, const exercise *exercise) {
    char *path = last_path(course, exercise);
    json_t *question = json_load_file(path, 0, NULL);
    free(path);
    return question;
}

// Only a convenience, so a folder that cannot be written is no error.
void last_failure_write(const course *course, const exercise *exercise,
                        const json_t *question, const char *class) {
    char *path = last_path(course, exercise);
    json_t *noted = json_copy((json_t *)question);
    text line = {0};
    if (noted) {
        json_set_text(noted, "class", class);
        text_add_json(&line, noted);
        text_add(&line, "\n");
        file_update(path, line.data, line.length);
    } else {
        remove(path);
    }
    json_decref(noted);
    text_free(&line);
    free(path);
}

uint64_t kept_hash(const course *course, const exercise *exercise, uint64_t hash) {
    char *paths[] = {kept_path(course, exercise->name), last_path(course, exercise)};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        text content = {0};
        file_read(paths[i], &content);
        hash = hash_string(hash, text_string(&content));
        text_free(&content);
        free(paths[i]);
    }
    return hash;
}
