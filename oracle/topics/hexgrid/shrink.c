// Moving a question by whole cells keeps every tie, which changing one number does not.
#include "oracle/topics/hexgrid/hexgrid.h"

static void offer_point(vector point, json_t *candidates) {
    json_array_append_new(
        candidates, json_pack("{soso}", "x", q_json(point.x), "z", q_json(point.y)));
}

static exact rounded(exact value, int64_t parts) {
    return q_div(q_floor(q_add(q_mul(value, q_int(parts)), q_ratio(1, 2))),
                 q_int(parts));
}

void hexgrid_shrink_locate(const json_t *question, json_t *candidates) {
    static const int64_t parts[] = {1, 2, 4, 8, 10, 20, 100};
    nearby cells[HEXGRID_NEARBY];
    vector point = hexgrid_point(question);
    hexgrid_rank(point, cells);
    vector offset = v_sub(point, hexgrid_centre(cells[0].cell));
    for (int64_t i = 0; i < 9; i++) {
        vector near = v_add(offset, hexgrid_centre((ivec){i % 3 - 1, i / 3 - 1}));
        offer_point(near, candidates);
        for (size_t j = 0; j < COUNT_OF(parts); j++)
            offer_point((vector){rounded(near.x, parts[j]), rounded(near.y, parts[j])},
                        candidates);
    }
}

void hexgrid_shrink_line(const json_t *question, json_t *candidates) {
    static const int64_t divisors[] = {1, 2, 10, 1000, INT64_MAX};
    ivec from = hexgrid_end(question, "from");
    ivec way = ivec_add(hexgrid_end(question, "to"), ivec_scale(-1, from));
    for (size_t i = 0; i < COUNT_OF(divisors); i++) {
        ivec start = {from.x / divisors[i], from.y / divisors[i]};
        for (int64_t cut = 1; cut <= 5; cut++)
            json_array_append_new(
                candidates,
                hexgrid_line_question(
                    start, ivec_add(start, (ivec){way.x / cut, way.y / cut})));
    }
}
