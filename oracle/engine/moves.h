// Ways to simplify a question that need only its form.
#ifndef ORACLE_ENGINE_MOVES_H
#define ORACLE_ENGINE_MOVES_H

#include "oracle/op.h"

// Moves come in groups, the boldest first. This appends the questions that one group
// leads to, valid or not, and returns false if there is no such group.
bool moves_add(const op *op, const json_t *question, size_t group, json_t *candidates);

#endif
