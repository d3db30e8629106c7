#include "src/topics/hexgrid/adapter.h"

#include "src/adapters/adapter.h"
#include "src/topics/fraction/adapter.h"

static int64_t over_both(tb_fraction own, tb_fraction other) {
    return (own.negative ? -1 : 1) * (int64_t)(own.num * other.den);
}

asked_place ask_place(asked question) {
    tb_fraction x = ask_fraction(ask(question, "x")),
                z = ask_fraction(ask(question, "z"));
    return (asked_place){over_both(x, z), over_both(z, x), (int64_t)(x.den * z.den)};
}

tb_axial ask_located(asked question) {
    tb_axial cell = {0, 0};
    if (tb_hex_locate(ask_fraction(ask(question, "x")),
                      ask_fraction(ask(question, "z")), &cell) != TB_OK)
        say_error("x, z: each part of a fraction must fit int32_t");
    return cell;
}

tb_axial ask_axial(asked cell) {
    return (tb_axial){ask_int32_item(cell, 0), ask_int32_item(cell, 1)};
}

void say_axial(const char *name, tb_axial cell) {
    say_list(name);
    say_integer(NULL, cell.q);
    say_integer(NULL, cell.r);
    say_end();
}

static void answer_locate(asked question) {
    // The oracle refuses what is not valid, so no case asks these.
    static const tb_fraction one = {false, 1, 1}, refused[] = {{false, 1, 0},
                                                               {false, 0x80000001, 1},
                                                               {false, 1, 0x80000001}};
    for (size_t i = 0; i < 3; i++)
        if (tb_hex_locate(refused[i], one, &(tb_axial){0}) != TB_INVALID ||
            tb_hex_locate(one, refused[i], &(tb_axial){0}) != TB_INVALID)
            say_error("a part over 2^31, or a denominator of 0, must give TB_INVALID");
    say_axial("cell", ask_located(question));
}

static void answer_line(asked question) {
    tb_axial from = ask_axial(ask(question, "from")),
             to = ask_axial(ask(question, "to"));
    say_list("cells");
    for (int64_t step = 0, last = tb_hex_distance(from, to); step <= last; step++)
        say_axial(NULL, tb_hex_line(from, to, step));
    say_end();
}

// For the live figure: q, r and s, each with what rounding down leaves of it.
static void say_cube(const char *name, tb_i128 q, tb_i128 r, tb_i128 den) {
    tb_i128 cube[] = {q, r, -q - r};
    say_list(name);
    for (size_t i = 0; i < 3; i++) {
        tb_i128 rest = (cube[i] % den + den) % den;
        say_object(NULL);
        say_fraction("value", tb_fraction_of(cube[i], den));
        say_integer("whole", (int64_t)((cube[i] - rest) / den));
        say_fraction("rest", tb_fraction_of(rest, den));
        say_end();
    }
    say_end();
}

static void answer_locate_steps(asked question) {
    asked_place at = ask_place(question);
    say_cube("cube", 3 * (tb_i128)at.x - 2 * (tb_i128)at.z, 4 * (tb_i128)at.z,
             6 * (tb_i128)at.den);
}

static void answer_line_steps(asked question) {
    tb_axial from = ask_axial(ask(question, "from")),
             to = ask_axial(ask(question, "to"));
    tb_i128 steps = tb_hex_distance(from, to), done = ask_int32(question, "step");
    steps += steps == 0;
    say_cube("cube", from.q * (steps - done) + to.q * done,
             from.r * (steps - done) + to.r * done, steps);
}

const adapter hexgrid_adapters[] = {{"hex.locate", answer_locate},
                                    {"hex.line", answer_line},
                                    {"hex.locate/steps", answer_locate_steps},
                                    {"hex.line/steps", answer_line_steps},
                                    {0}};
