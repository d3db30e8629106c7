// The classes of hex.map. Maps stay tiny: a fault that needs more than a few cells is a
// fault of size, which the unit tests look for.
#include "oracle/topics/hex/ops.h"

enum { MOST_CELLS = 9 };

typedef struct {
    hex_map map;
    hex_river rivers[MOST_CELLS];
} plan;

static plan blank(int64_t columns, int64_t rows) {
    plan made = {.map = {NULL, columns, rows}};
    for (size_t i = 0; i < MOST_CELLS; i++)
        made.rivers[i] = (hex_river){HEX_NO_SIDE, HEX_NO_SIDE};
    return made;
}

static plan any_blank(rng *rng) {
    static const int sizes[][2] = {{2, 2}, {3, 2}, {2, 3}, {3, 3}, {2, 2},
                                   {2, 2}, {2, 2}, {2, 2}, {2, 2}};
    const int *size = sizes[rng->index % COUNT_OF(sizes)];
    return blank(size[0], size[1]);
}

static size_t cells_of(const hex_map *map) {
    return (size_t)(map->columns * map->rows);
}

static hex_river *river_at(plan *plan, hex_place place) {
    return &plan->rivers[hex_index_of(&plan->map, place)];
}

static bool is_free(plan *plan, hex_place place) {
    return hex_on_map(&plan->map, place) &&
           river_at(plan, place)->in == river_at(plan, place)->out;
}

static hex_place flow(plan *plan, hex_place from, int side) {
    hex_place to = hex_across(from, side);
    river_at(plan, from)->out = side;
    river_at(plan, to)->in = (side + 3) % 6;
    return to;
}

// A side that leads to a dry cell or, if `off_map`, out of the map; or HEX_NO_SIDE.
static int open_side(rng *rng, plan *plan, hex_place from, bool off_map) {
    int first = (int)rng_below(rng, 6);
    for (int turn = 0; turn < 6; turn++) {
        int side = (first + turn) % 6;
        hex_place to = hex_across(from, side);
        if (off_map ? !hex_on_map(&plan->map, to) && side != river_at(plan, from)->in
                    : is_free(plan, to))
            return side;
    }
    return HEX_NO_SIDE;
}

static hex_place wander(rng *rng, plan *plan, hex_place at, int64_t steps) {
    for (; steps > 0; steps--) {
        int side = open_side(rng, plan, at, false);
        if (side == HEX_NO_SIDE)
            break;
        at = flow(plan, at, side);
    }
    return at;
}

static json_t *finish(rng *rng, const plan *plan) {
    json_t *heights = json_array(), *rivers = json_array();
    int64_t reach = rng_bool(rng) ? 1 : rng_bound(rng);
    for (size_t i = 0; i < cells_of(&plan->map); i++) {
        json_array_append_new(heights, json_integer(rng_between(rng, -reach, reach)));
        json_array_append_new(rivers, hex_river_json(plan->rivers[i]));
    }
    json_t *question =
        json_pack("{s[II] so so}", "size", (json_int_t)plan->map.columns,
                  (json_int_t)plan->map.rows, "heights", heights, "rivers", rivers);
    hex_random_style(rng, question);
    return question;
}

// Short rivers from every cell still dry, which may come from and go off the map.
static json_t *flooded(rng *rng, plan plan) {
    for (size_t i = 0; i < cells_of(&plan.map); i++) {
        hex_place start = hex_place_of(&plan.map, i);
        if (!is_free(&plan, start))
            continue;
        if (i == 0 || rng_bool(rng))
            plan.rivers[i].in = open_side(rng, &plan, start, true);
        hex_place last = wander(rng, &plan, start, rng_between(rng, 1, 3));
        if (rng_bool(rng) || is_free(&plan, last))
            river_at(&plan, last)->out = open_side(rng, &plan, last, true);
    }
    return finish(rng, &plan);
}

static json_t *single(rng *rng) {
    return flooded(rng, blank(1, 1));
}

static json_t *line(rng *rng) {
    int64_t length = rng_between(rng, 2, 4);
    return flooded(rng, rng->index % 2 ? blank(1, length) : blank(length, 1));
}

static json_t *dry(rng *rng) {
    plan plan = any_blank(rng);
    return finish(rng, &plan);
}

