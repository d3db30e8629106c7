// Catches whatever goes wrong in a call, and reports it as protocol.h says.
#ifndef RUNNER_FAULT_H
#define RUNNER_FAULT_H

#include <stdbool.h>

typedef struct {
    void *frames[32];
    int count;
} trace;

void faults_catch(int replies, const void *in_library);
// Starts the clocks. With `traced`, a fault is reported with its callers.
void faults_begin_call(const void *in_unit, int milliseconds, bool traced);
void faults_end_call(void);

trace trace_here(void);
// `callers` may be NULL for the present ones.
_Noreturn void fault_report(const char *kind, const char *detail, const char *place,
                            const trace *callers);
// A sanitizer's function, or NULL in a runner without sanitizers.
void (*sanitizer_function(const char *name))(void);

#endif
