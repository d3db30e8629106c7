// Two slips that the sanitizers miss, and with which code often works by luck: a
// function that ends without a return, and a bool that is read before it is set.
#ifndef BOOK_TRAPS_H
#define BOOK_TRAPS_H

#include "common/text.h"

// Appends `code` with a few words added, so that either slip is a fault. Every line
// keeps its number. The functions in `starter` are taken to have their results used.
void add_with_traps(const char *code, const char *starter, text *out);

#endif
