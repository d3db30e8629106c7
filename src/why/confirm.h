// Tries edited code in a build of its own, and on a fresh seed. A schema only comes
// close to that code, and a search can fit itself to the usual cases.
#ifndef WHY_CONFIRM_H
#define WHY_CONFIRM_H

#include "src/why/search.h"

typedef struct {
    const inquiry *asked;
    batch fresh, small; // made when first needed; for batch_free()
    int builds;
} confirmer;

// Whether the code passes the first `most` of the cases, and a fresh seed's. A fresh
// case that it fails joins the others.
bool confirm(confirmer *self, const repair *candidate, trial_cases *cases, size_t most);

#endif
