// A game's ordinary float code, for the judge. The argument picks the method.
#include <jansson.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static float at(const json_t *list, size_t index) {
    return (float)json_number_value(json_array_get(list, index));
}

static void snap(const json_t *route, const json_t *p, bool clamps) {
    float best = INFINITY, best_t = 0, best_x = 0, best_y = 0;
    size_t best_segment = 0;
    for (size_t i = 0; i + 1 < json_array_size(route); i++) {
        const json_t *a = json_array_get(route, i), *b = json_array_get(route, i + 1);
        float dx = at(b, 0) - at(a, 0), dy = at(b, 1) - at(a, 1);
        float along = (at(p, 0) - at(a, 0)) * dx + (at(p, 1) - at(a, 1)) * dy;
        float t = dx * dx + dy * dy > 0 ? along / (dx * dx + dy * dy) : 0;
        t = clamps ? fminf(fmaxf(t, 0), 1) : t;
        float x = at(a, 0) + t * dx, y = at(a, 1) + t * dy;
        float dist2 = (at(p, 0) - x) * (at(p, 0) - x) + (at(p, 1) - y) * (at(p, 1) - y);
        if (dist2 < best) {
            best = dist2, best_t = t, best_x = x, best_y = y;
            best_segment = i;
        }
    }
    printf("{\"segment\":%zu,\"t\":%.9g,\"point\":[%.9g,%.9g],\"dist2\":%.9g}\n",
           best_segment, best_t, best_x, best_y, best);
}

static bool has_corner_in(const json_t *a, const json_t *b) {
    bool found = false;
    for (size_t i = 0; i < 4; i++) {
        float x = at(a, i & 2), y = at(a, 1 + 2 * (i & 1));
        found |= at(b, 0) <= x && x <= at(b, 2) && at(b, 1) <= y && y <= at(b, 3);
    }
    return found;
}

static bool meets(const json_t *a, const json_t *b, bool by_corners) {
    if (by_corners)
        return has_corner_in(a, b) || has_corner_in(b, a);
    return at(a, 0) < at(b, 2) && at(b, 0) < at(a, 2) && at(a, 1) < at(b, 3) &&
           at(b, 1) < at(a, 3);
}

static float side(const json_t *line, const json_t *p) {
    const json_t *a = json_array_get(line, 0), *b = json_array_get(line, 1);
    return (at(b, 0) - at(a, 0)) * (at(p, 1) - at(a, 1)) -
           (at(b, 1) - at(a, 1)) * (at(p, 0) - at(a, 0));
}

static bool on_one_side(const json_t *line, const json_t *ends, float epsilon) {
    float from = side(line, json_array_get(ends, 0)),
          to = side(line, json_array_get(ends, 1));
    return (from > epsilon && to > epsilon) || (from < -epsilon && to < -epsilon);
}

// How many axes the boxes round two segments share a length on, or -1 if they are
// apart.
static int boxes_share(const json_t *a, const json_t *b) {
    int lengths = 0;
    for (size_t axis = 0; axis < 2; axis++) {
        float a1 = at(json_array_get(a, 0), axis), a2 = at(json_array_get(a, 1), axis);
        float b1 = at(json_array_get(b, 0), axis), b2 = at(json_array_get(b, 1), axis);
        float low = fmaxf(fminf(a1, a2), fminf(b1, b2)),
              high = fminf(fmaxf(a1, a2), fmaxf(b1, b2));
        if (low > high)
            return -1;
        lengths += low < high;
    }
    return lengths;
}

static const char *contact(const json_t *a, const json_t *b, float epsilon) {
    int lengths = boxes_share(a, b);
    if (lengths < 0 || on_one_side(a, b, epsilon) || on_one_side(b, a, epsilon))
        return "none";
    bool in_line =
        side(a, json_array_get(b, 0)) == 0 && side(a, json_array_get(b, 1)) == 0;
    return in_line && lengths > 0 ? "segment" : "point";
}

int main(int argc, char **argv) {
    const char *method = argc > 1 ? argv[1] : "";
    for (json_t *q; (q = json_loadf(stdin, JSON_DISABLE_EOF_CHECK, NULL));
         json_decref(q)) {
        if (json_object_size(q) != 3)
            return 9; // only the question's own fields may be sent
        if (json_object_get(q, "route"))
            snap(json_object_get(q, "route"), json_object_get(q, "point"),
                 strcmp(method, "no-clamp") != 0);
        else if (json_array_size(json_object_get(q, "a")) == 2)
            printf("{\"contact\":\"%s\"}\n",
                   contact(json_object_get(q, "a"), json_object_get(q, "b"),
                           strcmp(method, "epsilon") == 0 ? 0.001F : 0));
        else
            printf("{\"meets\":%s}\n",
                   meets(json_object_get(q, "a"), json_object_get(q, "b"),
                         strcmp(method, "corners") == 0)
                       ? "true"
                       : "false");
    }
    return 0;
}
