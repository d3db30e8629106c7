// Code may have a slip as well as a wrong idea. No small edit mends it, but one makes
// it behave just like a known mistake.
#ifndef WHY_KNOWN_H
#define WHY_KNOWN_H

#include "src/why/search.h"

// Gives that edit and the mistake's title, or NULL. `trial` is of the code as it
// stands.
const char *find_slip_beside_mistake(const inquiry *asked, trial *trial,
                                     const trial_cases *cases, mutant *slip);

#endif
