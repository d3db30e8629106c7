// Box2D's test for two AABBs, and its ray against an edge, for the judge.
//
//     c++ box2d.cpp -o box2d -lbox2d -ljansson
//     tiebreak-oracle judge --op rect.meets --float 32 -- ./box2d
#include <box2d/box2d.h>
#include <cstdio>
#include <jansson.h>

static b2Vec2 point(const json_t *list, size_t first) {
    return {static_cast<float>(json_number_value(json_array_get(list, first))),
            static_cast<float>(json_number_value(json_array_get(list, first + 1)))};
}

static void test_overlap(const json_t *a, const json_t *b) {
    const bool meets = b2TestOverlap(b2AABB{point(a, 0), point(a, 2)},
                                     b2AABB{point(b, 0), point(b, 2)});
    std::printf("{\"meets\":%s}\n", meets ? "true" : "false");
}

static void cast_ray(const json_t *a, const json_t *b) {
    const b2RayCastInput ray = {point(json_array_get(a, 0), 0),
                                point(json_array_get(a, 1), 0), 1};
    b2EdgeShape wall;
    wall.SetTwoSided(point(json_array_get(b, 0), 0), point(json_array_get(b, 1), 0));
    b2RayCastOutput hit;
    const bool hits = wall.RayCast(&hit, ray, b2Transform({0, 0}, b2Rot(0)), 0);
    std::printf("{\"contact\":\"%s\"}\n", hits ? "point" : "none");
}

int main() {
    for (json_t *q; (q = json_loadf(stdin, JSON_DISABLE_EOF_CHECK, nullptr));
         json_decref(q)) {
        const json_t *a = json_object_get(q, "a"), *b = json_object_get(q, "b");
        (json_array_size(a) == 4 ? test_overlap : cast_ray)(a, b);
    }
}
