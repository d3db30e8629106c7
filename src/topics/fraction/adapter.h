#ifndef TOPICS_FRACTION_ADAPTER_H
#define TOPICS_FRACTION_ADAPTER_H

#include <tiebreak/fraction.h>

#include "src/adapters/call.h"

// A call that returns a fraction is right in any terms.
#define CANONICAL_tb_fraction(f) ((f).den ? tb_fraction_reduce(f) : (f))

// As typed: not reduced, and "-0" is a negative zero.
tb_fraction ask_fraction(asked fraction);
// As given, so that a fraction left unreduced shows.
void say_fraction(const char *name, tb_fraction value);

// For an exercise's own struct. Each part keeps its sign, and must fit int64_t.
void ask_ratio(asked fraction, int64_t *num, int64_t *den);
void say_ratio(const char *name, int64_t num, int64_t den);

#endif
