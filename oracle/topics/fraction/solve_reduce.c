#include "oracle/picture/svg.h"
#include "oracle/topics/fraction/fraction.h"

enum { STEPS_SHOWN = 6, SQUARES_SHOWN = 40 };

static json_t *solve(const json_t *question) {
    parts a = parts_field(question, "a"), lowest = parts_of(parts_value(a));
    certify_reduced(a, lowest);
    return json_pack("{so}", "value", parts_json(lowest));
}

static void explain_euclid(exact a, exact b, working *steps) {
    int count = 0;
    while (q_sign(b) != 0) {
        exact rest = whole_mod(a, b);
        if (++count <= STEPS_SHOWN)
            working_step(steps, "", "%s\tmod %s\t= %s", brief(a).text, brief(b).text,
                         brief(rest).text);
        a = b;
        b = rest;
    }
    if (count > STEPS_SHOWN)
        working_step(steps, "", "and so on, for %d steps in all", count);
    working_step(steps, "", "the greatest common divisor is %s", brief(a).text);
}

static void explain(const json_t *question, working *steps) {
    parts a = parts_field(question, "a");
    explain_euclid(q_abs(a.top), q_abs(a.bottom), steps);
    if (q_sign(a.top) == 0)
        working_step(steps, "", "zero has no sign, and its denominator is 1");
    else if (q_sign(a.bottom) < 0)
        working_step(steps, "",
                     "the denominator is negative, so both parts change sign");
    working_step(steps, "value", "in lowest terms: %s", brief(parts_value(a)).text);
}

// Cuts the largest square off what is left of the rectangle, again and again.
static void draw_squares(svg *picture, exact width, exact height,
                         double pixels_a_unit) {
    exact common = whole_gcd(width, height), x = q_int(0), y = q_int(0);
    for (int count = 0; count < SQUARES_SHOWN; count++) {
        exact side = q_min(q_sub(width, x), q_sub(height, y));
        if (q_sign(side) == 0)
            return;
        area square = {q_to_double(x), q_to_double(y), q_to_double(q_add(x, side)),
                       q_to_double(q_add(y, side))};
        svg_box(picture, square, q_equal(side, common) ? "second" : "first");
        point2d middle = {(square.x1 + square.x2) / 2, (square.y1 + square.y2) / 2};
        if (q_to_double(side) * pixels_a_unit >
            9.0 * (double)string_width(brief(side).text) + 6)
            svg_label(picture, middle, (point2d){0, 0}, "ink", "%s", brief(side).text);
        if (q_less(side, q_sub(width, x)))
            x = q_add(x, side);
        else
            y = q_add(y, side);
    }
}

static void draw(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out) {
    (void)actual;
    parts a = parts_field(question, "a");
    svg picture =
        svg_begin(out, 640, 320, "Euclid's algorithm, as squares cut from a rectangle");
    svg_label(&picture, (point2d){320, 282}, (point2d){0, 0}, "ink", "%s",
              brief_parts(a).text);
    svg_label(&picture, (point2d){320, 302}, (point2d){0, 0}, "ink",
              "is %s in lowest terms", brief(q_field(expected, "value")).text);
    if (q_sign(a.top) != 0) {
        area whole = {0, 0, q_to_double(q_abs(a.top)), q_to_double(q_abs(a.bottom))};
        svg_view(&picture, (area){20, 16, 620, 260}, whole);
        svg_box(&picture, whole, "faint hollow");
        draw_squares(&picture, q_abs(a.top), q_abs(a.bottom), picture.scale_x);
    }
    svg_end(&picture);
}

const op op_fraction_reduce = {
    .form = &form_fraction_reduce,
    .sentence = "A fraction in lowest terms.",
    .classes = fraction_reduce_classes,
    .spelling_counts = true,
    .solve = solve,
    .explain = explain,
    .shrink = fraction_shrink,
    .draw = draw,
};
