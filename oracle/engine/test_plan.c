#include "oracle/engine/test_plan.h"

#include <inttypes.h>
#include <stdlib.h>

#include "oracle/engine/numbers.h"

enum { DEFAULT_CASES = 1000, MOST_DRAWS = 500 };

json_t *case_generate(const op *op, const case_class *class, uint64_t seed,
                      size_t index, int64_t limit) {
    char *name = must_format("%s/%s", op->form->op, class->name);
    rng rng = rng_stream(seed, name, index, limit);
    for (int draw_number = 0; draw_number < MOST_DRAWS; draw_number++) {
        size_t mark = exact_mark();
        json_t *question = json_pack("{ss}", "op", op->form->op);
        json_t *fields = class->generate(&rng);
        json_object_update(question, fields);
        json_decref(fields);
        exact_release(mark);
        text cause = {0};
        if (!op_accepts(op, question, &cause))
            die("The oracle made a bad case (%s, seed %" PRIu64 ", case %zu): %s", name,
                seed, index, text_string(&cause));
        if (numbers_within(op->form, question, limit)) {
            free(name);
            return question;
        }
        json_decref(question);
    }
    die("The oracle cannot make %s within the limit %" PRId64 ".", name, limit);
}

// Whether a list names the class. Every name in the list must be one of the op's.
static bool lists(const op *op, const char *list, const case_class *class,
                  text *cause) {
    strings names = {0};
    strings_split(&names, list ? list : "", ", ");
    bool found = false;
    for (size_t i = 0; i < names.count && !cause->length; i++)
        found |= op_find_class(op, names.items[i], cause) == class;
    strings_free(&names);
    return found;
}

static bool fits(const case_class *class, int64_t limit) {
    return class->least_limit != NEVER_FITS && class->least_limit <= limit;
}

bool class_is_on_request(const op *op, const case_class *class) {
    return op->on_request && string_starts(class->name, op->on_request);
}

bool plan_asks(const test_plan *plan, const case_class *class) {
    for (size_t i = 0; i < plan->class_count; i++)
        if (plan->classes[i] == class)
            return true;
    return false;
}

bool plan_skips(const test_plan *plan, const case_class *class) {
    return plan->skip && lists(plan->op, plan->skip, class, &(text){0});
}

bool plan_holds(const test_plan *plan, const case_class *class,
                const json_t *question) {
    return (plan->hooks ? plan->hooks->holds : class_holds)(class, question);
}

bool plan_within(const test_plan *plan, const json_t *question) {
    return plan->limit == NO_LIMIT ||
           (plan->hooks ? plan->hooks->within(question, plan->limit)
                        : numbers_within(plan->op->form, question, plan->limit));
}

bool plan_open(test_plan *plan, text *cause) {
    for (const case_class *at = plan->op->classes; at->name && !cause->length; at++) {
        bool chosen = lists(plan->op, plan->only, at, cause);
        bool skipped = lists(plan->op, plan->skip, at, cause);
        if (chosen && !fits(at, plan->limit) && !cause->length)
            text_printf(cause, "the class %s %s", at->name,
                        at->least_limit == NEVER_FITS
                            ? "cannot be made in these floats"
                            : "needs numbers beyond the limit");
        bool usual = plan->every_class || !class_is_on_request(plan->op, at);
        if ((chosen || (!plan->only && usual)) && !skipped && fits(at, plan->limit))
            *APPEND(plan->classes, plan->class_count) = at;
    }
    if (!cause->length && plan->class_count == 0)
        text_add(cause, "no class is left to ask");
    if (cause->length || plan->class_count == 0)
        return false;
    size_t cases = plan->op->cases ? plan->op->cases : DEFAULT_CASES;
    if (!plan->count)
        plan->count = (cases + plan->class_count - 1) / plan->class_count;
    plan->total =
        plan->given ? json_array_size(plan->given) : plan->count * plan->class_count;
    return true;
}

void plan_close(test_plan *plan) {
    free(plan->classes);
    json_decref(plan->with);
    json_decref(plan->given);
}

test_case plan_pose(const test_plan *plan, const case_class *class, json_t *question,
                    text *cause) {
    if (plan->with)
        json_object_update(question, plan->with);
    json_t *answer =
        op_accepts(plan->op, question, cause) ? op_solve(plan->op, question) : NULL;
    const char *error = json_string_value(json_object_get(answer, "error"));
    test_case posed = {class, question, answer};
    if (error)
        text_add(cause, error);
    if (error || !answer)
        test_case_free(&posed);
    return posed;
}

test_case plan_case(const test_plan *plan, size_t index) {
    const case_class *class =
        plan->given ? NULL : plan->classes[index % plan->class_count];
    size_t number = index / plan->class_count;
    json_t *question =
        !class        ? json_deep_copy(json_array_get(plan->given, index))
        : plan->hooks ? plan->hooks->generate(plan, class, number)
                      : case_generate(plan->op, class, plan->seed, number, plan->limit);
    text cause = {0};
    test_case posed = plan_pose(plan, class, question, &cause);
    if (!posed.question)
        die("The oracle cannot answer this %s question: %s", plan->op->form->op,
            cause.data);
    return posed;
}

bool plan_accepts(const test_plan *plan, const test_case *test, const json_t *actual,
                  text *why) {
    if (json_equal(test->expected, actual))
        return true;
    if (json_object_get(actual, "error"))
        return false;
    size_t mark = exact_mark();
    text unread = {0};
    why = why ? why : &unread;
    bool right = plan->hooks ? plan->hooks->accepts(plan, test, actual, why)
                 : plan->op->compare
                     ? plan->op->compare(test->question, test->expected, actual,
                                         &plan->rules, why)
                     : compare_fields(test->expected, actual, &plan->rules);
    text_free(&unread);
    exact_release(mark);
    return right;
}

test_case test_case_copy(const test_case *from) {
    return (test_case){from->class, json_incref(from->question),
                       json_incref(from->expected)};
}

void test_case_free(test_case *posed) {
    json_decref(posed->question);
    json_decref(posed->expected);
    *posed = (test_case){0};
}

bool plan_has_class_of(const test_plan *plan, const json_t *question) {
    bool has = !plan->only;
    for (size_t i = 0; i < plan->class_count && !has; i++)
        has = plan_holds(plan, plan->classes[i], question);
    return has;
}
