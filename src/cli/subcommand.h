// A command of `tiebreak`. A topic adds NAME_subcommand with CLI_COMMANDS += NAME.
#ifndef CLI_SUBCOMMAND_H
#define CLI_SUBCOMMAND_H

#include "common/command.h"

typedef struct {
    command command;
    const char *arguments, *summary; // for --help
} subcommand;

#endif
