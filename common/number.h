#ifndef COMMON_NUMBER_H
#define COMMON_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

// Reads decimal digits and nothing else, as a number from `least` to `most`.
bool number_read(const char *digits, uint64_t least, uint64_t most, uint64_t *number);

// The shortest decimal that reads back as `real`, in the form "-1.25e+03".
typedef struct {
    char digits[32];
} decimal;

decimal number_shortest(double real);

#endif
