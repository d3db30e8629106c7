// Most cases are built around one label, with small ones put in its way beforehand.
#include "oracle/pairs/board.h"
#include "oracle/pairs/generate.h"
#include "oracle/pairs/pairs.h"

enum { SIDE = 20 };

// Far enough from the board's edges for all four places, and large enough to hold a
// unit square that touches none of its sides.
static piece roll_subject(board *on) {
    piece made;
    made.x = board_roll(on, 8, 12);
    made.y = board_roll(on, 8, 12);
    made.width = board_roll(on, 4, 6);
    made.height = board_roll(on, 4, 6);
    return made;
}

static void put_inside(board *on, piece subject, size_t place) {
    int64_t x = subject.x - (place == NW || place == SW ? subject.width : 0);
    int64_t y = subject.y - (place == SE || place == SW ? subject.height : 0);
    x += board_roll(on, 1, subject.width - 2);
    y += board_roll(on, 1, subject.height - 2);
    board_put(on, (piece){x, y, 1, 1});
}

static json_t *then_others(board *on) {
    board_scatter(on, board_roll(on, 0, 4), 6, 3);
    return board_labels(on);
}

static piece put_blocked(board *on, size_t places) {
    piece subject = roll_subject(on);
    size_t first = dice_below(on->dice, places);
    for (size_t i = 0; i < places; i++)
        put_inside(on, subject, (first + i) % places);
    board_put(on, subject);
    return subject;
}

static json_t *make_blocked(dice *dice, size_t places) {
    board on = {.dice = dice, .side = SIDE};
    put_blocked(&on, places);
    return then_others(&on);
}

json_t *labels_make_roomy(dice *dice) {
    board on = {.dice = dice, .side = SIDE};
    for (int64_t i = 0; i < 16 && dice->index != 0; i++) {
        piece one = board_any(&on, 4, 4);
        if (dice_flip(dice))
            board_put(&on, (piece){i % 4 * 5, i / 4 * 5, one.width, one.height});
    }
    return board_labels(&on);
}

json_t *labels_make_second(dice *dice) {
    return make_blocked(dice, NW);
}

json_t *labels_make_third(dice *dice) {
    return make_blocked(dice, SE);
}

json_t *labels_make_fourth(dice *dice) {
    return make_blocked(dice, SW);
}

json_t *labels_make_left_out(dice *dice) {
    return make_blocked(dice, NOWHERE);
}

// The first label starts on the subject's right edge, top edge or far corner.
json_t *labels_make_grazed(dice *dice) {
    board on = {.dice = dice, .side = SIDE};
    piece subject = roll_subject(&on), other = board_any(&on, 4, 4);
    other.x = subject.x + subject.width - (dice->index % 3 == 1 ? 2 : 0);
    other.y = subject.y + subject.height - (dice->index % 3 == 2 ? 2 : 0);
    board_put(&on, other);
    board_put(&on, subject);
    return then_others(&on);
}

// The last label lies on the far corner of a place that the subject tried in vain.
json_t *labels_make_vacated(dice *dice) {
    board on = {.dice = dice, .side = SIDE};
    piece subject = put_blocked(&on, 1 + dice->index % NOWHERE);
    board_put(&on,
              (piece){subject.x + subject.width, subject.y + subject.height, 2, 1});
    return then_others(&on);
}

json_t *labels_make_same_town(dice *dice) {
    board on = {.dice = dice, .side = SIDE};
    board_scatter(&on, board_roll(&on, 2, 6), 6, 3);
    piece *twin = &on.pieces[1 + dice_below(dice, on.count - 1)];
    twin->x = on.pieces[0].x;
    twin->y = on.pieces[0].y;
    return board_labels(&on);
}

json_t *labels_make_degenerate(dice *dice) {
    board on = {.dice = dice, .side = 6};
    board_scatter(&on, board_roll(&on, 2, 8), 4, 4);
    board_flatten(&on);
    return board_labels(&on);
}

json_t *labels_make_random(dice *dice) {
    board on = {.dice = dice, .side = SIDE};
    board_scatter(&on, board_roll(&on, 2, 16), 9, 4);
    return board_labels(&on);
}

json_t *labels_make_extreme(dice *dice) {
    json_t *labels = json_array();
    for (int64_t left = dice_between(dice, 2, 10); left > 0; left--) {
        json_int_t x =
            left == 1 ? INT32_MAX - dice_between(dice, 0, 1) : roll_far(dice);
        json_int_t y = roll_far(dice);
        json_int_t width = dice_between(dice, 2, dice_flip(dice) ? 5 : INT32_MAX);
        json_int_t height = dice_between(dice, 1, dice_flip(dice) ? 5 : INT32_MAX);
        json_array_append_new(labels, json_pack("[IIII]", x, y, width, height));
    }
    dice_shuffle(dice, labels);
    return json_pack("{so}", "labels", labels);
}

// From a heap, which overflows the library's batches, to a map with room for most.
json_t *labels_make_crowd(dice *dice) {
    board on = {.dice = dice, .side = dice_between(dice, 12, 120)};
    board_scatter(&on, board_roll(&on, LABEL_CROWD_LEAST, 150), 12, 4);
    return board_labels(&on);
}
