#ifndef TOPICS_FRACTION_ADAPTER_H
#define TOPICS_FRACTION_ADAPTER_H

#include <tiebreak/fraction.h>

#include "src/adapters/call.h"

// As typed: not reduced, and "-0" is a negative zero.
tb_fraction ask_fraction(asked fraction);
// As given, so that a fraction left unreduced shows.
void say_fraction(const char *name, tb_fraction value);

#endif
