// Changing one number moves a vertex out of line with the point. These moves keep it
// so.
#include "oracle/topics/polygon/polygon.h"

enum { MOST_VERTICES = 100 };

// Towards zero, but never onto it or past it.
static int64_t reduced(int64_t value, int64_t divisor) {
    return value / divisor ? value / divisor : (value > 0) - (value < 0);
}

// Draws the ring in towards the point, and sets its least coordinates to zero.
static json_t *drawn_in(const json_t *question, ivec divisor) {
    ivec point = ivec_read(json_object_get(question, "point")), least = {0, 0};
    ivec ring[MOST_VERTICES];
    size_t count = polygon_count(question);
    for (size_t i = 0; i < count; i++) {
        ivec at = ivec_add(polygon_vertex(question, i), ivec_scale(-1, point));
        ring[i] = (ivec){reduced(at.x, divisor.x), reduced(at.y, divisor.y)};
        least.x = ring[i].x < least.x ? ring[i].x : least.x;
        least.y = ring[i].y < least.y ? ring[i].y : least.y;
    }
    point = ivec_scale(-1, least);
    for (size_t i = 0; i < count; i++)
        ring[i] = ivec_add(ring[i], point);
    return polygon_question(ring, count, point);
}

void polygon_shrink(const json_t *question, json_t *candidates) {
    if (polygon_count(question) > MOST_VERTICES)
        return;
    for (int64_t divisor = 1; divisor <= UINT32_MAX; divisor *= divisor < 16 ? 2 : 8) {
        json_array_append_new(candidates, drawn_in(question, (ivec){divisor, divisor}));
        json_array_append_new(candidates, drawn_in(question, (ivec){divisor, 1}));
        json_array_append_new(candidates, drawn_in(question, (ivec){1, divisor}));
    }
}
