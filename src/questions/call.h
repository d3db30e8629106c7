// adapters/call.h, with jansson.
#ifndef QUESTIONS_CALL_H
#define QUESTIONS_CALL_H

#include <jansson.h>

#include "adapters/call.h"

// Runs an adapter or a harness on an accepted question, and gives what it said, or
// {"error": cause}.
json_t *call_with_json(void (*answer)(asked question), const json_t *question);

#endif
