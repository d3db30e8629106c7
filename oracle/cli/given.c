#include "oracle/cli/given.h"

#include <string.h>

#include "common/command.h"
#include "common/questions/stream.h"
#include "oracle/engine/explain.h"

// A stream's callbacks get no context.
static test_plan checker;
static json_t *kept;

static const form *choose_form(json_t *question, text *cause) {
    const form *own = checker.op->form;
    if (!json_object_get(question, "op"))
        json_object_set_new(question, "op", json_string(own->op));
    const form *named = form_of(question, cause);
    return named && strcmp(named->op, own->op) == 0 ? own : NULL;
}

// An `expect` may leave fields out.
static bool agrees(const test_case *test, json_t *claimed) {
    json_t *whole = json_copy(test->expected);
    bool same = json_object_update(whole, claimed) == 0 &&
                json_object_size(whole) == json_object_size(test->expected) &&
                plan_accepts(&checker, test, whole, NULL);
    json_decref(whole);
    return same;
}

static void keep(const form *form, json_t *question, text *reply, text *cause) {
    (void)reply;
    json_t *bare = json_pack("{ss}", "op", form->op);
    for (const field *at = form->question.fields; at->name; at++)
        if (json_object_get(question, at->name))
            json_object_set(bare, at->name, json_object_get(question, at->name));
    const char *name = NULL;
    json_t *fixed = NULL;
    json_object_foreach(checker.with, name, fixed) {
        if (json_object_get(bare, name) &&
            !json_equal(json_object_get(bare, name), fixed)) {
            text_printf(cause, "%s: the options say otherwise", name);
            json_decref(bare);
            return;
        }
    }
    test_case test = plan_pose(&checker, NULL, bare, cause);
    json_t *claimed = json_object_get(question, "expect");
    if (test.question && claimed && !json_is_null(claimed) && !agrees(&test, claimed)) {
        text_add(cause, "expect: the oracle disagrees; its answer is ");
        text_add_value(cause, test.expected, 200);
    }
    json_array_append(kept, test.question);
    test_case_free(&test);
}

json_t *given_questions(const test_plan *plan, const char *path) {
    checker = *plan;
    checker.rules.fields = NULL;
    kept = json_array();
    char *paths[] = {(char *)path};
    if (stream_questions_as(choose_form, paths, 1, keep, false) != 0)
        wrong_call("--cases: nothing was judged, since %s is not in order", path);
    if (json_array_size(kept) == 0)
        wrong_call("--cases: %s has no question for %s", path, plan->op->form->op);
    return kept;
}
