// Each class is drawn on squared paper with a along the x axis. finish() then tilts the
// paper, moves it, and shuffles the ends, none of which changes how the segments meet.
#include "oracle/topics/segment/generate.h"

enum { FIRST_LONGEST = 12, FIRST_SHORTEST = 24 };

json_t *segment_question(const ivec ends[4]) {
    return json_pack("{soso}", "a", ivecs_json(ends, 2), "b", ivecs_json(ends + 2, 2));
}

void segment_ends(const json_t *question, ivec ends[4]) {
    for (size_t i = 0; i < 4; i++)
        ends[i] = ivec_read(
            json_array_get(json_object_get(question, i < 2 ? "a" : "b"), i % 2));
}

static json_t *disguise(rng *rng, const ivec ends[4], int64_t reach) {
    size_t a = 2 * rng_below(rng, 2);
    size_t a_flip = rng_below(rng, 2);
    size_t b_flip = rng_below(rng, 2);
    ivec shuffled[] = {ends[a + a_flip], ends[a + 1 - a_flip], ends[2 - a + b_flip],
                       ends[3 - a - b_flip]};
    ivecs_scatter(rng, shuffled, 4, reach);
    return segment_question(shuffled);
}

typedef struct {
    rng *rng;
    int64_t reach;
    frame grid;
    ivec ends[4]; // in cells
} paper;

static int64_t random_positive(paper *sheet) {
    return rng_between(sheet->rng, 1, sheet->grid.span);
}

static int64_t random_any(paper *sheet) {
    return rng_between(sheet->rng, -sheet->grid.span, sheet->grid.span);
}

// Segment a has the origin strictly inside it, and b is a dot at the origin.
static paper paper_start(rng *rng) {
    paper sheet = {.rng = rng, .reach = rng_bound(rng)};
    sheet.grid = frame_random(rng, sheet.reach);
    // Upright and level segments have bugs of their own, and luck seldom makes them.
    if (rng->index % 3 == 0)
        sheet.grid.unit = (ivec){sheet.grid.unit.x ? sheet.grid.unit.x : 1, 0};
    sheet.ends[0].x = -random_positive(&sheet);
    sheet.ends[1].x = random_positive(&sheet);
    return sheet;
}

static json_t *finish(paper *sheet) {
    for (size_t i = 0; i < 4; i++)
        sheet->ends[i] = frame_at(sheet->grid, sheet->ends[i].x, sheet->ends[i].y);
    return disguise(sheet->rng, sheet->ends, sheet->reach);
}

static ivec random_above(paper *sheet) {
    int64_t x = random_any(sheet);
    return (ivec){x, random_positive(sheet)};
}

// Now and then, a is as long as the limit allows, and b starts as near to it as a whole
// point can: their cross product is 1. No epsilon and no rounded product gets these
// right.
static bool is_turn_for_longest(const rng *rng) {
    return rng->index >= FIRST_LONGEST && (rng->index - FIRST_LONGEST) % 64 < 8;
}

static json_t *longest(rng *rng, bool crosses) {
    int64_t r = rng->limit < INT32_MAX ? rng->limit : INT32_MAX;
    bool midway = rng->index % 2 == 1;
    ivec end = midway ? (ivec){r - 1, r - 3} : (ivec){r, r - 1};
    ivec near = midway ? (ivec){0, -1} : (ivec){1 - r, 1 - r};
    ivec away = crosses ? (ivec){near.x + rng_between(rng, 2, r / 2), near.y}
                        : (ivec){near.x, near.y + rng_between(rng, 1, r / 2)};
    return disguise(rng, (ivec[]){{-r, -r}, end, near, away}, r);
}

// Four cases of a class are as small as it can be, with b each way round, and with each
// segment first. They show an error of one, or of sign, that a large case would hide.
static bool is_turn_for_shortest(const rng *rng, size_t picture) {
    return rng->index / 4 == FIRST_SHORTEST / 4 + picture;
}

static json_t *shortest(const rng *rng, const ivec ends[4]) {
    size_t flip = rng->index % 2, a = rng->index & 2;
    ivec flipped[] = {ends[0], ends[1], ends[2 + flip], ends[3 - flip]};
    return segment_question(
        (ivec[]){flipped[a], flipped[a + 1], flipped[2 - a], flipped[3 - a]});
}

json_t *segment_make_cross(rng *rng) {
    if (is_turn_for_longest(rng))
        return longest(rng, true);
    paper sheet = paper_start(rng);
    for (size_t i = 2; i < 4; i++) {
        sheet.ends[i].x = rng_between(rng, sheet.ends[0].x + 1, sheet.ends[1].x - 1);
        sheet.ends[i].y = i == 2 ? random_positive(&sheet) : -random_positive(&sheet);
    }
    return finish(&sheet);
}

json_t *segment_make_short(rng *rng) {
    if (is_turn_for_longest(rng))
        return longest(rng, false);
    paper sheet = paper_start(rng);
    sheet.ends[2].y = rng_between(rng, 1, sheet.grid.span - 1);
    sheet.ends[3].x = rng_bool(rng) ? random_any(&sheet) : 0;
    sheet.ends[3].y = rng_between(rng, sheet.ends[2].y + 1, sheet.grid.span);
    return finish(&sheet);
}

