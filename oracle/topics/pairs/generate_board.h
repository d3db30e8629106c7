// Cases are laid out on a small board of whole numbers, where ties are common, and are
// then magnified and moved, which keeps every contact and every gap.
#ifndef ORACLE_TOPICS_PAIRS_GENERATE_BOARD_H
#define ORACLE_TOPICS_PAIRS_GENERATE_BOARD_H

#include "oracle/core/rng.h"

enum { BOARD_MOST = 400 };

// A rectangle, or a label with its town at (x, y).
typedef struct {
    int64_t x, y, width, height;
} piece;

typedef struct {
    rng *rng;
    int64_t side; // x and y run from 0 to this
    piece pieces[BOARD_MOST];
    size_t count;
} board;

int64_t board_random(board *on, int64_t least, int64_t most);
void board_put(board *on, piece added);
// Sides from 1 to the given ones, wholly on the board.
piece board_any(board *on, int64_t widest, int64_t highest);
void board_scatter(board *on, int64_t count, int64_t widest, int64_t highest);
void board_transpose(board *on);
// Takes away the width, the height or both from the first piece and from most others.
void board_flatten(board *on);

// The pieces shuffled, and mirrored on some cases.
json_t *board_rects(board *on);
// The pieces in their order.
json_t *board_labels(board *on);

// A coordinate at or near an end of int32_t, or near 0.
int64_t random_far(rng *rng);

#endif
