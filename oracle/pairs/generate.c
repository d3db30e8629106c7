#include "oracle/pairs/generate.h"

#include "oracle/pairs/board.h"

// The small board fits the least limit, and the large one a limit of 100.
enum { SMALL = 20, LARGE = 200 };

json_t *pairs_make_few(dice *dice) {
    board on = {.dice = dice, .side = SMALL};
    board_scatter(&on, dice->index != 0, SMALL, SMALL);
    return board_rects(&on);
}

// Each has a cell of a 4 × 4 grid to itself, and the cells are one apart.
json_t *pairs_make_apart(dice *dice) {
    board on = {.dice = dice, .side = SMALL}, cell = {.dice = dice, .side = 4};
    for (int64_t i = 0; i < 16; i++) {
        piece one = dice_flip(dice) ? board_any(&cell, 4, 4) : (piece){0, 0, 4, 4};
        if (dice_flip(dice) || (i >= 14 && on.count < 2))
            board_put(&on, (piece){one.x + i % 4 * 5, one.y + i / 4 * 5, one.width,
                                   one.height});
    }
    return board_rects(&on);
}

// Somewhere in the middle, with room for a partner on every side.
static piece put_middle(board *on) {
    piece one;
    one.x = board_roll(on, 5, 9);
    one.y = board_roll(on, 5, 9);
    one.width = board_roll(on, 3, 6);
    one.height = board_roll(on, 3, 6);
    board_put(on, one);
    return one;
}

static json_t *among_others(board *on) {
    board_scatter(on, board_roll(on, 0, 6), 7, 7);
    if (on->dice->index / 2 % 2)
        board_transpose(on);
    return board_rects(on);
}

json_t *pairs_make_edge_touch(dice *dice) {
    board on = {.dice = dice, .side = SMALL};
    piece a = put_middle(&on), b = board_any(&on, 5, 5);
    b.x = a.x + a.width;
    b.y = board_roll(&on, a.y - b.height + 1, a.y + a.height - 1);
    board_put(&on, b);
    return among_others(&on);
}

json_t *pairs_make_corner_touch(dice *dice) {
    board on = {.dice = dice, .side = SMALL};
    piece a = put_middle(&on), b = board_any(&on, 5, 5);
    b.x = a.x + a.width;
    b.y = dice_flip(dice) ? a.y + a.height : a.y - b.height;
    board_put(&on, b);
    return among_others(&on);
}

json_t *pairs_make_cross(dice *dice) {
    board on = {.dice = dice, .side = SMALL};
    piece a = put_middle(&on);
    int64_t below = board_roll(&on, 1, 5);
    int64_t above = board_roll(&on, 1, 5);
    board_put(&on,
              (piece){a.x + 1, a.y - below, a.width - 2, below + a.height + above});
    return among_others(&on);
}

json_t *pairs_make_nested(dice *dice) {
    board on = {.dice = dice, .side = SMALL};
    piece a = put_middle(&on);
    for (int64_t by = board_roll(&on, 1, 5); by > 0; by -= board_roll(&on, 1, 3))
        board_put(&on,
                  (piece){a.x - by, a.y - by, a.width + 2 * by, a.height + 2 * by});
    return among_others(&on);
}

json_t *pairs_make_identical(dice *dice) {
    board on = {.dice = dice, .side = SMALL};
    piece a = put_middle(&on);
    for (int64_t copies = board_roll(&on, 1, 4); copies > 0; copies--)
        board_put(&on, a);
    return among_others(&on);
}

// The stranger is inside both of the pair's extents in x, so that mirroring keeps it
// so.
json_t *pairs_make_stranger_between(dice *dice) {
    board on = {.dice = dice, .side = SMALL};
    piece a = put_middle(&on);
    board_put(&on, (piece){a.x + 2, a.y + board_roll(&on, -3, 0), a.width, 3});
    board_put(&on,
              (piece){a.x + 1, a.y + a.height + board_roll(&on, 1, 3), a.width, 2});
    board_scatter(&on, board_roll(&on, 0, 6), 7, 7);
    return board_rects(&on);
}

json_t *pairs_make_degenerate(dice *dice) {
    board on = {.dice = dice, .side = 6};
    board_scatter(&on, board_roll(&on, 2, 10), 5, 5);
    board_flatten(&on);
    return board_rects(&on);
}

