#include "oracle/topics/hex/form.h"

const char *const hex_side_words[] = {"NE", "E", "SE", "SW", "W", "NW", NULL};

// A map's river is one word, which costs jansson a quarter of what a pair would.
static const char *const river_words[] = {
    ">NE", ">E",    ">SE",   ">SW",   ">W",    ">NW",   //
    "NE>", "NE>E",  "NE>SE", "NE>SW", "NE>W",  "NE>NW", //
    "E>",  "E>NE",  "E>SE",  "E>SW",  "E>W",   "E>NW",  //
    "SE>", "SE>NE", "SE>E",  "SE>SW", "SE>W",  "SE>NW", //
    "SW>", "SW>NE", "SW>E",  "SW>SE", "SW>W",  "SW>NW", //
    "W>",  "W>NE",  "W>E",   "W>SE",  "W>SW",  "W>NW",  //
    "NW>", "NW>NE", "NW>E",  "NW>SE", "NW>SW", "NW>W",  NULL};

static bool refuse_unless(bool allowed, const char *rule, text *cause) {
    if (!allowed)
        text_add(cause, rule);
    return !allowed;
}

static bool refuse_solid(const json_t *value, text *cause) {
    fraction_parts solid = form_fraction_parts(value);
    return refuse_unless(!solid.negative && solid.top > 0 && solid.top <= solid.bottom,
                         "must be more than 0 and at most 1", cause);
}

static bool refuse_depth(const json_t *value, text *cause) {
    fraction_parts depth = form_fraction_parts(value);
    return refuse_unless(!depth.negative || depth.top == 0, "must not be negative",
                         cause);
}

static bool refuse_step(const json_t *value, text *cause) {
    fraction_parts step = form_fraction_parts(value);
    return refuse_unless(!step.negative && step.top > 0 && 2 * step.top < step.bottom &&
                             120 * step.top % step.bottom == 0,
                         "must be a multiple of 1/120, more than 0 and less than 1/2",
                         cause);
}

static bool refuse_same_side(const json_t *question, text *cause) {
    const json_t *in = json_object_get(question, "in");
    return refuse_unless(!in || !json_equal(in, json_object_get(question, "out")),
                         "in and out are the same side: a river must leave by another",
                         cause);
}

static bool refuse_map(const json_t *question, text *cause) {
    static const char *const lists[] = {"heights", "rivers", "colours"};
    const json_t *size = json_object_get(question, "size");
    long long cells = json_integer_value(json_array_get(size, 0)) *
                      json_integer_value(json_array_get(size, 1));
    if (cells > FORM_MOST_ITEMS) {
        text_printf(cause, "size: %lld cells are too many: the limit is %d", cells,
                    FORM_MOST_ITEMS);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const json_t *list = json_object_get(question, lists[i]);
        if (list && json_array_size(list) != (size_t)cells) {
            text_printf(cause, "%s: needs one item for each cell, %lld, and has %zu",
                        lists[i], cells, json_array_size(list));
            return true;
        }
    }
    return false;
}

static const shape side = {.kind = SHAPE_WORD, .words = hex_side_words};
static const shape side_or_null = {
    .kind = SHAPE_WORD, .words = hex_side_words, .nullable = true};
static const shape solid = {.kind = SHAPE_FRACTION, .refuse = refuse_solid};
static const shape depth = {.kind = SHAPE_FRACTION, .refuse = refuse_depth};
static const shape step = {.kind = SHAPE_FRACTION, .refuse = refuse_step};
// As in the mesh, y is height, and r runs along z.
static const shape row = {
    .kind = SHAPE_INTEGER, .least = INT32_MIN, .most = INT32_MAX, .axis = AXIS_Z};
static const shape cell = {
    .kind = SHAPE_TUPLE,
    .fields = (const field[]){{"q", &shape_x, false}, {"r", &row, false}, {0}}};

// A cell's fields are a sector's without the first.
static const field sector_fields[] = {
    {"sector", &side, false}, {"in", &side_or_null, true}, {"out", &side_or_null, true},
    {"cell", &cell, true},    {"height", &shape_y, true},  {"solid", &solid, true},
    {"depth", &depth, true},  {"step", &step, true},       {0}};

const form hex_sector_form = {
    "hex.sector",
    {.kind = SHAPE_OBJECT, .fields = sector_fields, .refuse = refuse_same_side}};
const form hex_cell_form = {
    "hex.cell",
    {.kind = SHAPE_OBJECT, .fields = sector_fields + 1, .refuse = refuse_same_side}};

static const shape extent = {
    .kind = SHAPE_INTEGER, .least = 1, .most = FORM_MOST_ITEMS};
static const shape size = {
    .kind = SHAPE_TUPLE,
    .fields =
        (const field[]){{"columns", &extent, false}, {"rows", &extent, false}, {0}}};
static const shape river = {.kind = SHAPE_WORD, .words = river_words, .nullable = true};
static const shape colour = {.kind = SHAPE_INTEGER, .least = 0, .most = 0xffffff};

#define ONE_FOR_EACH_CELL(of, plural)                                                  \
    (&(const shape){.kind = SHAPE_LIST,                                                \
                    .least = 1,                                                        \
                    .most = FORM_MOST_ITEMS,                                           \
                    .item = &(of),                                                     \
                    .items_are = (plural)})

static const field map_fields[] = {
    {"size", &size, false},
    {"heights", ONE_FOR_EACH_CELL(shape_y, "heights"), true},
    {"rivers", ONE_FOR_EACH_CELL(river, "rivers"), true},
    {"colours", ONE_FOR_EACH_CELL(colour, "colours"), true},
    {"solid", &solid, true},
    {"depth", &depth, true},
    {0}};

const form hex_map_form = {
    "hex.map", {.kind = SHAPE_OBJECT, .fields = map_fields, .refuse = refuse_map}};

const form *const hex_forms[] = {&hex_sector_form, &hex_cell_form, &hex_map_form, NULL};
