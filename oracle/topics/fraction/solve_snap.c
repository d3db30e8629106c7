#include "oracle/topics/fraction/draw.h"
#include "oracle/topics/fraction/fraction.h"

exact snap_position(const json_t *question) {
    return q_mul(double_nearest(q_field(question, "a")), q_field(question, "steps"));
}

static exact nearest_step(exact position) {
    return q_floor(q_add(position, q_ratio(1, 2)));
}

static bool fits(exact step) {
    return q_at_most(q_int(INT32_MIN), step) && q_at_most(step, q_int(INT32_MAX));
}

static json_t *solve(const json_t *question) {
    exact step = nearest_step(snap_position(question));
    json_t *answer = json_pack("{so}", "snapped",
                               fits(step) ? json_integer(q_to_int(step)) : json_null());
    certify_snap(question, step, answer);
    return answer;
}

static void explain(const json_t *question, working *steps) {
    exact a = q_field(question, "a"), position = snap_position(question);
    exact below = q_floor(position), step = nearest_step(position);
    static const char *const choices[] = {"less than half a step: go down",
                                          "exactly half a step: go up",
                                          "more than half a step: go up"};
    if (!q_equal(a, double_nearest(a)))
        working_step(steps, "", "as a double, a is %s", brief(double_nearest(a)).text);
    working_step(steps, "", "counted in steps, a is %s", brief(position).text);
    working_step(steps, "", "the step at or below it is %s", brief(below).text);
    working_step(steps, "", "left over: %s", brief(q_sub(position, below)).text);
    working_step(steps, "", "that is %s",
                 choices[q_compare(q_sub(position, below), q_ratio(1, 2)) + 1]);
    working_step(steps, "snapped", "the nearest step is %s%s", brief(step).text,
                 fits(step) ? "" : ", which int32_t cannot hold");
}

static void draw(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out) {
    (void)expected;
    exact position = snap_position(question), step = nearest_step(position);
    exact yours = actual ? q_field(actual, "snapped") : NULL;
    int64_t each_way = fits(step) ? 2 : 1;
    ruler line =
        ruler_begin(out, "A value between the steps of a grid",
                    q_sub(step, q_int(each_way)), q_add(step, q_int(each_way)));
    for (int64_t i = -each_way; i <= each_way; i++) {
        exact at = q_add(step, q_int(i));
        ruler_tick(&line, at, i == 0 ? "right bold" : "ink",
                   fits(at) ? q_text(at) : "out of range");
    }
    if (yours)
        ruler_pin(&line, yours, 1, "wrong", "yours");
    text label = {0};
    text_printf(&label, "%s × %s", brief(q_field(question, "a")).text,
                q_text(q_field(question, "steps")));
    ruler_pin(&line, position, 0, "first", text_string(&label));
    text_free(&label);
    text caption = {0};
    text_printf(&caption, "The marks are steps, %s to a unit.",
                q_text(q_field(question, "steps")));
    ruler_end(&line, text_string(&caption));
    text_free(&caption);
}

const op op_fraction_snap = {
    .form = &form_fraction_snap,
    .sentence = "The step of a grid that is nearest to a double.",
    .classes = fraction_snap_classes,
    .solve = solve,
    .explain = explain,
    .shrink = fraction_shrink,
    .draw = draw,
};
