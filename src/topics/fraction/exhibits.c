#include <stdlib.h>

#include "oracle/topics/fraction/draw.h"
#include "oracle/topics/fraction/fraction.h"
#include "src/figures/exhibit.h"

// Draws a stretch of a lane, and returns the time at its end.
static exact draw_leg(svg *picture, double y, exact start, const char *ground,
                      int tenths, const char *style) {
    exact end = q_add(start, q_ratio(tenths, 10));
    area leg = {90 + 1500 * q_to_double(start), y - 18, 90 + 1500 * q_to_double(end),
                y + 18};
    svg_box(picture, leg, style);
    svg_label(picture, (point2d){(leg.x1 + leg.x2) / 2, y}, (point2d){0, 0}, "ink",
              "%s, %d/10 s", ground, tenths);
    return end;
}

static void race(const char *argument, text *out) {
    (void)argument;
    svg picture =
        svg_begin(out, 640, 140, "Two ways to a chest that take equally long");
    svg_label(&picture, (point2d){78, 42}, (point2d){0, 0}, "first bold end", "scout");
    draw_leg(&picture, 42, draw_leg(&picture, 42, q_int(0), "grass", 1, "first"), "mud",
             2, "first");
    svg_label(&picture, (point2d){78, 98}, (point2d){0, 0}, "second bold end",
              "knight");
    double finish = 90 + 1500 * q_to_double(draw_leg(&picture, 98, q_int(0), "bridge",
                                                     3, "second"));
    svg_line(&picture, (point2d){finish, 12}, (point2d){finish, 128}, "ink dashed");
    svg_label(&picture, (point2d){finish, 70}, (point2d){14, 0}, "ink bold start",
              "the chest");
    svg_end(&picture);
}

// The number line from the double at or below a value to the next one.
static ruler between_doubles(text *out, const char *title, exact value) {
    exact gap = two_to(double_exponent(value)), margin = q_div(gap, q_int(8));
    exact below = q_mul(q_floor(q_div(value, gap)), gap), above = q_add(below, gap);
    ruler line = ruler_begin(out, title, q_sub(below, margin), q_add(above, margin));
    for (int i = 0; i < 2; i++) {
        char *digits = must_format("%.20f", q_to_double(i ? above : below));
        ruler_tick(&line, i ? above : below, "ink small", digits);
        free(digits);
    }
    return line;
}

static void pin_and_round(ruler *line, exact value, int row, const char *style,
                          const char *label) {
    ruler_pin(line, value, row, style, label);
    ruler_arrow(line, value, double_nearest(value), row, style);
}

static void tenths(const char *argument, text *out) {
    (void)argument;
    exact knight = q_ratio(3, 10);
    exact scout = q_add(double_nearest(q_ratio(1, 10)), double_nearest(q_ratio(2, 10)));
    ruler line = between_doubles(out, "The doubles on either side of 3/10", knight);
    pin_and_round(&line, knight, 0, "second", "knight: 3/10");
    pin_and_round(&line, scout, 1, "first", "scout: rounded 1/10 + rounded 2/10");
    ruler_end(&line, "There is no double between these two. Each arrow is a rounding.");
}

// A third, and its decimal over the power of ten that is the argument.
static void neighbours(const char *argument, text *out) {
    int64_t power = strtoll(argument, NULL, 10);
    exact a = q_ratio(1, 3), b = q_ratio(power / 3, power);
    if (!q_equal(double_nearest(a), double_nearest(b)))
        die("doubles can tell %s from %s", q_text(a), q_text(b));
    ruler line = between_doubles(out, "Two fractions that round to one double", a);
    pin_and_round(&line, a, 0, "first", q_text(a));
    pin_and_round(&line, b, 1, "second", q_text(b));
    ruler_end(&line, "Two different fractions, and one double for both.");
}

static void add_bits_row(text *out, const char *what, exact largest, bool has_sign) {
    int bits = (int)fmpq_height_bits(largest), width = 32;
    while (width < bits + has_sign)
        width *= 2;
    text_printf(out, "| %s | %d | %s | `", what, bits, has_sign ? "yes" : "no");
    if (width == 128)
        text_printf(out, "%s__int128` |\n", has_sign ? "" : "unsigned ");
    else
        text_printf(out, "%sint%d_t` |\n", has_sign ? "" : "u", width);
}

static void bits(const char *argument, text *out) {
    (void)argument;
    exact side = q_sub(q_int(INT32_MAX), q_int(INT32_MIN)), square = q_mul(side, side);
    text_add(out, "| Quantity | Bits | A sign too? | Fits in |\n|---|---|---|---|\n");
    add_bits_row(out, "A difference, `dx = x2 - x1`", side, true);
    add_bits_row(out, "A product of two, `dx*dy`", square, true);
    add_bits_row(out, "A squared length, `dx*dx + dy*dy`", q_add(square, square),
                 false);
    add_bits_row(out, "A cross product, `dx*ey - dy*ex`", square, true);
    add_bits_row(out, "The square of a cross product", q_mul(square, square), false);
}

static point2d column(int place, double y) {
    return (point2d){330 - 44.0 * place, y};
}

static void draw_digits(svg *picture, long value, int place, int count, double y) {
    for (; count > 0; count--, value /= 10)
        svg_label(picture, column(place++, y), (point2d){0, 0}, "ink bold", "%ld",
                  value % 10);
}

// The argument is two numbers of two digits.
static void product(const char *argument, text *out) {
    static const char *const names[] = {"right", "inner", "outer", "left"};
    char *rest;
    long a = strtol(argument, &rest, 10);
    long b = strtol(rest, NULL, 10);
    svg picture =
        svg_begin(out, 640, 270, "Long multiplication as four small products");
    draw_digits(&picture, a, 0, 2, 22);
    draw_digits(&picture, b, 0, 2, 46);
    svg_label(&picture, column(2, 46), (point2d){0, 0}, "ink", "×");
    for (int row = 0; row < 4; row++) {
        long a_digit = row / 2 ? a / 10 : a % 10, b_digit = row % 2 ? b / 10 : b % 10;
        int place = row / 2 + row % 2;
        double y = 86 + 37.0 * row, x = column(place, y).x;
        svg_box(&picture, (area){x - 64, y - 15, x + 20, y + 15},
                place == 1 ? "second" : "first");
        draw_digits(&picture, a_digit * b_digit, place, 2, y);
        svg_label(&picture, (point2d){380, y}, (point2d){0, 0}, "ink start",
                  "%ld × %ld, %s", a_digit, b_digit, names[row]);
    }
    svg_line(&picture, (point2d){170, 62}, (point2d){358, 62}, "ink thin");
    svg_line(&picture, (point2d){170, 222}, (point2d){358, 222}, "ink thin");
    draw_digits(&picture, a * b, 0, 4, 242);
    svg_end(&picture);
}

const exhibit fraction_exhibits[] = {
    {"fraction-race", race},
    {"fraction-tenths", tenths},
    {"fraction-neighbours", neighbours},
    {"fraction-bits", bits},
    {"fraction-product", product},
    {0},
};
