// Ways to turn the coordinates of a case in integers into floats.
#ifndef ORACLE_FLOAT_EMBED_H
#define ORACLE_FLOAT_EMBED_H

#include "oracle/float/coordinates.h"

typedef enum {
    ONE_ULP,
    JITTER,
    NEAR_MISS,
    ROUNDED,
    DECIMAL,
    FLOAT_CLASSES
} float_class;

// These keep within the stream's limit, but for a rare case that must be drawn again.
void embed_exactly(coordinates *all, rng *rng, int bits, bool far);
void embed_rounded(coordinates *all, rng *rng, int bits);
void embed_as_decimals(coordinates *all, rng *rng);
// For floats that embed_exactly() has made.
void embed_nudge(coordinates *all, rng *rng, int bits, float_class kind);

#endif
