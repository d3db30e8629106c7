#ifndef ORACLE_ENGINE_SHRINK_H
#define ORACLE_ENGINE_SHRINK_H

#include "oracle/engine/grade.h"

// The failure to show for a grading that failed. It is shrunk while it stays valid,
// within the limit, in its class and failing in the same way, and then asked once more
// with care.
failure shrink_to_show(const grading *grading, subject *subject);
// What is shown must be real. This asks again, traced and in a fresh process, and takes
// that outcome if it fails too.
bool failure_confirm(const test_plan *plan, subject *subject, failure *shown);
// Whether `a` has fewer values than `b`, or numbers that are much smaller.
bool failure_clearly_simpler(const test_plan *plan, const failure *a, const failure *b);

#endif
