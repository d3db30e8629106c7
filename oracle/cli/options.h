// Options of the form "--name value" or "--name=value".
#ifndef ORACLE_CLI_OPTIONS_H
#define ORACLE_CLI_OPTIONS_H

#include "oracle/engine/test_plan.h"

typedef struct {
    json_t *values; // by name; --class, --skip-class and --fields add up, with commas
    char **rest;    // what follows the options; it ends with NULL
} options;

// Any fault in these is a wrong call. `known` is a list with commas between.
options options_read(int count, char **arguments, const char *known);
// NULL if the option was not given.
const char *option_text(const options *given, const char *name);
uint64_t option_number(const options *given, const char *name, uint64_t least,
                       uint64_t most, uint64_t otherwise);
// Whether the option is `other`. If given, it must be that or `usual`.
bool option_is(const options *given, const char *name, const char *usual,
               const char *other);
// NULL if --op was not given.
const op *option_op(const options *given);
// An plan from --seed, --count, --limit, --class and --skip-class, not yet opened.
test_plan option_exam(const options *given, const op *op);

#endif
