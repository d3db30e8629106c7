// Follows what a call allocates, through the sanitizers' hooks.
#ifndef RUNNER_HEAP_H
#define RUNNER_HEAP_H

#include "src/runner/fault.h"

// Also gives jansson memory of its own, which is quicker and keeps it out of the count.
void heap_watch(void);
// Frees all of jansson's values at once.
void heap_drop_json(void);

void heap_begin_call(bool traced);
// How many more blocks are live than when the call began.
long heap_end_call(void);
bool heap_is_running_away(void);
// Where a block that a traced call left behind was allocated.
const trace *heap_leak_trace(void);
// Stops or starts counting within a call, and gives whether it was counting.
bool heap_count(bool counting);

#endif