// Through all nine cells.
static json_t *longest_path(rng *rng) {
    plan plan = blank(3, 3);
    hex_place at = {0, 2};
    for (const char *side = "33100133"; *side; side++)
        at = flow(&plan, at, *side - '0');
    return finish(rng, &plan);
}

// The first step takes each side in turn.
static json_t *path(rng *rng) {
    if (rng->index == 3)
        return longest_path(rng);
    plan plan = any_blank(rng);
    int side = (int)(rng->index % 6);
    hex_place start;
    do
        start = hex_place_of(&plan.map, rng_below(rng, cells_of(&plan.map)));
    while (!hex_on_map(&plan.map, hex_across(start, side)));
    wander(rng, &plan, flow(&plan, start, side), rng_between(rng, 0, 5));
    return finish(rng, &plan);
}

// The first step is one that changes the index as another side's would.
static json_t *narrow(rng *rng) {
    bool one_column = rng->index % 2;
    int64_t rows = 2 + (int64_t)(rng->index / 2 % 2);
    plan plan = blank(one_column ? 1 : 2, rows);
    hex_place at = one_column ? flow(&plan, (hex_place){0, rows - 1}, 3)
                              : flow(&plan, (hex_place){1, 0}, 5);
    wander(rng, &plan, at, one_column ? 1 : rng_between(rng, 0, 2));
    return finish(rng, &plan);
}

// Round three cells, or round all four.
static json_t *ring(rng *rng) {
    static const int rounds[][4] = {
        {1, 5, 3, -1}, {0, 2, 4, -1}, {1, 0, 4, 3}, {0, 1, 3, 4}};
    const int *sides = rounds[rng->index % COUNT_OF(rounds)];
    plan plan = blank(2, 2);
    hex_place at = {0, 0};
    for (int i = 0; i < 4 && sides[i] != HEX_NO_SIDE; i++)
        at = flow(&plan, at, sides[i]);
    return finish(rng, &plan);
}

static json_t *crowded(rng *rng) {
    return flooded(rng, any_blank(rng));
}

static json_t *full_solid(rng *rng) {
    json_t *question = flooded(rng, blank(2, 2));
    json_object_set_new(question, "solid", json_string("1"));
    return question;
}

static json_t *extreme(rng *rng) {
    json_t *question = flooded(rng, blank(2, 2));
    for (size_t i = 0; i < 4; i++)
        json_array_set_new(json_object_get(question, "heights"), i,
                           json_integer(hex_random_int32_end(rng)));
    hex_random_extreme_style(rng, question);
    return question;
}

typedef struct {
    size_t wet, sources, off_map, first_length;
} survey;

static size_t length_from(const hex_map *map, hex_place at) {
    size_t length = 1;
    for (; hex_on_map(map, at) && hex_river_at(map, at).out != HEX_NO_SIDE; length++)
        at = hex_across(at, hex_river_at(map, at).out);
    return length;
}

static survey survey_of(const json_t *question) {
    hex_map map = hex_map_read(question);
    survey found = {0};
    for (size_t i = 0; i < cells_of(&map); i++) {
        hex_place place = hex_place_of(&map, i);
        hex_river river = hex_river_at(&map, place);
        found.wet += river.in != river.out;
        found.off_map +=
            river.in >= 0 && !hex_on_map(&map, hex_across(place, river.in));
        found.off_map +=
            river.out >= 0 && !hex_on_map(&map, hex_across(place, river.out));
        if (river.in < 0 && river.out >= 0 && found.sources++ == 0)
            found.first_length = length_from(&map, place);
    }
    return found;
}

static bool is_single(const json_t *question) {
    hex_map map = hex_map_read(question);
    return cells_of(&map) == 1;
}

static bool is_line(const json_t *question) {
    hex_map map = hex_map_read(question);
    return (map.columns == 1) != (map.rows == 1);
}

static bool is_dry(const json_t *question) {
    return survey_of(question).wet == 0;
}

static bool is_path(const json_t *question) {
    survey found = survey_of(question);
    return found.sources == 1 && found.off_map == 0 && found.first_length == found.wet;
}

static bool is_narrow(const json_t *question) {
    return is_path(question) && hex_map_read(question).columns <= 2;
}

