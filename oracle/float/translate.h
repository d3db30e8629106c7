// From a dialect's question to the plain op's, and from its answer back.
#ifndef ORACLE_FLOAT_TRANSLATE_H
#define ORACLE_FLOAT_TRANSLATE_H

#include "oracle/float/dialect.h"

// With corners, and each float as the fraction that it is.
json_t *translate_question(const dialect *dialect, const json_t *question);
// The same picture, enlarged by 2^scale until every coordinate is whole. The oracle is
// several times quicker on whole numbers.
json_t *translate_enlarged(const dialect *dialect, const json_t *question, int *scale);
// The exact answer to a dialect's question.
json_t *translate_solve(const dialect *dialect, const json_t *question);

#endif
