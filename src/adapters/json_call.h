// adapters/call.h, with jansson.
#ifndef ADAPTERS_JSON_CALL_H
#define ADAPTERS_JSON_CALL_H

#include <jansson.h>

#include "src/adapters/call.h"

// Runs an adapter or a harness on an accepted question, and gives what it said, or
// {"error": cause}.
json_t *call_with_json(void (*answer)(asked question), const json_t *question);
// The bytes from here to the end of a block from ask_memory(), or SIZE_MAX if it is in
// none.
size_t call_memory_after(const void *address);

#endif
