// Reading and writing the learner's blocks.
#include <stdlib.h>
#include <string.h>

#include "src/serve/actions.h"
#include "src/tutor/edits.h"
#include "src/tutor/plans.h"
#include "src/tutor/status.h"

json_t *code_to_json(const char *code) {
    json_t *string = json_string(code);
    if (string)
        return string;
    text printable = {0};
    text_add_printable(&printable, code, strlen(code), SIZE_MAX);
    string = json_string(printable.data);
    text_free(&printable);
    return string;
}

json_t *exercise_code_to_json(const course *course, const exercise *exercise) {
    char *code = edits_code(&course->book.chapters[exercise->chapter], exercise->name);
    json_t *string = code_to_json(code);
    free(code);
    return string;
}

static json_t *describe(const course *course, const exercise *exercise,
                        const char *page) {
    const document *chapter = &course->book.chapters[exercise->chapter];
    const char *limit = block_attribute(exercise->harness, "limit");
    const char *status = !exercise_started(exercise)           ? "not started"
                         : status_was_passed(course, exercise) ? "passed"
                                                               : "failing";
    json_t *about = json_pack(
        "{ss sb ss ss sb sf so si}", "name", exercise->name, "deeper", exercise->deeper,
        "chapter", chapter->stem, "status", status, "takesCases",
        exercise_takes_cases(exercise), "limit", limit ? strtod(limit, NULL) : 0.0,
        "code", exercise_code_to_json(course, exercise), "line",
        exercise->attempt ? exercise->attempt->line : 0);
    if (page && strcmp(page, chapter->stem) == 0)
        json_object_set_new(about, "drafts", drafts_read(course, exercise));
    return about;
}

// With `drafts`, a chapter's name, also that chapter's drafts.
json_t *action_state(session *self) {
    const book *book = &self->course.book;
    json_t *exercises = json_array();
    for (size_t i = 0; i < book->exercise_count; i++)
        json_array_append_new(exercises,
                              describe(&self->course, &book->exercises[i],
                                       json_text_at(self->request, "drafts")));
    json_t *state = json_pack("{so}", "exercises", exercises);
    json_set_text(state, "damage", book->errors.data);
    return state;
}

// Gives {code, backup} or, if the block no longer holds `base`, {conflict}.
static json_t *replace(session *self, const char *code, bool back_up) {
    const char *base = json_text_at(self->request, "base");
    if (!base || !code || (*code && !string_ends(code, "\n")) || strchr(code, '\r'))
        return action_error("This needs `base`, and `code` in whole lines.");
    back_up |= !self->exercise->attempt;
    text note = {0};
    edit_result result =
        edits_replace(&self->course, self->exercise, base, code, back_up, &note);
    json_t *noted = code_to_json(text_string(&note));
    // A page cannot send back bytes that are not UTF-8.
    if (result == EDIT_CONFLICT && strcmp(json_string_value(noted), base) == 0) {
        char *bytes = text_take(&note);
        result = edits_replace(&self->course, self->exercise, bytes, code, true, &note);
        json_decref(noted);
        noted = code_to_json(text_string(&note));
        free(bytes);
    }
    text_free(&note);
    if (result == EDIT_DONE)
        return json_pack("{ss so}", "code", code, "backup", noted);
    return json_pack("{so}", result == EDIT_CONFLICT ? "conflict" : "error", noted);
}

json_t *action_save(session *self) {
    return replace(self, json_text_at(self->request, "code"), false);
}

json_t *action_reset(session *self) {
    return replace(self, self->exercise->starter->body,
                   exercise_started(self->exercise));
}

// Keeps text that the learner has chosen against.
json_t *action_back_up(session *self) {
    const char *code = json_text_at(self->request, "code");
    text content = {0};
    text_add(&content, code ? code : "");
    edits_lock(&self->course);
    char *path = edits_back_up(&self->course, self->exercise->name, ".c", &content);
    edits_unlock();
    json_t *reply = json_pack("{so}", "backup", code_to_json(path));
    free(path);
    text_free(&content);
    return reply;
}
