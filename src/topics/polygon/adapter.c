#include "src/topics/polygon/adapter.h"

#include "src/adapters/adapter.h"

asked_polygon ask_polygon(asked question) {
    asked ring = ask(question, "polygon");
    return (asked_polygon){ask_points(ring), ask_count(ring),
                           ask_point(ask(question, "point"))};
}

tb_point polygon_next(asked_polygon ring, size_t index) {
    return ring.vertices[(index + 1) % ring.count];
}

void say_location(tb_location location) {
    static const char *const words[] = {"outside", "inside", "boundary"};
    say_text("where", (unsigned)location.where <= TB_BOUNDARY ? words[location.where]
                                                              : "not a tb_where");
    say_integer("winding", location.winding);
}

static void answer_locate(asked question) {
    asked_polygon ring = ask_polygon(question);
    say_location(tb_polygon_locate(ring.vertices, ring.count, ring.point));
}

// For the live figure: what the library makes of each edge alone. The edge becomes a
// ring by way of two level edges and one far to the left, none of which the ray can
// cross.
static void answer_steps(asked question) {
    asked_polygon ring = ask_polygon(question);
    say_list("steps");
    for (size_t i = 0; i < ring.count; i++) {
        tb_point from = ring.vertices[i], to = polygon_next(ring, i);
        tb_point alone[] = {from, to, {INT32_MIN, to.y}, {INT32_MIN, from.y}};
        say_object(NULL);
        say_integer("adds", tb_polygon_locate(alone, 4, ring.point).winding);
        say_flag("holds", tb_polygon_locate(alone, 2, ring.point).where == TB_BOUNDARY);
        say_end();
    }
    say_end();
}

const adapter polygon_adapters[] = {
    {"polygon.locate", answer_locate}, {"polygon.locate/steps", answer_steps}, {0}};
