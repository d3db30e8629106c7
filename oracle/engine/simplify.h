// Ways to simplify a question that need only its form.
#ifndef ORACLE_ENGINE_SIMPLIFY_H
#define ORACLE_ENGINE_SIMPLIFY_H

#include "oracle/core/op.h"

// Moves come in groups, the boldest first. This appends the questions that one group
// leads to, valid or not, and returns false if there is no such group.
bool simplify_question(const op *op, const json_t *question, size_t group,
                       json_t *candidates);

#endif
