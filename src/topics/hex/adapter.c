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

static void answer_cell(asked question) {
    tb_hex_mesh mesh;
    if (tb_hex_mesh_of(ask_hex_river(question), ask_hex_step(question), &mesh) == TB_OK)
        say_hex_mesh(question, &mesh);
    else
        say_error("tb_hex_mesh_of refused a valid question");
}

static void answer_map(asked question) {
    tb_hex_map map = ask_hex_map(question);
    say_hex_map(&map);
}

const adapter hex_adapters[] = {{"hex.sector", answer_sector},
                                {"hex.cell", answer_cell},
                                {"hex.map", answer_map},
                                {0}};
