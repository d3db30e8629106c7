#include "oracle/core/op.h"

extern const form middle_form;

static exact halfway(const json_t *question) {
    return q_div(q_add(q_field(question, "a"), q_field(question, "b")), q_int(2));
}

static exact rounded(exact value) {
    return q_mul(q_int(q_sign(value)), q_floor(q_abs(value)));
}

static json_t *solve(const json_t *question) {
    return json_pack("{sI}", "middle",
                     (json_int_t)q_to_int(rounded(halfway(question))));
}

static void explain(const json_t *question, working *steps) {
    working_step(steps, "", "halfway is %s", q_text(halfway(question)));
    working_step(steps, "middle", "towards zero, that is %s",
                 q_text(rounded(halfway(question))));
}

static json_t *pair(rng *rng, int64_t least, int64_t most) {
    json_int_t a = rng_between(rng, least, most);
    json_int_t b = rng_between(rng, least, most);
    return json_pack("{sIsI}", "a", a, "b", b);
}

static json_t *make_random(rng *rng) {
    int64_t reach = rng_bound(rng);
    return pair(rng, -reach, reach);
}

static json_t *make_extreme(rng *rng) {
    return pair(rng, 1 << 30, INT32_MAX);
}

static bool is_extreme(const json_t *question) {
    return q_at_most(q_int(1 << 30), halfway(question));
}

static const case_class classes[] = {
    {"extreme", "The sum leaves 32 bits.", make_extreme, is_extreme, NO_LIMIT},
    {"random", "Any two numbers.", make_random, NULL, 0},
    {0},
};

static const op find = {.form = &middle_form,
                        .sentence = "The whole number halfway between two others.",
                        .classes = classes,
                        .solve = solve,
                        .explain = explain};

const op *const middle_ops[] = {&find, NULL};
