// A cell or a map seen at a slant, painted from the back to the front.
#include <math.h>
#include <stdlib.h>

#include "src/topics/hex/exhibits.h"

typedef struct {
    point2d corners[3];
    double distance;
    size_t index;
    const char *style;
} facet;

// The camera is turned by the angle whose sine is 5/13, and looks down by that of 3/5.
static facet project(const hex_point corners[3], double height_scale) {
    facet seen = {0};
    for (int i = 0; i < 3; i++) {
        double x = q_to_double(corners[i].x) * HEX_INNER_RADIUS;
        double y = q_to_double(corners[i].y) * height_scale,
               z = q_to_double(corners[i].z);
        double across = (12 * x + 5 * z) / 13, away = (12 * z - 5 * x) / 13;
        seen.corners[i] = (point2d){across, 0.6 * away + 0.8 * y};
        seen.distance += 0.8 * away - 0.6 * y;
    }
    // Rounded, so that equal distances sort alike on every machine.
    seen.distance = floor(seen.distance * 1e4 + 0.37);
    bool level =
        q_equal(corners[0].y, corners[1].y) && q_equal(corners[0].y, corners[2].y);
    seen.style = hex_is_water(corners) ? "water thin"
                 : level               ? "land thin"
                                       : "second thin";
    return seen;
}

static int furthest_first(const void *first, const void *second) {
    const facet *a = first, *b = second;
    if (a->distance != b->distance)
        return a->distance > b->distance ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

static area bounds(const facet *facets, size_t count) {
    area box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < 3 * count; i++) {
        point2d at = facets[i / 3].corners[i % 3];
        box = (area){fmin(box.x1, at.x), fmin(box.y1, at.y), fmax(box.x2, at.x),
                     fmax(box.y2, at.y)};
    }
    return box;
}

void hex_show_tilted(const char *argument, text *out) {
    json_t *question = exhibit_question(argument, NULL);
    hex_map map = hex_map_read(question);
    hex_cell cell = hex_cell_read(question);
    bool is_map = hex_is_map(question);
    hex_soup soup = {0};
    if (is_map)
        hex_add_map(&soup, &map);
    else
        hex_add_cell(&soup, &cell);
    facet *facets = must_alloc(soup.count, sizeof *facets);
    for (size_t i = 0; i < soup.count; i++) {
        facets[i] = project(soup.triangles[i], is_map ? 0.35 : 0.6);
        facets[i].index = i;
    }
    qsort(facets, soup.count, sizeof *facets, furthest_first);
    int width = is_map ? 720 : 480, height = is_map ? 340 : 290;
    svg picture = svg_begin(out, width, height, "A mesh seen at a slant");
    svg_view(&picture, (area){15, 15, width - 15, height - 15},
             bounds(facets, soup.count));
    for (size_t i = 0; i < soup.count; i++)
        svg_polygon(&picture, facets[i].corners, 3, facets[i].style);
    svg_end(&picture);
    free(facets);
    hex_soup_free(&soup);
    json_decref(question);
}
