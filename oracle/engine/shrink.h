#ifndef ORACLE_ENGINE_SHRINK_H
#define ORACLE_ENGINE_SHRINK_H

#include "oracle/engine/grade.h"

// The failure to show for a grading that failed. It is shrunk while it stays valid,
// within the limit, in its class and failing in the same way, and then asked once more
// with care.
failure shrink_to_show(const grading *grading, subject *subject);

#endif
