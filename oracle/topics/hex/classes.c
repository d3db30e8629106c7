// The classes of hex.cell. A case's index picks its sides, so that a few
// cases cover every direction.
#include <stdlib.h>

#include "oracle/topics/hex/classes.h"

enum { FAR = 1 << 20 };

void hex_set_side(json_t *question, const char *name, int side) {
    if (side != HEX_NO_SIDE)
        json_object_set_new(question, name, json_string(hex_side_name(side)));
}

static void set_place(json_t *question, int64_t q, int64_t r, int64_t height) {
    json_object_set_new(question, "cell",
                        json_pack("[II]", (json_int_t)q, (json_int_t)r));
    json_object_set_new(question, "height", json_integer(height));
}

json_t *hex_random_cell(rng *rng, int in, int out) {
    json_t *question = json_object();
    hex_set_side(question, "in", in);
    hex_set_side(question, "out", out);
    int64_t reach = rng_bound(rng);
    int64_t q = rng_between(rng, -reach, reach), r = rng_between(rng, -reach, reach);
    set_place(question, q, r, rng_between(rng, -reach, reach));
    hex_random_style(rng, question);
    return question;
}

static json_t *with(json_t *question, const char *name, json_t *value) {
    json_object_set_new(question, name, value);
    return question;
}

json_t *hex_move_to_the_ends(rng *rng, json_t *question) {
    int64_t q = hex_random_int32_end(rng), r = hex_random_int32_end(rng);
    if (rng->index < 4) {
        q = rng->index % 2 ? INT32_MAX : INT32_MIN;
        r = rng->index / 2 ? INT32_MAX : INT32_MIN;
    }
    set_place(question, q, r, hex_random_int32_end(rng));
    hex_random_extreme_style(rng, question);
    return question;
}

static int side_in_turn(const rng *rng) {
    return (int)(rng->index % 6);
}

static json_t *turning(rng *rng, int turns) {
    int in = side_in_turn(rng);
    return hex_random_cell(rng, in,
                           (in + (rng->index / 6 % 2 ? 6 - turns : turns)) % 6);
}

json_t *hex_random_dry(rng *rng) {
    return hex_random_cell(rng, HEX_NO_SIDE, HEX_NO_SIDE);
}

json_t *hex_random_straight(rng *rng) {
    return turning(rng, 3);
}

json_t *hex_random_sharp(rng *rng) {
    return turning(rng, 1);
}

json_t *hex_random_gentle(rng *rng) {
    return turning(rng, 2);
}

json_t *hex_random_source(rng *rng) {
    return hex_random_cell(rng, HEX_NO_SIDE, side_in_turn(rng));
}

json_t *hex_random_end(rng *rng) {
    return hex_random_cell(rng, side_in_turn(rng), HEX_NO_SIDE);
}

static json_t *full_solid(rng *rng) {
    return with(hex_random_straight(rng), "solid", json_string("1"));
}

static json_t *flat(rng *rng) {
    return with(hex_random_straight(rng), "depth", json_string("0"));
}

static int64_t far_coordinate(rng *rng) {
    int64_t size =
        rng_between(rng, FAR, rng->limit < INT32_MAX ? rng->limit : INT32_MAX);
    return rng_bool(rng) ? size : -size;
}

static json_t *far(rng *rng) {
    json_t *question = hex_random_straight(rng);
    int64_t q = far_coordinate(rng), r = far_coordinate(rng);
    set_place(question, q, r, rng_between(rng, -9, 9));
    return question;
}

json_t *hex_random_any(rng *rng) {
    int in = (int)rng_between(rng, -1, 5), out = (int)rng_between(rng, -1, 5);
    return hex_random_cell(rng, in, in == out ? HEX_NO_SIDE : out);
}

static json_t *extreme(rng *rng) {
    return hex_move_to_the_ends(rng, hex_random_any(rng));
}

json_t *hex_random_other_step(rng *rng) {
    json_t *question = turning(rng, (int)rng_between(rng, 1, 3));
    int step = (int)rng_between(rng, 1, 58);
    return with(question, "step", json_sprintf("%d/120", step + (step >= 20)));
}

static hex_kind kind(const json_t *question) {
    hex_cell cell = hex_cell_read(question);
    return hex_kind_of(&cell);
}

#define KIND_TEST(name, wanted)                                                        \
    bool name(const json_t *question) {                                                \
        return kind(question) == (wanted);                                             \
    }
KIND_TEST(hex_is_dry, HEX_DRY)
KIND_TEST(hex_is_straight, HEX_STRAIGHT)
KIND_TEST(hex_is_source, HEX_SOURCE)
KIND_TEST(hex_is_end, HEX_END)
KIND_TEST(hex_is_sharp, HEX_SHARP)
KIND_TEST(hex_is_gentle, HEX_GENTLE)

static bool is_full_solid(const json_t *question) {
    return hex_is_straight(question) && hex_is_full_solid(question);
}

static bool is_flat(const json_t *question) {
    return hex_is_straight(question) && q_sign(hex_cell_read(question).depth) == 0;
}

static bool is_far(const json_t *question) {
    return hex_is_straight(question) &&
           llabs(json_integer_value(value_at(question, "cell.0"))) >= FAR &&
           llabs(json_integer_value(value_at(question, "cell.1"))) >= FAR;
}

bool hex_is_extreme(const json_t *question) {
    return hex_is_near_int32_end(value_at(question, "cell.0")) ||
           hex_is_near_int32_end(value_at(question, "cell.1"));
}

static bool has_other_step(const json_t *question) {
    return kind(question) >= HEX_STRAIGHT &&
           !q_equal(hex_cell_read(question).step, q_ratio(1, 6));
}

const case_class hex_cell_classes[] = {
    {"dry", "No river.", hex_random_dry, hex_is_dry, 0},
    {"straight", "A river straight across, in each direction.", hex_random_straight,
     hex_is_straight, 0},
    {"full-solid", "A straight river in a cell of full size.", full_solid,
     is_full_solid, 0},
    {"flat", "A straight river of no depth.", flat, is_flat, 0},
    {"far", "A straight river a million cells or more away.", far, is_far, FAR},
    {"source", "A river that begins in the cell.", hex_random_source, hex_is_source, 0},
    {"end", "A river that ends in the cell.", hex_random_end, hex_is_end, 0},
    {"sharp", "A bend between two sides that touch.", hex_random_sharp, hex_is_sharp,
     0},
    {"gentle", "A bend with one dry side inside it.", hex_random_gentle, hex_is_gentle,
     0},
    {"other-step", "A middle row whose step is not 1/6.", hex_random_other_step,
     has_other_step, 0},
    {"extreme", "Every number at the end of its range.", extreme, hex_is_extreme,
     NO_LIMIT},
    {"random", "Any of the 43 rivers.", hex_random_any, NULL, 0},
    {0}};