// The first side whose neighbour is below this cell and above no other neighbour.
static int steepest_side(const hex_map *map, hex_place place) {
    for (int side = 0; side < 6; side++) {
        hex_place to = hex_across(place, side);
        bool best =
            hex_on_map(map, to) && hex_height_at(map, to) < hex_height_at(map, place);
        for (int other = 0; best && other < 6; other++)
            best =
                !hex_on_map(map, hex_across(place, other)) ||
                hex_height_at(map, to) <= hex_height_at(map, hex_across(place, other));
        if (best)
            return side;
    }
    return HEX_NO_SIDE;
}

static bool is_downhill(const json_t *question) {
    hex_map map = hex_map_read(question);
    for (size_t i = 0; i < cells_of(&map); i++) {
        hex_place place = hex_place_of(&map, i);
        hex_river river = hex_river_at(&map, place);
        if (river.in != river.out && river.out != steepest_side(&map, place))
            return false;
    }
    return is_path(question);
}

// Heights in order from 0 to 3, each with a source at a 3. Between them they take every
// side, tie, end on level ground, and put a lower cell one index past each end of a
// row.
static const struct {
    int columns, rows, source;
    const char *ranks;
} slopes[] = {{2, 2, 0, "3211"},      {2, 2, 0, "3110"},      {2, 2, 1, "1310"},
              {2, 2, 2, "1130"},      {2, 2, 3, "0113"},      {2, 2, 1, "2313"},
              {3, 2, 2, "333011"},    {3, 2, 3, "110333"},    {3, 2, 0, "321333"},
              {1, 3, 2, "013"},       {3, 1, 2, "113"},       {3, 3, 4, "021231120"},
              {3, 3, 4, "011231220"}, {3, 3, 4, "012132220"}, {3, 3, 4, "022132120"},
              {3, 3, 4, "021222220"}};

// Each slope comes with small heights, and then with those at the ends of int32_t.
static json_t *downhill(rng *rng) {
    static const int64_t ends[] = {INT32_MIN, INT32_MIN + 1, INT32_MAX - 1, INT32_MAX};
    size_t which = rng->index % COUNT_OF(slopes);
    bool extreme = rng->limit == NO_LIMIT && rng->index / COUNT_OF(slopes) % 2;
    int64_t least = rng_between(rng, -3, 1);
    plan plan = blank(slopes[which].columns, slopes[which].rows);
    json_t *heights = json_array();
    for (const char *rank = slopes[which].ranks; *rank; rank++)
        json_array_append_new(
            heights, json_integer(extreme ? ends[*rank - '0'] : least + *rank - '0'));
    json_t *land = json_pack("{so}", "heights", heights);
    plan.map.question = land;
    hex_place at = hex_place_of(&plan.map, (size_t)slopes[which].source);
    while (steepest_side(&plan.map, at) != HEX_NO_SIDE)
        at = flow(&plan, at, steepest_side(&plan.map, at));
    json_t *question = finish(rng, &plan);
    json_object_update_new(question, land);
    return question;
}

static bool is_ring(const json_t *question) {
    survey found = survey_of(question);
    return found.wet > 0 && found.sources == 0 && found.off_map == 0;
}

static bool is_crowded(const json_t *question) {
    hex_map map = hex_map_read(question);
    return survey_of(question).wet + 1 >= cells_of(&map) && cells_of(&map) > 1;
}

static bool is_extreme(const json_t *question) {
    return hex_is_near_int32_end(value_at(question, "heights.0"));
}

const case_class hex_map_classes[] = {
    {"single", "One cell, so no bridges.", single, is_single, 0},
    {"line", "One row or one column, so no corners.", line, is_line, 0},
    {"dry", "No rivers.", dry, is_dry, 0},
    {"path", "One river, from its source to its end.", path, is_path, 0},
    {"narrow", "The same on a map one or two cells wide.", narrow, is_narrow, 0},
    {"downhill", "One river, which always takes the steepest way down.", downhill,
     is_downhill, 0},
    {"ring", "A river that flows in a circle.", ring, is_ring, 0},
    {"crowded", "At most one dry cell; rivers cross the edge.", crowded, is_crowded, 0},
    {"full-solid", "Cells that touch, so bridges are upright.", full_solid,
     hex_is_full_solid, 0},
    {"extreme", "Heights and fractions at the ends of int32_t.", extreme, is_extreme,
     NO_LIMIT},
    {0}};
