#ifndef ADAPTERS_FRACTION_H
#define ADAPTERS_FRACTION_H

#include <tiebreak/fraction.h>

#include "adapters/call.h"

// As typed: not reduced, and "-0" is a negative zero.
tb_fraction ask_fraction(asked fraction);
// As given, so that a fraction left unreduced shows.
void say_fraction(const char *name, tb_fraction value);

#endif
