#include "src/adapters/point.h"

tb_point ask_point(asked point) {
    return (tb_point){ask_int32_item(point, 0), ask_int32_item(point, 1)};
}

tb_point *ask_points(asked list) {
    size_t count = ask_count(list);
    tb_point *points = ask_memory(count, sizeof *points);
    for (size_t i = 0; i < count; i++)
        points[i] = ask_point(ask_item(list, i));
    return points;
}

void say_point(const char *name, tb_point point) {
    say_list(name);
    say_integer(NULL, point.x);
    say_integer(NULL, point.y);
    say_end();
}
