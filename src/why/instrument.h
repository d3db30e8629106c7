// Rewrites code so that it reports what it does, with trace_runtime.h.
#ifndef WHY_INSTRUMENT_H
#define WHY_INSTRUMENT_H

#include "src/why/types.h"

// Appends the code. It computes just what it did before.
void instrument(const syntax *tree, text *out);

#endif
