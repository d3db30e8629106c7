#include "oracle/topics/tile/tile.h"

// No other tile and offset have both properties, and checking them takes no division.
void tile_certify(const json_t *question, const json_t *answer) {
    exact size = q_field(question, "size"), offset = q_field(answer, "offset");
    exact first = q_mul(q_field(answer, "tile"), size);
    certify(q_equal(q_add(first, offset), q_field(question, "pixel")),
            "a tile and an offset lead back to their pixel");
    certify(q_sign(offset) >= 0 && q_less(offset, size),
            "a pixel lies inside its tile");
}
