#include "common/number.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool number_read(const char *digits, uint64_t least, uint64_t most, uint64_t *number) {
    if (!*digits || digits[strspn(digits, "0123456789")])
        return false;
    errno = 0;
    *number = strtoull(digits, NULL, 10);
    return errno == 0 && *number >= least && *number <= most;
}

decimal number_shortest(double real) {
    decimal shortest;
    for (int places = 0; places <= 16; places++) {
        snprintf(shortest.digits, sizeof shortest.digits, "%.*e", places, real);
        if (strtod(shortest.digits, NULL) == real)
            break;
    }
    return shortest;
}
