#include "src/tutor/plans.h"

#include <inttypes.h>
#include <string.h>

#include "common/colour.h"
#include "common/number.h"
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
    test_plan made = {
        .op = op, .seed = course->seed, .count = course->count, .limit = NO_LIMIT};
    text cause = {0};
    if (!plan_open(&made, &cause))
        die("%s: %s", op->form->op, cause.data);
    return made;
}

static json_t *read_case(void) {
    text cause = {0};
    json_t *question = question_parse(setting("CASE"), strlen(setting("CASE")), &cause);
    if (!question)
        refuse_call(
            "CASE: %s\nWrite it in single quotes, with double quotes around the "
            "names: CASE='{\"name\":1}'",
            cause.data);
    return question;
}

const op *case_op(const op *otherwise) {
    json_t *question = read_case();
    text cause = {0};
    bool named = json_object_get(question, "op") || !otherwise;
    const form *form = named ? form_of(question, &cause) : otherwise->form;
    if (!form)
        refuse_call("CASE: %s%s", cause.data,
                    otherwise ? "" : "\nOr say whose case it is, with EX=NAME.");
    json_decref(question);
    return op_of(form);
}

void plan_take_case(test_plan *plan) {
    if (!setting("CASE"))
        return;
    if (case_op(plan->op) != plan->op)
        refuse_call("CASE: this exercise answers %s questions.", plan->op->form->op);
    json_t *question = read_case();
    json_object_set_new(question, "op", json_string(plan->op->form->op));
    text cause = {0};
    test_case posed = plan_pose(plan, NULL, question, &cause);
    if (!posed.question)
        refuse_call("CASE: %s", cause.data);
    if (!numbers_within(plan->op->form, question, plan->limit))
        show(YELLOW "This case goes beyond ±%" PRId64
                    ", which is all that the exercise "
                    "asks for." PLAIN "\n\n",
             plan->limit);
    else if (!plan_has_class_of(plan, question))
        show(YELLOW "The exercise does not ask about this kind of case." PLAIN "\n\n");
    json_decref(plan->given);
    plan->given = json_pack("[O]", question);
    plan->total = 1;
    test_case_free(&posed);
}
