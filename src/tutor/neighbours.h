// Cases beside a given one. They reach the ties, the small dense corners and the limits
// that a class's generator may pass by.
#ifndef TUTOR_NEIGHBOURS_H
#define TUTOR_NEIGHBOURS_H

#include "oracle/engine/test_plan.h"

// The same for the same arguments. It is empty if the draw is not a question of the
// same class that the plan could ask. With `extreme`, numbers may go to their limits.
test_case neighbour_of(const test_plan *plan, const test_case *from, size_t draw,
                       bool extreme);

#endif
