// What the two installed programs share: subcommands, --help and --version.
#ifndef COMMON_COMMAND_H
#define COMMON_COMMAND_H

#include "common/memory.h"

typedef struct {
    const char *name; // NULL ends a table
    // Gets the arguments after the name, and gives the exit status.
    int (*run)(int count, char **arguments);
} command;

int command_main(const char *program, const char *help, const command *commands,
                 int argc, char **argv);
// Reports a wrong call and exits with status 2.
_Noreturn void wrong_call(const char *format, ...) PRINTF_LIKE(1, 2);
// For a command that takes only files: refuses options, and drops a leading "--".
void expect_files(int *count, char ***arguments);

#endif
