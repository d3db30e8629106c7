#include "oracle/topics/fraction/draw.h"
#include "oracle/topics/fraction/fraction.h"

static const char *const relations[] = {"<", "=", ">"};

static parts over_positive(const json_t *question, const char *name) {
    parts a = parts_field(question, name);
    return parts_times(a, q_int(q_sign(a.bottom)));
}

static int order_of(const json_t *question) {
    return q_compare(q_field(question, "a"), q_field(question, "b"));
}

static json_t *solve(const json_t *question) {
    int order = order_of(question);
    certify_order(parts_field(question, "a"), parts_field(question, "b"), order);
    return json_pack("{si}", "order", order);
}

static void explain_side(const char *name, exact top, exact other_bottom,
                         working *steps) {
    exact product = q_mul(top, other_bottom);
    working_step(steps, "", "%s:\t%s × %s\t= %s", name, brief(top).text,
                 brief(other_bottom).text, brief(product).text);
}

static void explain_sign(const json_t *question, const char *name, working *steps) {
    parts a = over_positive(question, name);
    if (q_sign(parts_field(question, name).bottom) < 0)
        working_step(steps, "", "the sign goes on top: %s is %s/%s", name,
                     brief(a.top).text, brief(a.bottom).text);
}

static void explain(const json_t *question, working *steps) {
    parts a = over_positive(question, "a"), b = over_positive(question, "b");
    exact left = q_mul(a.top, b.bottom), right = q_mul(b.top, a.bottom);
    explain_sign(question, "a", steps);
    explain_sign(question, "b", steps);
    working_step(steps, "", "multiply each numerator by the other's denominator");
    explain_side("a", a.top, b.bottom, steps);
    explain_side("b", b.top, a.bottom, steps);
    int bits = (int)fmpq_height_bits(q_max(q_abs(left), q_abs(right)));
    if (bits > 31)
        working_step(steps, "", "the products take %d bits and differ by %s", bits,
                     brief(q_abs(q_sub(left, right))).text);
    int order = order_of(question);
    working_step(steps, "order", "so a %s b, and the order is %d", relations[order + 1],
                 order);
}

// Marks the multiples of 1/bottom, if few enough of them are in sight.
static void draw_steps(ruler *line, exact bottom) {
    if (q_less(q_int(10000), bottom) ||
        q_less(q_int(9), q_mul(q_sub(line->to, line->from), bottom)))
        return;
    exact top = q_floor(q_mul(line->from, bottom));
    if (q_less(q_int(1000), q_abs(top)))
        return;
    for (; q_at_most(q_div(top, bottom), line->to); top = q_add(top, q_int(1)))
        ruler_tick(line, q_div(top, bottom), "ink small",
                   brief_parts((parts){top, bottom}).text);
}

static void draw_fraction(ruler *line, const json_t *question, const char *name,
                          int row) {
    text label = {0};
    text_printf(&label, "%s = %s", name, brief_parts(parts_field(question, name)).text);
    ruler_pin(line, q_field(question, name), row, *name == 'a' ? "first" : "second",
              text_string(&label));
    text_free(&label);
}

static void draw(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out) {
    (void)expected, (void)actual;
    exact a = q_field(question, "a"), b = q_field(question, "b");
    exact bottom =
        q_mul(over_positive(question, "a").bottom, over_positive(question, "b").bottom);
    exact gap = q_abs(q_sub(a, b)), margin = q_max(gap, q_div(q_int(2), bottom));
    ruler line = ruler_begin(out, "Two fractions on the number line",
                             q_sub(q_min(a, b), margin), q_add(q_max(a, b), margin));
    draw_steps(&line, bottom);
    draw_fraction(&line, question, "a", 1);
    draw_fraction(&line, question, "b", 0);
    text caption = {0};
    text_printf(&caption, "a %s b", relations[order_of(question) + 1]);
    if (q_sign(gap) != 0)
        text_printf(&caption, ", by %s", brief(gap).text);
    ruler_end(&line, text_string(&caption));
    text_free(&caption);
}

const op op_fraction_compare = {
    .form = &form_fraction_compare,
    .sentence = "Which of two fractions is the larger.",
    .classes = fraction_compare_classes,
    .solve = solve,
    .explain = explain,
    .shrink = fraction_shrink,
    .draw = draw,
};
