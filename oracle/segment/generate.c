// Each class is drawn on squared paper with a along the x axis. finish() then tilts the
// paper, moves it, and shuffles the ends, none of which changes how the segments meet.
#include "oracle/segment/generate.h"

json_t *segment_question(const peg ends[4]) {
    return json_pack("{soso}", "a", pegs_json(ends, 2), "b", pegs_json(ends + 2, 2));
}

void segment_ends(const json_t *question, peg ends[4]) {
    for (size_t i = 0; i < 4; i++)
        ends[i] = peg_read(
            json_array_get(json_object_get(question, i < 2 ? "a" : "b"), i % 2));
}

static json_t *disguise(dice *dice, const peg ends[4], int64_t reach) {
    size_t a = 2 * dice_below(dice, 2);
    size_t a_flip = dice_below(dice, 2);
    size_t b_flip = dice_below(dice, 2);
    peg shuffled[] = {ends[a + a_flip], ends[a + 1 - a_flip], ends[2 - a + b_flip],
                      ends[3 - a - b_flip]};
    pegs_scatter(dice, shuffled, 4, reach);
    return segment_question(shuffled);
}

typedef struct {
    dice *dice;
    int64_t reach;
    frame grid;
    peg ends[4]; // in cells
} paper;

static int64_t roll_positive(paper *sheet) {
    return dice_between(sheet->dice, 1, sheet->grid.span);
}

static int64_t roll_any(paper *sheet) {
    return dice_between(sheet->dice, -sheet->grid.span, sheet->grid.span);
}

// Segment a has the origin strictly inside it, and b is a dot at the origin.
static paper paper_start(dice *dice) {
    paper sheet = {.dice = dice, .reach = dice_reach(dice)};
    sheet.grid = frame_roll(dice, sheet.reach);
    // Upright and level segments have bugs of their own, and luck seldom makes them.
    if (dice->index % 3 == 0)
        sheet.grid.unit = (peg){sheet.grid.unit.x ? sheet.grid.unit.x : 1, 0};
    sheet.ends[0].x = -roll_positive(&sheet);
    sheet.ends[1].x = roll_positive(&sheet);
    return sheet;
}

static json_t *finish(paper *sheet) {
    for (size_t i = 0; i < 4; i++)
        sheet->ends[i] = frame_at(sheet->grid, sheet->ends[i].x, sheet->ends[i].y);
    return disguise(sheet->dice, sheet->ends, sheet->reach);
}

static peg roll_above(paper *sheet) {
    int64_t x = roll_any(sheet);
    return (peg){x, roll_positive(sheet)};
}

json_t *segment_make_cross(dice *dice) {
    paper sheet = paper_start(dice);
    for (size_t i = 2; i < 4; i++) {
        sheet.ends[i].x = dice_between(dice, sheet.ends[0].x + 1, sheet.ends[1].x - 1);
        sheet.ends[i].y = i == 2 ? roll_positive(&sheet) : -roll_positive(&sheet);
    }
    return finish(&sheet);
}

json_t *segment_make_short(dice *dice) {
    paper sheet = paper_start(dice);
    sheet.ends[2].y = dice_between(dice, 1, sheet.grid.span - 1);
    sheet.ends[3].x = dice_flip(dice) ? roll_any(&sheet) : 0;
    sheet.ends[3].y = dice_between(dice, sheet.ends[2].y + 1, sheet.grid.span);
    return finish(&sheet);
}

json_t *segment_make_tee(dice *dice) {
    paper sheet = paper_start(dice);
    sheet.ends[3] = roll_above(&sheet);
    return finish(&sheet);
}

json_t *segment_make_corner(dice *dice) {
    paper sheet = paper_start(dice);
    sheet.ends[0].x = 0;
    sheet.ends[3] = roll_above(&sheet);
    return finish(&sheet);
}

json_t *segment_make_parallel(dice *dice) {
    paper sheet = paper_start(dice);
    sheet.ends[2] = roll_above(&sheet);
    sheet.ends[3] = (peg){roll_any(&sheet), sheet.ends[2].y};
    if (sheet.ends[3].x == sheet.ends[2].x)
        sheet.ends[3].x = sheet.ends[2].x == 0;
    return finish(&sheet);
}

json_t *segment_make_overlap(dice *dice) {
    paper sheet = paper_start(dice);
    sheet.ends[2].x = dice_between(dice, -sheet.grid.span, 0);
    sheet.ends[3].x = roll_positive(&sheet);
    return finish(&sheet);
}

json_t *segment_make_end_to_end(dice *dice) {
    paper sheet = paper_start(dice);
    sheet.ends[1].x = 0;
    sheet.ends[3].x = roll_positive(&sheet);
    return finish(&sheet);
}

json_t *segment_make_in_line(dice *dice) {
    paper sheet = paper_start(dice);
    sheet.ends[1].x = dice_between(dice, sheet.ends[0].x + 1, 0);
    sheet.ends[2].x = dice_between(dice, 1, sheet.grid.span - 1);
    sheet.ends[3].x = dice_between(dice, sheet.ends[2].x + 1, sheet.grid.span);
    return finish(&sheet);
}

json_t *segment_make_dot(dice *dice) {
    enum { INSIDE, AT_AN_END, BEYOND, BESIDE, TWO_DOTS, SAME_DOT, ANYWHERE, VARIANTS };
    paper sheet = paper_start(dice);
    size_t variant = dice->index % VARIANTS;
    if (variant == AT_AN_END || variant == BEYOND)
        sheet.ends[0].x = 0;
    if (variant == BEYOND)
        sheet.ends[2].x = -roll_positive(&sheet);
    if (variant == BESIDE)
        sheet.ends[2].y = 1;
    if (variant == TWO_DOTS || variant == SAME_DOT)
        sheet.ends[0] = sheet.ends[1];
    if (variant == SAME_DOT)
        sheet.ends[2] = sheet.ends[1];
    if (variant == ANYWHERE)
        sheet.ends[2] = roll_above(&sheet);
    sheet.ends[3] = sheet.ends[2];
    return finish(&sheet);
}

// cross((k+1, k), (k, k−1)) is −1, as near the line as a whole point can be without
// lying on it. From there b leads away, or crosses.
json_t *segment_make_hairline(dice *dice) {
    int64_t k = dice_between(dice, HAIRLINE_REACH / 4, HAIRLINE_REACH - 1);
    int64_t away = dice_between(dice, 1, k / 2);
    if (dice->index % 2 == 1)
        away = -away;
    peg ends[] = {{0, 0}, {k + 1, k}, {k, k - 1}, {k / 2 + away, k / 2 - away}};
    return disguise(dice, ends, HAIRLINE_REACH);
}

json_t *segment_make_extreme(dice *dice) {
    peg ends[4];
    for (size_t i = 0; i < 4; i++)
        ends[i] = peg_roll_extreme(dice);
    // Segments that pass near the middle of the square are likely to cross.
    for (size_t i = 0; dice->index % 2 == 0 && i < 4; i += 2)
        ends[i + 1] = (peg){-1 - ends[i].x, -(ends[i].y / 2) - (ends[i].y / 3)};
    return segment_question(ends);
}

json_t *segment_make_random(dice *dice) {
    int64_t reach = dice_reach(dice);
    peg ends[4];
    for (size_t i = 0; i < 4; i++)
        ends[i] = peg_roll(dice, reach);
    return segment_question(ends);
}
