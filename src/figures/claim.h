#ifndef FIGURES_CLAIM_H
#define FIGURES_CLAIM_H

#include "src/book/document.h"

// Checks a `claim` comment against the oracle and against the paragraph above it.
void claim_check(const document *chapter, int number, const char *argument,
                 text *errors);

#endif
