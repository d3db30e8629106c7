// SDL's rectangles, for the judge. SDL_Rect answers integers and SDL_FRect floats.
//
//     cc sdl.c -o sdl -lSDL2 -ljansson
//     tiebreak-oracle judge --op rect.overlap --rects=xywh --edges=half-open -- ./sdl
#include <SDL2/SDL_rect.h>
#include <jansson.h>
#include <stdio.h>

static double at(const json_t *question, const char *name, size_t index) {
    return json_number_value(json_array_get(json_object_get(question, name), index));
}

static SDL_Rect rect(const json_t *q, const char *name) {
    return (SDL_Rect){(int)at(q, name, 0), (int)at(q, name, 1), (int)at(q, name, 2),
                      (int)at(q, name, 3)};
}

static SDL_FRect float_rect(const json_t *q, const char *name) {
    return (SDL_FRect){(float)at(q, name, 0), (float)at(q, name, 1),
                       (float)at(q, name, 2), (float)at(q, name, 3)};
}

// One answer serves all three ops, since the judge ignores fields that it did not ask
// for.
static json_t *answer_of(int contains, int meets, int overlaps, json_t *shared) {
    json_t *answer =
        json_pack("{sbsbsssO}", "contains", contains, "meets", meets, "contact",
                  overlaps ? "area" : "none", "rect", overlaps ? shared : json_null());
    json_decref(shared);
    return answer;
}

static json_t *in_integers(const json_t *q) {
    SDL_Rect a = rect(q, "a"), b = rect(q, "b"), alone = rect(q, "rect"), s = {0};
    SDL_Point point = {(int)at(q, "point", 0), (int)at(q, "point", 1)};
    SDL_bool overlaps = SDL_IntersectRect(&a, &b, &s);
    return answer_of(SDL_PointInRect(&point, &alone), SDL_HasIntersection(&a, &b),
                     overlaps, json_pack("[iiii]", s.x, s.y, s.w, s.h));
}

static json_t *in_floats(const json_t *q) {
    SDL_FRect a = float_rect(q, "a"), b = float_rect(q, "b"),
              alone = float_rect(q, "rect"), s = {0};
    SDL_FPoint point = {(float)at(q, "point", 0), (float)at(q, "point", 1)};
    SDL_bool overlaps = SDL_IntersectFRect(&a, &b, &s);
    return answer_of(SDL_PointInFRect(&point, &alone), SDL_HasIntersectionF(&a, &b),
                     overlaps, json_pack("[ffff]", s.x, s.y, s.w, s.h));
}

int main(void) {
    for (json_t *q; (q = json_loadf(stdin, JSON_DISABLE_EOF_CHECK, NULL));
         json_decref(q)) {
        const json_t *first =
            json_object_get(q, json_object_get(q, "a") ? "a" : "rect");
        json_t *answer =
            json_is_real(json_array_get(first, 0)) ? in_floats(q) : in_integers(q);
        json_dumpf(answer, stdout, JSON_COMPACT);
        putchar('\n');
        json_decref(answer);
    }
    return 0;
}
