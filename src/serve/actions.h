// What a page can ask of the tutor. Each action takes a JSON object and gives one,
// which has `error` if it could not be done. They run in workers, never in the server.
#ifndef SERVE_ACTIONS_H
#define SERVE_ACTIONS_H

#include "oracle/engine/json.h"
#include "src/tutor/grader.h"
#include "src/weave/module.h"

typedef struct {
    course course;
    grader grader; // with no `course` until it is first needed
    wasm_toolchain wasm;
    // The present request, and the exercise that it names.
    const json_t *request;
    const exercise *exercise;
} session;

// Each queue has a worker, so that saving never waits for code that hangs.
typedef enum {
    QUEUE_EDITS,
    QUEUE_GRADING,
    QUEUE_WHY,
    QUEUE_MODULES,
    QUEUE_COUNT
} queue;

typedef struct {
    const char *name;
    json_t *(*run)(session *self);
    queue queue;
    bool rereads; // the book, first
} action;

// NULL if there is none.
const action *action_find(const char *name);
json_t *action_run(session *self, const json_t *request);
json_t *action_error(const char *format, ...) PRINTF_LIKE(1, 2);

json_t *action_state(session *self);
json_t *action_save(session *self);
json_t *action_reset(session *self);
json_t *action_back_up(session *self);
json_t *action_draft(session *self);
json_t *action_prepare(session *self);
json_t *action_check(session *self);
json_t *action_hint(session *self);
json_t *action_keep(session *self);
json_t *action_why(session *self);
json_t *action_module(session *self);

// Code as a JSON string, with \xNN for any byte that is not UTF-8.
json_t *code_to_json(const char *code);
// The learner's block in the book as it was last read.
json_t *exercise_code_to_json(const course *course, const exercise *exercise);
// Text that was typed in a page and has not been run, by the page's name for it.
json_t *drafts_read(const course *course, const exercise *exercise);

#endif