static json_t *along_a_line(dice *dice, bool upright) {
    board on = {.dice = dice, .side = LARGE};
    int64_t line = board_roll(&on, 10, LARGE - 10);
    bool level = dice_flip(dice);
    board_scatter(&on, board_roll(&on, 3, 60), 8, 8);
    for (size_t i = 0; i < on.count; i++)
        on.pieces[i].y = line - (level ? 0 : board_roll(&on, 0, on.pieces[i].height));
    if (upright)
        board_transpose(&on);
    return board_rects(&on);
}

json_t *pairs_make_row(dice *dice) {
    return along_a_line(dice, false);
}

json_t *pairs_make_column(dice *dice) {
    return along_a_line(dice, true);
}

static void put_planks(board *on, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        piece plank = board_any(on, 1, 3);
        plank.width = board_roll(on, 30, LARGE);
        plank.x = board_roll(on, 0, LARGE - plank.width);
        board_put(on, plank);
    }
}

// Wide, tall, and both, in turn.
json_t *pairs_make_planks(dice *dice) {
    board on = {.dice = dice, .side = LARGE};
    put_planks(&on, dice->index % 3 == 0 ? 0 : board_roll(&on, 2, 40));
    board_transpose(&on);
    put_planks(&on, dice->index % 3 == 1 ? 0 : board_roll(&on, 2, 40));
    return board_rects(&on);
}

json_t *pairs_make_clustered(dice *dice) {
    board on = {.dice = dice, .side = LARGE}, town = {.dice = dice, .side = 8};
    for (int64_t towns = board_roll(&on, 2, 4); towns > 0; towns--) {
        int64_t x =
            towns <= 2 ? (towns - 1) * (LARGE - 8) : board_roll(&on, 0, LARGE - 8);
        int64_t y = board_roll(&on, 0, LARGE - 8);
        board_put(&on, (piece){x, y, 8, 8});
        for (int64_t houses = board_roll(&on, 1, 8); houses > 0; houses--) {
            piece one = board_any(&town, 4, 4);
            board_put(&on, (piece){x + one.x, y + one.y, one.width, one.height});
        }
    }
    return board_rects(&on);
}

// Some are large enough to make a sweep give up, so that a strip is halved out there.
json_t *pairs_make_extreme(dice *dice) {
    json_t *rects = json_array();
    int64_t count = dice->index % 8 == 7 ? 60 : dice_between(dice, 3, 9);
    for (int64_t i = 0; i < count; i++) {
        json_int_t low[2], high[2];
        for (size_t axis = 0; axis < 2; axis++) {
            int64_t a = i == 0 && axis == 0 ? INT32_MIN : roll_far(dice);
            int64_t b = i == 1 && axis == 0 ? INT32_MAX : roll_far(dice);
            b = count == 60 && axis == 1 && i % 8 ? a : b;
            low[axis] = a < b ? a : b;
            high[axis] = a < b ? b : a;
        }
        json_array_append_new(rects,
                              json_pack("[IIII]", low[0], low[1], high[0], high[1]));
    }
    dice_shuffle(dice, rects);
    return json_pack("{so}", "rects", rects);
}

json_t *pairs_make_random(dice *dice) {
    board on = {.dice = dice, .side = SMALL};
    int64_t largest = board_roll(&on, 2, 14);
    board_scatter(&on, board_roll(&on, 2, 16), largest, largest);
    return board_rects(&on);
}

// Thin shelves that all overlap in x, and a few posts that run past many of them.
json_t *pairs_make_tower(dice *dice) {
    board on = {.dice = dice, .side = LARGE};
    board_scatter(&on, board_roll(&on, TOWER_LEAST, 90), LARGE / 2, 3);
    for (size_t i = 0; i < on.count; i++)
        on.pieces[i].x = LARGE / 2 - board_roll(&on, 0, on.pieces[i].width);
    board_scatter(&on, board_roll(&on, 1, 12), 10, LARGE);
    return board_rects(&on);
}

json_t *pairs_make_crowd(dice *dice) {
    board on = {.dice = dice, .side = LARGE};
    board_scatter(&on, board_roll(&on, CROWD_LEAST, 300), 8, 6);
    board_scatter(&on, board_roll(&on, 0, 4), 4, LARGE);
    return board_rects(&on);
}
