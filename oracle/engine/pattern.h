// Something that all of a subject's failures have in common.
#ifndef ORACLE_ENGINE_PATTERN_H
#define ORACLE_ENGINE_PATTERN_H

#include "oracle/engine/grade.h"

// Appends a sentence or two that hold on every case of the first batch that was asked,
// and on the one that is shown; or nothing. It may ask the subject two more questions.
void pattern_find(const grading *grading, const failure *shown, subject *subject,
                  text *out);

#endif
