// Running other programs, never through a shell.
#ifndef COMMON_PROCESS_H
#define COMMON_PROCESS_H

#include <sys/types.h>

#include "common/strings.h"

typedef struct {
    // Descriptors for the child's 0, 1 and 2; -1 gives it /dev/null.
    int input, output, errors;
    bool own_group; // so that it can be killed with all that it started
} process_setup;

// The child's id, or -1 with the cause in errno.
pid_t process_start(char *const *arguments, process_setup setup);
// The exit status, or minus the signal that ended it.
int process_wait(pid_t child);
// Runs a command to its end and gives its status, 127 if it cannot start. Its output
// and errors are appended to `output`, or go to ours if that is NULL.
int process_run(char *const *arguments, text *output);

// Kills a child that has its own group, and the rest of that group.
void process_kill_group(pid_t child);

// A pipe whose ends other children do not inherit.
void process_pipe(int ends[2]);
// Seconds on a clock that only goes forward.
double process_clock(void);

#endif
