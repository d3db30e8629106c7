// make's variables. They are read once, when a program starts, and passed down.
#ifndef TUTOR_SETTINGS_H
#define TUTOR_SETTINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "common/memory.h"

// A string is NULL if its variable is unset or empty.
typedef struct {
    const char *root, *work; // let tests work on a copy of the book
    const char *exercise, *chapter;
    const char *question;          // CASE
    const char *cases, *from, *to; // paths
    const char *remove;
    bool json; // FORMAT=json
    bool has_seed;
    uint64_t seed, count; // a count of 0 is none
} tutor_settings;

// A bad value ends the program.
tutor_settings settings_read(void);

// For a program's main(), to read variables of its own.
const char *setting(const char *name);
// Leaves `number` alone if the variable is unset.
void setting_number(const char *name, uint64_t least, uint64_t most, uint64_t *number);

// Reports a wrong use of a make target, and exits with status 2.
#define refuse_call(...) die_with(2, __VA_ARGS__)

#endif
