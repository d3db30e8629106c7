#include <stdlib.h>

#include "oracle/picture/plot.h"
#include "oracle/topics/polygon/polygon.h"
#include "src/figures/exhibit.h"

static void vertex_cases(const char *argument, text *out) {
    (void)argument;
    static const struct {
        const char *name;
        ivec ring[4];
        size_t count;
    } cases[] = {
        {"through a vertex", {{0, 0}, {5, 2}, {0, 4}}, 3},
        {"over a peak", {{2, 0}, {6, 0}, {4, 2}}, 3},
        {"under a dip", {{4, 2}, {6, 4}, {2, 4}}, 3},
        {"along an edge", {{3, 2}, {5, 2}, {6, 4}, {2, 4}}, 4},
    };
    svg picture = svg_begin(out, 680, 160, "Four ways for a ray to meet a vertex");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_t *question =
            polygon_question(cases[i].ring, cases[i].count, (ivec){1, 2});
        double left = 14 + 166 * (double)i;
        svg_view(&picture, (area){left, 14, left + 150, 120}, (area){0, 0, 7, 4});
        polygon_paint(&picture, question, 7);
        svg_label(&picture, (point2d){3.5, 0}, (point2d){0, 28}, "ink", "%s",
                  cases[i].name);
        json_decref(question);
    }
    svg_end(&picture);
}

// Four zones that share a square, and the one that owns each whole point of it.
static void owners(const char *argument, text *out) {
    (void)argument;
    static const ivec corners[] = {{0, 0}, {6, 0}, {6, 6}, {0, 6}};
    static const char *const styles[] = {"first", "second", "right", "wrong"};
    svg picture = svg_begin(out, 320, 280, "Each point has one owner");
    svg_view(&picture, (area){40, 20, 280, 260}, (area){0, 0, 6, 6});
    for (int i = 0; i <= 6; i++) {
        svg_dot(&picture, (point2d){i, 6}, 5, "faint hollow");
        svg_dot(&picture, (point2d){6, i}, 5, "faint hollow");
    }
    for (size_t zone = 0; zone < COUNT_OF(corners); zone++) {
        ivec ring[] = {corners[zone], corners[(zone + 1) % 4], {3, 3}};
        point2d outline[3];
        for (size_t i = 0; i < COUNT_OF(ring); i++)
            outline[i] = point2d_of(ivec_exact(ring[i]));
        char *thin = must_format("%s thin", styles[zone]);
        svg_polygon(&picture, outline, 3, thin);
        free(thin);
        for (int64_t i = 0; i < 49; i++) {
            ivec at = {i % 7, i / 7};
            json_t *question = polygon_question(ring, 3, at);
            if (polygon_winding(question))
                svg_dot(&picture, point2d_of(ivec_exact(at)), 5, styles[zone]);
            json_decref(question);
        }
    }
    svg_end(&picture);
}

const exhibit polygon_exhibits[] = {
    {"polygon-vertices", vertex_cases}, {"polygon-owners", owners}, {0}};
