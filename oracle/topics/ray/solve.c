// The library walks from tile to tile. The oracle sorts all the times at which the tile
// can change, and rounds down the point at each of them and between each two.
#include <inttypes.h>
#include <stdlib.h>

#include "oracle/geometry/format.h"
#include "oracle/topics/ray/ray.h"

// A tile that is still being touched was among the last few to be listed.
enum { RECENT = 8 };

ray ray_read(const json_t *question) {
    exact size = q_field(question, "size"), per_pixel = q_div(q_int(1), size);
    vector from = v_read(json_object_get(question, "from"));
    vector to = v_read(json_object_get(question, "to"));
    return (ray){v_scale(per_pixel, from), v_scale(per_pixel, v_sub(to, from)), size,
                 json_is_true(json_object_get(question, "touching"))};
}

vector ray_at(ray line, exact t) {
    return v_add(line.from, v_scale(t, line.run));
}

static void add_crossings(exact from, exact run, exact **events, size_t *count) {
    exact low = q_min(from, q_add(from, run)), high = q_max(from, q_add(from, run));
    for (int64_t line = q_to_int(q_floor(low)) + 1; q_less(q_int(line), high); line++)
        *APPEND(*events, *count) = q_div(q_sub(q_int(line), from), run);
}

static int earliest_first(const void *a, const void *b) {
    return q_compare(*(const exact *)a, *(const exact *)b);
}

exact *ray_events(ray line, size_t *count) {
    exact *events = NULL;
    *count = 0;
    *APPEND(events, *count) = q_int(0);
    *APPEND(events, *count) = q_int(1);
    add_crossings(line.from.x, line.run.x, &events, count);
    add_crossings(line.from.y, line.run.y, &events, count);
    qsort(events, *count, sizeof *events, earliest_first);
    return events;
}

static void add_if_new(visits *found, visit next) {
    for (size_t back = 1; back <= RECENT && back <= found->count; back++)
        if (ivec_equal(found->items[found->count - back].tile, next.tile))
            return;
    *APPEND(found->items, found->count) = next;
}

// The tiles that hold the point halfway between two events, which may be the same one.
static void look_between(ray line, exact t, exact next, visits *found) {
    size_t mark = exact_mark();
    vector at = ray_at(line, q_div(q_add(t, next), q_int(2)));
    ivec owner = {q_to_int(q_floor(at.x)), q_to_int(q_floor(at.y))};
    for (int64_t x = owner.x - (line.touching && q_is_whole(at.x)); x <= owner.x; x++)
        for (int64_t y = owner.y - (line.touching && q_is_whole(at.y)); y <= owner.y;
             y++)
            add_if_new(found, (visit){{x, y}, t, q_less(t, next)});
    exact_release(mark);
}

visits ray_visits(ray line) {
    size_t count = 0;
    exact *events = ray_events(line, &count);
    visits found = {0};
    for (size_t i = 0; i < count; i++) {
        look_between(line, events[i], events[i], &found);
        if (i + 1 < count)
            look_between(line, events[i], events[i + 1], &found);
    }
    free(events);
    return found;
}

json_t *ray_solve(const json_t *question) {
    ray line = ray_read(question);
    visits found = ray_visits(line);
    ray_certify(line, found);
    json_t *tiles = json_array();
    for (size_t i = 0; i < found.count; i++)
        json_array_append_new(tiles, ivec_json(found.items[i].tile));
    free(found.items);
    return json_pack("{so}", "tiles", tiles);
}

static void explain_visit(ray line, visit met, size_t index, working *steps) {
    size_t mark = exact_mark();
    char *field = must_format("tiles.%zu", index);
    vector at = ray_at(line, met.t);
    bool corner = q_is_whole(at.x) && q_is_whole(at.y);
    working_step(steps, field, "[%" PRId64 ",%" PRId64 "]\t%s\t%s %s%s", met.tile.x,
                 met.tile.y, phrase_number(met.t).text,
                 met.just_after ? "just after" : "at",
                 phrase_point(v_scale(line.size, at)).text, corner ? ", a corner" : "");
    free(field);
    exact_release(mark);
}

void ray_explain(const json_t *question, working *steps) {
    ray line = ray_read(question);
    visits found = ray_visits(line);
    working_step(steps, "", "tile\tt\tfirst %s", line.touching ? "touched" : "met");
    for (size_t i = 0; i < found.count; i++)
        explain_visit(line, found.items[i], i, steps);
    working_step(steps, "tiles", "the ray ends there, after %zu tile%s", found.count,
                 found.count == 1 ? "" : "s");
    free(found.items);
}
