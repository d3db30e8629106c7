#include "oracle/geometry/farey.h"

// Adding a multiple of one arrow to the other keeps their cross product. Small
// multiples keep the two about as long as each other, and x is always the larger part.
void farey_pair(rng *rng, int64_t reach, ivec pair[2]) {
    ivec shorter = {1, 1}, longer = {2, 1};
    while (shorter.x + longer.x <= reach) {
        int64_t most = (reach - shorter.x) / longer.x;
        int64_t times = rng_between(rng, 1, most < 3 ? most : 3);
        ivec next = ivec_add(shorter, ivec_scale(times, longer));
        shorter = longer;
        longer = next;
    }
    // So does taking one from the other, which makes the lengths more alike still.
    if (2 * shorter.x < longer.x && longer.y > shorter.y)
        shorter = ivec_add(longer, ivec_scale(-1, shorter));
    bool exchanged = rng_bool(rng);
    pair[exchanged] = shorter;
    pair[!exchanged] = longer;
}
