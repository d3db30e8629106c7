#include <inttypes.h>

#include "oracle/topics/tile/form.h"
#include "oracle/topics/tile/tile.h"

static exact tile_of(const json_t *question) {
    return q_floor(q_div(q_field(question, "pixel"), q_field(question, "size")));
}

static json_t *solve(const json_t *question) {
    exact size = q_field(question, "size"), tile = tile_of(question);
    exact offset = q_sub(q_field(question, "pixel"), q_mul(tile, size));
    json_t *answer = json_pack("{sIsI}", "tile", (json_int_t)q_to_int(tile), "offset",
                               (json_int_t)q_to_int(offset));
    tile_certify(question, answer);
    return answer;
}

static void explain(const json_t *question, working *steps) {
    int64_t pixel = tile_field(question, "pixel"), size = tile_field(question, "size");
    int64_t tile = q_to_int(tile_of(question)), first = tile * size;
    working_step(steps, "tile", "%" PRId64 "/%" PRId64 ", rounded down, is %" PRId64,
                 pixel, size, tile);
    working_step(steps, "",
                 "tile %" PRId64 " holds the pixels from %" PRId64 " to %" PRId64, tile,
                 first, first + size - 1);
    working_step(steps, "offset",
                 "pixel %" PRId64 " is %" PRId64 " past the first of them", pixel,
                 pixel - first);
}

// Narrow tiles, and a pixel near zero on the same side.
static void shrink(const json_t *question, json_t *candidates) {
    for (int64_t size = 1; size <= 4 && size < tile_field(question, "size"); size++)
        for (int64_t distance = 0; distance <= 2 * size; distance++) {
            json_t *candidate = json_deep_copy(question);
            int64_t pixel = tile_field(question, "pixel") < 0 ? -distance : distance;
            json_object_set_new(candidate, "pixel", json_integer(pixel));
            json_object_set_new(candidate, "size", json_integer(size));
            json_array_append_new(candidates, candidate);
        }
}

static const op locate = {
    .form = &form_tile_locate,
    .sentence = "Which tile a pixel is in, and how far into it.",
    .classes = tile_classes,
    .solve = solve,
    .explain = explain,
    .shrink = shrink,
    .sketch = tile_sketch,
    .draw = tile_draw,
};

const op *const tile_ops[] = {&locate, NULL};
