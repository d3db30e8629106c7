#include "oracle/route/lattice.h"

#include <stdlib.h>

peg peg_read(const json_t *pair) {
    return (peg){json_integer_value(json_array_get(pair, 0)),
                 json_integer_value(json_array_get(pair, 1))};
}

json_t *peg_json(peg a) {
    return json_pack("[II]", (json_int_t)a.x, (json_int_t)a.y);
}

json_t *pegs_json(const peg *pegs, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, peg_json(pegs[i]));
    return list;
}

peg peg_roll(dice *dice, int64_t reach) {
    int64_t x = dice_between(dice, -reach, reach);
    int64_t y = dice_between(dice, -reach, reach);
    return (peg){x, y};
}

peg peg_roll_nonzero(dice *dice, int64_t reach) {
    peg rolled = peg_roll(dice, reach);
    if (rolled.x == 0 && rolled.y == 0)
        rolled.x = 1;
    return rolled;
}

static int64_t roll_near_an_end(dice *dice) {
    int64_t inset = dice_flip(dice) ? dice_between(dice, 0, 3)
                                    : dice_between(dice, 0, INT32_MAX / 16);
    return dice_flip(dice) ? INT32_MIN + inset : INT32_MAX - inset;
}

peg peg_roll_extreme(dice *dice) {
    int64_t end = roll_near_an_end(dice);
    int64_t other = dice_below(dice, 4) == 0 ? dice_between(dice, INT32_MIN, INT32_MAX)
                                             : roll_near_an_end(dice);
    return dice_flip(dice) ? (peg){end, other} : (peg){other, end};
}

bool pegs_are_extreme(const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        peg at = peg_read(json_array_get(list, i));
        if (llabs(at.x) > 1 << 30 || llabs(at.y) > 1 << 30)
            return true;
    }
    return false;
}

frame frame_roll(dice *dice, int64_t reach) {
    int64_t widest = dice_below(dice, 3) == 0 ? reach / 2 : LEAST_LIMIT / 2;
    int64_t span = dice_between(dice, 2, widest);
    return (frame){peg_roll_nonzero(dice, reach / (2 * span)), span};
}

peg frame_at(frame grid, int64_t along, int64_t across) {
    return peg_add(peg_times(along, grid.unit), peg_times(across, peg_turn(grid.unit)));
}

static void scatter_x(dice *dice, peg *pegs, size_t count, int64_t reach) {
    int64_t sign = dice_flip(dice) ? 1 : -1;
    int64_t least = reach;
    int64_t most = -reach;
    for (size_t i = 0; i < count; i++) {
        pegs[i].x *= sign;
        least = pegs[i].x < least ? pegs[i].x : least;
        most = pegs[i].x > most ? pegs[i].x : most;
    }
    int64_t shift = dice_between(dice, -reach - least, reach - most);
    for (size_t i = 0; i < count; i++)
        pegs[i].x += shift;
}

static void swap_axes(peg *pegs, size_t count) {
    for (size_t i = 0; i < count; i++)
        pegs[i] = (peg){pegs[i].y, pegs[i].x};
}

void pegs_scatter(dice *dice, peg *pegs, size_t count, int64_t reach) {
    scatter_x(dice, pegs, count, reach);
    swap_axes(pegs, count);
    scatter_x(dice, pegs, count, reach);
    if (dice_flip(dice))
        swap_axes(pegs, count);
}
