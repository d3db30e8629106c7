// The classes of hex.sector.
#include "oracle/topics/hex/classes.h"

// Asks for a wet or a dry sector of the question's cell, each in its turn.
static json_t *in_sector(rng *rng, json_t *question, bool wet) {
    int in = hex_side_named(json_string_value(json_object_get(question, "in")));
    int out = hex_side_named(json_string_value(json_object_get(question, "out")));
    int sides[6] = {0};
    size_t count = 0;
    for (int side = 0; side < 6; side++)
        if ((side == in || side == out) == wet)
            sides[count++] = side;
    hex_set_side(question, "sector",
                 sides[count ? (rng->index / 12 + rng->index) % count : 0]);
    return question;
}

static json_t *sector_dry(rng *rng) {
    return in_sector(rng, hex_random_dry(rng), false);
}

static json_t *sector_far(rng *rng) {
    return hex_move_to_the_ends(rng, sector_dry(rng));
}

static json_t *sector_channel(rng *rng) {
    return in_sector(rng, hex_random_straight(rng), true);
}

static json_t *sector_beside(rng *rng) {
    return in_sector(rng, hex_random_straight(rng), false);
}

static json_t *sector_tip(rng *rng) {
    return in_sector(rng, rng_bool(rng) ? hex_random_source(rng) : hex_random_end(rng),
                     true);
}

static json_t *sector_sharp(rng *rng) {
    return in_sector(rng, hex_random_sharp(rng), true);
}

static json_t *sector_gentle(rng *rng) {
    return in_sector(rng, hex_random_gentle(rng), true);
}

static json_t *sector_inside(rng *rng) {
    int side = (int)(rng->index % 6), way = rng_bool(rng) ? 1 : 5;
    json_t *question = hex_random_cell(rng, (side + way) % 6, (side + 6 - way) % 6);
    hex_set_side(question, "sector", side);
    return question;
}

static json_t *sector_any(rng *rng) {
    json_t *question = rng_bool(rng) ? hex_random_any(rng) : hex_random_other_step(rng);
    hex_set_side(question, "sector", (int)rng_below(rng, 6));
    return question;
}

static bool is_wet(const json_t *question, int turns) {
    hex_cell cell = hex_cell_read(question);
    return hex_crosses(&cell, hex_sector_asked(question) + turns);
}

static bool is_sector_far(const json_t *question) {
    return hex_is_dry(question) && hex_is_extreme(question);
}

static bool is_channel(const json_t *question) {
    return hex_is_straight(question) && is_wet(question, 0);
}

static bool is_beside(const json_t *question) {
    return hex_is_straight(question) && !is_wet(question, 0);
}

static bool is_tip(const json_t *question) {
    return (hex_is_source(question) || hex_is_end(question)) && is_wet(question, 0);
}

static bool is_in_sharp(const json_t *question) {
    return hex_is_sharp(question) && is_wet(question, 0);
}

static bool is_in_gentle(const json_t *question) {
    return hex_is_gentle(question) && is_wet(question, 0);
}

static bool is_inside(const json_t *question) {
    return is_wet(question, -1) && is_wet(question, 1);
}

const case_class hex_sector_classes[] = {
    {"dry", "A sector of a cell with no river.", sector_dry, hex_is_dry, 0},
    {"far", "The same at the ends of int32_t.", sector_far, is_sector_far, NO_LIMIT},
    {"channel", "A wet sector of a straight river.", sector_channel, is_channel, 0},
    {"beside", "A dry sector beside a straight river.", sector_beside, is_beside, 0},
    {"tip", "The wet sector of a source or an end.", sector_tip, is_tip, 0},
    {"sharp", "A wet sector of a sharp bend.", sector_sharp, is_in_sharp, 0},
    {"gentle", "A wet sector of a gentle bend.", sector_gentle, is_in_gentle, 0},
    {"inside", "The dry sector inside a gentle bend.", sector_inside, is_inside, 0},
    {"random", "Any sector, river and step.", sector_any, NULL, 0},
    {0}};
