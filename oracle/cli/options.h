// Options of the form "--name value" or "--name=value".
#ifndef ORACLE_CLI_OPTIONS_H
#define ORACLE_CLI_OPTIONS_H

#include "oracle/float/dialect.h"

// The options that say how an engine has its questions.
#define DIALECT_OPTIONS "float,rects,edges,touching"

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
// Reads --float, --margin, --rects and --order, for dialect_op() to follow.
conventions option_conventions(const options *given);
// The fields that --edges or --touching adds to an op's questions, or NULL.
json_t *option_edges(const options *given, const op *op);
// Refuses a convention that was given and means nothing for this op.
void option_check_conventions(const options *given, const op *plain);
// A plan, not yet opened, for the op under the options' conventions.
test_plan option_plan(const options *given, const op *plain);

#endif
