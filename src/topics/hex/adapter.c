#include "src/topics/hex/adapter.h"

#include "src/adapters/adapter.h"

tb_hex_river ask_hex_river(asked question) {
    return (tb_hex_river){ask_hex_side(ask(question, "in")),
                          ask_hex_side(ask(question, "out"))};
}

tb_hex_cell ask_hex_cell(asked question) {
    asked cell = ask(question, "cell");
    return (tb_hex_cell){cell ? ask_int32_item(cell, 0) : 0,
                         cell ? ask_int32_item(cell, 1) : 0,
                         ask(question, "height") ? ask_int32(question, "height") : 0};
}

static tb_fraction fraction_or(asked fraction, tb_u128 num, tb_u128 den) {
    return fraction ? ask_fraction(fraction) : (tb_fraction){false, num, den};
}

tb_hex_style ask_hex_style(asked question) {
    return (tb_hex_style){fraction_or(ask(question, "solid"), 4, 5),
                          fraction_or(ask(question, "depth"), 1, 1)};
}

int ask_hex_step(asked question) {
    tb_fraction step = fraction_or(ask(question, "step"), TB_HEX_STEP, TB_HEX_PARTS);
    return (int)(TB_HEX_PARTS * step.num / step.den);
}

tb_hex_sector ask_hex_sector(asked question) {
    tb_hex_sector sector = {0};
    if (tb_hex_sector_of(ask_hex_river(question), ask_hex_side(ask(question, "sector")),
                         ask_hex_step(question), &sector) != TB_OK)
        say_error("tb_hex_sector_of refused a valid question");
    return sector;
}

static void say_vertex(const char *name, tb_hex_vertex vertex) {
    say_list(name);
    say_fraction(NULL, tb_fraction_reduce(vertex.x));
    say_fraction(NULL, tb_fraction_reduce(vertex.y));
    say_fraction(NULL, tb_fraction_reduce(vertex.z));
    say_end();
}

bool say_hex_vertex(void *context, size_t cell, tb_hex_vertex vertex) {
    (void)context, (void)cell;
    say_vertex(NULL, vertex);
    return !say_is_over();
}

void say_hex_point(const char *name, asked question, tb_hex_point point) {
    tb_hex_cell cell = ask_hex_cell(question);
    say_vertex(name, tb_hex_place(cell, ask_hex_style(question), point));
}

static void say_points(const char *name, tb_hex_cell cell, tb_hex_style style,
                       const tb_hex_point *points, size_t count) {
    say_list(name);
    for (size_t i = 0; i < count; i++)
        say_vertex(NULL, tb_hex_place(cell, style, points[i]));
    say_end();
}

void say_hex_mesh(asked question, const tb_hex_mesh *mesh) {
    tb_hex_cell cell = ask_hex_cell(question);
    tb_hex_style style = ask_hex_style(question);
    say_list("triangles");
    for (size_t i = 0; i < mesh->count; i++)
        say_points(NULL, cell, style, mesh->triangles[i], 3);
    say_end();
}

static void answer_sector(asked question) {
    tb_hex_sector sector = ask_hex_sector(question);
    tb_hex_cell cell = ask_hex_cell(question);
    tb_hex_style style = ask_hex_style(question);
    say_hex_point("left", question, sector.left);
    say_hex_point("centre", question, sector.centre);
    say_hex_point("right", question, sector.right);
    say_points("middle", cell, style, sector.middle.at, 5);
    say_points("rim", cell, style, sector.rim.at, 5);
}

// The oracle refuses what is not valid, so no case asks these.
static bool refuses_bad_cells(void) {
    static const tb_hex_river rivers[] = {{-2, 0}, {6, 0}, {0, -2}, {0, 6}, {3, 3}};
    static const tb_hex_style styles[] = {{{false, 0, 1}, {false, 1, 1}},
                                          {{false, 2, 1}, {false, 1, 1}},
                                          {{false, 1, 1}, {false, 1, 0}},
                                          {{false, 1, 1}, {true, 1, 1}}};
    tb_hex_mesh mesh;
    bool refuses =
        tb_hex_mesh_of((tb_hex_river){0, 3}, 0, &mesh) == TB_INVALID &&
        tb_hex_mesh_of((tb_hex_river){0, 3}, TB_HEX_PARTS / 2, &mesh) == TB_INVALID;
    for (size_t i = 0; i < sizeof rivers / sizeof *rivers; i++)
        refuses &= tb_hex_mesh_of(rivers[i], TB_HEX_STEP, &mesh) == TB_INVALID;
    for (size_t i = 0; i < sizeof styles / sizeof *styles; i++)
        refuses &= !tb_hex_style_valid(styles[i]);
    return refuses;
}

static void answer_cell(asked question) {
    tb_hex_mesh mesh;
    if (!refuses_bad_cells())
        say_error("a river, a step or a style that is out of range must be refused");
    if (tb_hex_mesh_of(ask_hex_river(question), ask_hex_step(question), &mesh) == TB_OK)
        say_hex_mesh(question, &mesh);
    else
        say_error("tb_hex_mesh_of refused a valid question");
}

static bool refuses_map(tb_hex_style style, int32_t columns, int32_t rows,
                        tb_hex_river river) {
    tb_hex_map map = {columns, rows, &(tb_hex_tile){0, river}, style, TB_HEX_STEP};
    return tb_hex_map_stream(&map, (tb_hex_sink){NULL, skip_hex_vertex,
                                                 skip_hex_triangle}) == TB_INVALID;
}

static void answer_map(asked question) {
    tb_hex_map map = ask_hex_map(question);
    tb_hex_river dry = {TB_HEX_NONE, TB_HEX_NONE};
    if (!refuses_map(map.style, 0, 1, dry) || !refuses_map(map.style, 1, 0, dry) ||
        !refuses_map((tb_hex_style){0}, 1, 1, dry) ||
        !refuses_map(map.style, 1, 1, (tb_hex_river){3, 3}))
        say_error(
            "a map with no cells, or with a bad style or river, must give TB_INVALID");
    say_hex_map(&map);
}

const adapter hex_adapters[] = {{"hex.sector", answer_sector},
                                {"hex.cell", answer_cell},
                                {"hex.map", answer_map},
                                {0}};
