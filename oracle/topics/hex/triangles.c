#include <stdlib.h>
#include <string.h>

#include "oracle/topics/hex/mesh.h"

hex_point hex_flat(exact x, exact z) {
    return (hex_point){.x = x, .y = q_int(0), .z = z};
}

hex_point hex_sum(hex_point a, hex_point b) {
    return (hex_point){q_add(a.x, b.x), q_add(a.y, b.y), q_add(a.z, b.z), a.owner,
                       a.sunk};
}

hex_point hex_scaled(hex_point a, exact factor) {
    return (hex_point){q_mul(a.x, factor), q_mul(a.y, factor), q_mul(a.z, factor),
                       a.owner, false};
}

hex_point hex_between(hex_point a, hex_point b, exact share) {
    return hex_sum(hex_scaled(a, q_sub(q_int(1), share)), hex_scaled(b, share));
}

bool hex_same_place(hex_point a, hex_point b) {
    return q_equal(a.x, b.x) && q_equal(a.y, b.y) && q_equal(a.z, b.z);
}

exact hex_area(const hex_point corners[3]) {
    hex_point a = corners[0], b = corners[1], c = corners[2];
    return q_div(q_sub(q_mul(q_sub(b.x, a.x), q_sub(c.z, a.z)),
                       q_mul(q_sub(b.z, a.z), q_sub(c.x, a.x))),
                 q_int(2));
}

json_t *hex_point_json(hex_point point) {
    return json_pack("[ooo]", q_json(point.x), q_json(point.y), q_json(point.z));
}

void hex_add(hex_soup *soup, hex_point a, hex_point b, hex_point c) {
    hex_point corners[3] = {a, b, c};
    memcpy(APPEND(soup->triangles, soup->count), corners, sizeof corners);
}

void hex_quad(hex_soup *soup, hex_point a, hex_point b, hex_point c, hex_point d) {
    hex_add(soup, a, c, b);
    hex_add(soup, b, c, d);
}

void hex_fan(hex_soup *soup, hex_point centre, const hex_point row[5]) {
    for (int i = 0; i < 4; i++)
        hex_add(soup, centre, row[i], row[i + 1]);
}

void hex_strip(hex_soup *soup, const hex_point inner[5], const hex_point outer[5]) {
    for (int i = 0; i < 4; i++)
        hex_quad(soup, inner[i], inner[i + 1], outer[i], outer[i + 1]);
}

exact hex_total_area(const hex_soup *soup) {
    fmpq *total = exact_new();
    for (size_t i = 0; i < soup->count; i++) {
        size_t mark = exact_mark();
        fmpq_add(total, total, hex_area(soup->triangles[i]));
        exact_release(mark);
    }
    return total;
}

void hex_soup_free(hex_soup *soup) {
    free(soup->triangles);
    *soup = (hex_soup){0};
}
