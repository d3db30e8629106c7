#include "oracle/picture/plot.h"
#include "oracle/topics/ray/ray.h"
#include "src/figures/exhibit.h"

// Looks once for each tile's width along x, and shows in red the tiles never seen.
static void samples(const char *argument, text *out) {
    json_t *question = exhibit_question(argument, NULL), *truth = ray_solve(question);
    ray line = ray_read(question);
    int64_t count = q_to_int(q_floor(q_abs(line.run.x)));
    json_t *seen = json_pack("{s[]}", "tiles");
    for (int64_t i = 0; i <= count; i++) {
        vector at = ray_at(line, q_ratio(i, count));
        json_array_append_new(
            json_object_get(seen, "tiles"),
            ivec_json((ivec){q_to_int(q_floor(at.x)), q_to_int(q_floor(at.y))}));
    }
    svg picture =
        svg_begin(out, 560, 280, "Samples along a ray miss some of its tiles");
    ray_paint(&picture, (area){40, 16, 540, 250}, question, truth, seen);
    for (int64_t i = 0; i <= count; i++)
        svg_dot(&picture,
                point2d_of(v_scale(line.size, ray_at(line, q_ratio(i, count)))), 5,
                "second");
    svg_end(&picture);
    json_decref(seen);
    json_decref(truth);
    json_decref(question);
}

static void corners(const char *argument, text *out) {
    (void)argument;
    static const struct {
        const char *name;
        ivec from;
    } ways[] = {{"up and right", {2, 2}},
                {"down and left", {6, 6}},
                {"down and right", {2, 6}},
                {"up and left", {6, 2}}};
    svg picture = svg_begin(out, 660, 190, "Through a corner in each direction");
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        ivec from = ways[i].from;
        json_t *question = ray_question(from, (ivec){8 - from.x, 8 - from.y}, 4);
        json_t *truth = ray_solve(question);
        double left = 32 + 160 * (double)i;
        ray_paint(&picture, (area){left, 16, left + 120, 136}, question, truth, NULL);
        svg_label(&picture, (point2d){4, 0}, (point2d){0, 36}, "ink", "%s",
                  ways[i].name);
        json_decref(truth);
        json_decref(question);
    }
    svg_end(&picture);
}

const exhibit ray_exhibits[] = {
    {"ray-samples", samples}, {"ray-corners", corners}, {0}};