json_t *segment_make_tee(rng *rng) {
    paper sheet = paper_start(rng);
    sheet.ends[3] = random_above(&sheet);
    return finish(&sheet);
}

json_t *segment_make_corner(rng *rng) {
    paper sheet = paper_start(rng);
    sheet.ends[0].x = 0;
    sheet.ends[3] = random_above(&sheet);
    return finish(&sheet);
}

json_t *segment_make_parallel(rng *rng) {
    paper sheet = paper_start(rng);
    sheet.ends[2] = random_above(&sheet);
    sheet.ends[3] = (ivec){random_any(&sheet), sheet.ends[2].y};
    if (sheet.ends[3].x == sheet.ends[2].x)
        sheet.ends[3].x = sheet.ends[2].x == 0;
    return finish(&sheet);
}

json_t *segment_make_overlap(rng *rng) {
    paper sheet = paper_start(rng);
    sheet.ends[2].x = rng_between(rng, -sheet.grid.span, 0);
    sheet.ends[3].x = random_positive(&sheet);
    return finish(&sheet);
}

json_t *segment_make_end_to_end(rng *rng) {
    if (is_turn_for_shortest(rng, 0))
        return shortest(rng, (ivec[]){{0, 0}, {0, 1}, {0, 1}, {0, 2}});
    paper sheet = paper_start(rng);
    sheet.ends[1].x = 0;
    sheet.ends[3].x = random_positive(&sheet);
    return finish(&sheet);
}

json_t *segment_make_in_line(rng *rng) {
    paper sheet = paper_start(rng);
    sheet.ends[1].x = rng_between(rng, sheet.ends[0].x + 1, 0);
    sheet.ends[2].x = rng_between(rng, 1, sheet.grid.span - 1);
    sheet.ends[3].x = rng_between(rng, sheet.ends[2].x + 1, sheet.grid.span);
    return finish(&sheet);
}

json_t *segment_make_dot(rng *rng) {
    enum { INSIDE, AT_AN_END, BEYOND, BESIDE, TWO_DOTS, SAME_DOT, ANYWHERE, VARIANTS };
    if (is_turn_for_shortest(rng, 0))
        return shortest(rng, (ivec[]){{0, 1}, {0, 1}, {0, 0}, {1, 1}});
    // Upright and level in turn: two dots, and then a dot just past an end.
    ivec one = rng->index % 2 ? (ivec){0, 1} : (ivec){1, 0}, two = ivec_scale(2, one);
    if (is_turn_for_shortest(rng, 1))
        return shortest(rng, (ivec[]){{0, 0}, {0, 0}, one, one});
    if (is_turn_for_shortest(rng, 2))
        return shortest(rng, (ivec[]){{0, 0}, one, two, two});
    paper sheet = paper_start(rng);
    size_t variant = rng->index % VARIANTS;
    if (variant == AT_AN_END || variant == BEYOND)
        sheet.ends[0].x = 0;
    if (variant == BEYOND)
        sheet.ends[2].x = -random_positive(&sheet);
    if (variant == BESIDE)
        sheet.ends[2].y = 1;
    if (variant == TWO_DOTS || variant == SAME_DOT)
        sheet.ends[0] = sheet.ends[1];
    if (variant == SAME_DOT)
        sheet.ends[2] = sheet.ends[1];
    if (variant == ANYWHERE)
        sheet.ends[2] = random_above(&sheet);
    sheet.ends[3] = sheet.ends[2];
    return finish(&sheet);
}

// cross((k+1, k), (k, k−1)) is −1, as near the line as a whole point can be without
// lying on it. From there b leads away, or crosses.
json_t *segment_make_hairline(rng *rng) {
    int64_t k = rng_between(rng, HAIRLINE_REACH / 4, HAIRLINE_REACH - 1);
    int64_t away = rng_between(rng, 1, k / 2);
    if (rng->index % 2 == 1)
        away = -away;
    ivec ends[] = {{0, 0}, {k + 1, k}, {k, k - 1}, {k / 2 + away, k / 2 - away}};
    return disguise(rng, ends, HAIRLINE_REACH);
}

json_t *segment_make_extreme(rng *rng) {
    ivec ends[4];
    for (size_t i = 0; i < 4; i++)
        ends[i] = ivec_random_extreme(rng);
    // Segments that pass near the middle of the square are likely to cross.
    for (size_t i = 0; rng->index % 2 == 0 && i < 4; i += 2)
        ends[i + 1] = (ivec){-1 - ends[i].x, -(ends[i].y / 2) - (ends[i].y / 3)};
    return segment_question(ends);
}

json_t *segment_make_random(rng *rng) {
    int64_t reach = rng_bound(rng);
    ivec ends[4];
    for (size_t i = 0; i < 4; i++)
        ends[i] = ivec_random(rng, reach);
    return segment_question(ends);
}
