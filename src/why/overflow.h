// Whatever else is wrong, a line that overflows on one of the usual cases is wrong.
#ifndef WHY_OVERFLOW_H
#define WHY_OVERFLOW_H

#include "src/why/search.h"

// Such a line of the learner's, or 0.
int find_overflow(const inquiry *asked, const json_t *verdict);

#endif
