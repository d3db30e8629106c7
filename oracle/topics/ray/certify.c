// From the tile's side: clip the ray to its square, and see which times are left.
#include <stdlib.h>

#include "oracle/topics/ray/ray.h"

// Two tiles that touch each other are listed no farther apart than this.
enum { NEARBY = 16 };

// Just before t, at t or just after it, as `nudge` is -1, 0 or 1.
typedef struct {
    exact t;
    int nudge;
} moment;

typedef struct {
    moment first, last;
} stay;

static int moment_compare(moment a, moment b) {
    return q_equal(a.t, b.t) ? a.nudge - b.nudge : q_compare(a.t, b.t);
}

static stay clip(stay so_far, exact from, exact run, int64_t tile, bool closed) {
    exact low = q_sub(q_int(tile), from), high = q_add(low, q_int(1));
    if (q_sign(run) == 0) {
        bool within = q_sign(low) <= 0 && q_sign(high) >= !closed;
        return within ? so_far : (stay){{q_int(1), 0}, {q_int(0), 0}};
    }
    moment at_low = {q_div(low, run), 0};
    moment at_high = {q_div(high, run), closed ? 0 : -q_sign(run)};
    stay own = q_sign(run) > 0 ? (stay){at_low, at_high} : (stay){at_high, at_low};
    return (stay){moment_compare(own.first, so_far.first) > 0 ? own.first
                                                              : so_far.first,
                  moment_compare(own.last, so_far.last) < 0 ? own.last : so_far.last};
}

static stay stay_in(ray line, ivec tile) {
    stay whole = {{q_int(0), 0}, {q_int(1), 0}};
    return clip(clip(whole, line.from.x, line.run.x, tile.x, line.touching),
                line.from.y, line.run.y, tile.y, line.touching);
}

static bool is_met(stay in_tile) {
    return moment_compare(in_tile.first, in_tile.last) <= 0;
}

static bool is_listed_near(visits found, size_t index, ivec tile) {
    for (size_t i = index > NEARBY ? index - NEARBY : 0;
         i < found.count && i <= index + NEARBY; i++)
        if (ivec_equal(found.items[i].tile, tile))
            return true;
    return false;
}

// Each point has one tile, so if the stays join up from 0 to 1, no tile is missing.
static void certify_handover(ray line, visits found, size_t index, stay own) {
    if (index + 1 == found.count) {
        certify(moment_compare(own.last, (moment){q_int(1), 0}) == 0,
                "a ray ends in its last tile");
        return;
    }
    ivec tile = found.items[index].tile, next = found.items[index + 1].tile;
    moment after = {own.last.t, own.last.nudge + 1};
    certify(moment_compare(stay_in(line, next).first, after) == 0,
            "a ray enters each tile as it leaves the one before");
    certify(llabs(next.x - tile.x) <= 1 && llabs(next.y - tile.y) <= 1,
            "neighbours in a ray's list touch");
}

static void certify_touching(ray line, visits found, size_t index, stay own) {
    ivec tile = found.items[index].tile;
    for (int64_t i = 0; i < 9; i++) {
        ivec near = {tile.x + i % 3 - 1, tile.y + i / 3 - 1};
        certify(is_listed_near(found, index, near) || !is_met(stay_in(line, near)),
                "a ray touches no tile beside those listed");
    }
    if (index + 1 == found.count)
        return;
    ivec next = found.items[index + 1].tile;
    int order = moment_compare(own.first, stay_in(line, next).first);
    bool before = tile.x < next.x || (tile.x == next.x && tile.y < next.y);
    certify(order < 0 || (order == 0 && before), "touched tiles are in order");
}

void ray_certify(ray line, visits found) {
    certify(found.count > 0, "a ray has a tile");
    for (size_t i = 0; i < found.count; i++) {
        size_t mark = exact_mark();
        stay own = stay_in(line, found.items[i].tile);
        certify(is_met(own), "each listed tile holds a point of the ray");
        certify(i > 0 || moment_compare(own.first, (moment){q_int(0), 0}) == 0,
                "a ray starts in its first tile");
        (line.touching ? certify_touching : certify_handover)(line, found, i, own);
        exact_release(mark);
    }
}
