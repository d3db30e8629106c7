#include "src/tutor/neighbours.h"

#include <stdlib.h>

#include "oracle/engine/numbers.h"

enum { SMALL = 3 };

static exact moved(rng *rng, const numbers *all, number own, bool extreme) {
    int64_t edge = rng->limit == NO_LIMIT ? INT32_MAX : rng->limit;
    number other = all->items[rng_below(rng, all->count)];
    exact step = q_int(rng_between(rng, -1, 1));
    switch (rng_below(rng, extreme && own.axis ? 6 : 4)) {
    case 0:
        return q_add(own.value, step);
    case 1:
        return q_add(other.axis == own.axis ? other.value : own.value, step);
    case 2:
        return own.axis ? q_neg(own.value) : q_sub(own.value, q_int(1));
    case 3:
        return q_int(rng_between(rng, -SMALL, SMALL));
    case 4:
        return q_int(edge);
    default:
        return q_int(-edge - (rng->limit == NO_LIMIT));
    }
}

static bool is_skipped(const test_plan *plan, const json_t *question) {
    for (const case_class *at = plan->op->classes; plan->skip && at->name; at++)
        if (at->holds && string_lists(plan->skip, at->name) &&
            class_holds(at, question))
            return true;
    return false;
}

test_case neighbour_of(const test_plan *plan, const test_case *from, size_t draw,
                       bool extreme) {
    const form *form = plan->op->form;
    size_t mark = exact_mark();
    rng rng = rng_stream(plan->seed, "neighbour", draw, plan->limit);
    numbers all = numbers_of(form, from->question);
    for (size_t moves = all.count ? 1 + draw % SMALL : 0; moves > 0; moves--) {
        number *one = &all.items[rng_below(&rng, all.count)];
        one->value = moved(&rng, &all, *one, extreme);
    }
    json_t *question = numbers_put(form, from->question, &all);
    free(all.items);
    exact_release(mark);

    text cause = {0};
    test_case made = {0};
    if (op_accepts(plan->op, question, &cause) &&
        numbers_within(form, question, plan->limit) && !is_skipped(plan, question) &&
        (from->class ? class_holds(from->class, question)
                     : plan_has_class_of(plan, question)))
        made = plan_pose(plan, from->class, json_incref(question), &cause);
    json_decref(question);
    text_free(&cause);
    return made;
}
