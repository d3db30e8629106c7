#include "src/tutor/plans.h"

#include <inttypes.h>
#include <string.h>

#include "common/number.h"
#include "oracle/engine/json.h"
#include "oracle/engine/numbers.h"

static _Noreturn void bad_entry(const block *at, const char *cause) {
    die("%s:%d: %s", at->path, at->line, cause);
}

const op *block_op(const block *block, const char *name) {
    text cause = {0};
    const op *found = op_find(name, &cause);
    if (!found)
        bad_entry(block, cause.data);
    return found;
}

bool exercise_is(const exercise *exercise, const char *kind) {
    return strcmp(exercise->kind, kind) == 0;
}

static uint64_t entry_number(const block *harness, const char *key, uint64_t least,
                             uint64_t most, uint64_t otherwise) {
    const char *typed = block_attribute(harness, key);
    if (typed && !number_read(typed, least, most, &otherwise))
        bad_entry(harness, must_format("%s= must be from %" PRIu64 " to %" PRIu64, key,
                                       least, most));
    return otherwise;
}

static json_t *entry_object(const block *at, const char *json) {
    text cause = {0};
    json_t *object = json ? question_parse(json, strlen(json), &cause) : NULL;
    if (json && !object)
        bad_entry(at, cause.data);
    return object;
}

static json_t *fixed_questions(const block *listed, const op *op) {
    json_t *questions = json_array();
    strings lines = {0};
    strings_split(&lines, listed->body, "\n");
    for (size_t i = 0; i < lines.count; i++) {
        json_t *question = entry_object(listed, lines.items[i]);
        text cause = {0};
        if (!op_accepts(op, question, &cause))
            bad_entry(listed, cause.data);
        json_object_set_new(question, "id", json_integer((json_int_t)i));
        json_array_append_new(questions, question);
    }
    if (!lines.count)
        bad_entry(listed, "there are no questions here");
    strings_free(&lines);
    return questions;
}

test_plan exercise_plan(const course *course, const exercise *exercise) {
    const block *harness = exercise->harness;
    test_plan made = {
        .op = block_op(harness, block_attribute(harness, "op")),
        .seed = course->seed,
        .count = (size_t)entry_number(harness, "count", 1, MOST_COUNT, 0),
        .limit =
            (int64_t)entry_number(harness, "limit", LEAST_LIMIT, NO_LIMIT, NO_LIMIT),
        .only = block_attribute(harness, "classes"),
        .skip = block_attribute(harness, "skip"),
        .with = entry_object(harness, block_attribute(harness, "with")),
        .rules.fields = block_attribute(harness, "fields"),
    };
    if (exercise_is(exercise, "break"))
        made.count = made.count ? made.count : 1; // here it counts the learner's tries
    else if (course->count)
        made.count = course->count;
    if (exercise->questions)
        made.given = fixed_questions(exercise->questions, made.op);
    text cause = {0};
    if (!plan_open(&made, &cause))
        bad_entry(harness, cause.data);
    return made;
}

test_plan op_plan(const course *course, const op *op) {
    test_plan made = {.op = op,
                      .seed = course->seed,
                      .count = course->count,
                      .limit = NO_LIMIT,
                      .every_class = true};
    text cause = {0};
    if (!plan_open(&made, &cause))
        die("%s: %s", op->form->op, cause.data);
    return made;
}

bool exercise_takes_cases(const exercise *exercise) {
    return exercise_is(exercise, "write") || exercise_is(exercise, "repair");
}

void plan_ask_only(test_plan *plan, json_t *question) {
    json_decref(plan->given);
    plan->given = json_pack("[o]", question);
    plan->total = 1;
}

json_t *typed_question(const char *json, const op *op, text *cause) {
    json_t *question = case_read(json, strlen(json), op, cause);
    if (question && op && !json_text_is(question, "op", op->form->op)) {
        text_printf(cause, "this exercise answers %s questions.", op->form->op);
        json_decref(question);
        return NULL;
    }
    if (!question && !strchr(json, '"'))
        text_add(cause, "\nWrite it in single quotes, with double quotes around the "
                        "names: CASE='{\"name\":1}'");
    else if (!question && !op && !strstr(json, "\"op\""))
        text_add(cause, "\nOr say whose case it is, with EX=NAME.");
    return question;
}

bool plan_covers(const test_plan *plan, const json_t *question, text *cause) {
    if (!numbers_within(plan->op->form, question, plan->limit)) {
        text_printf(cause, "its numbers must stay within ±%" PRId64, plan->limit);
        return false;
    }
    if (plan_has_class_of(plan, question))
        return true;
    text_add(cause, "it must be of this kind:");
    for (size_t i = 0; i < plan->class_count; i++)
        text_printf(cause, " %s%s", i ? "Or: " : "", plan->classes[i]->sentence);
    text_cut(cause, cause->length - string_ends(cause->data, "."));
    return false;
}
