// Runs the compiler, unless the same inputs have already been compiled.
#ifndef TUTOR_COMPILE_H
#define TUTOR_COMPILE_H

#include <stdint.h>
#include <sys/types.h>

#include "common/strings.h"

typedef struct {
    char *output;
    uint64_t key;
    pid_t child; // 0 if the output was up to date
    int error;   // errno, if the compiler could not be started
} compilation;

// Starts `command -o output`. `key` is a hash of all the inputs but the command.
compilation compile_start(const strings *command, const char *output, uint64_t key);
// Waits for it. `complaints`, if not NULL, gets what the compiler said.
bool compile_finish(compilation *job, text *complaints);
// Whether `output` was last made by this command from these inputs.
bool compile_is_current(const strings *command, const char *output, uint64_t key);
// How many compilers to run at once.
size_t compile_width(void);

#endif
