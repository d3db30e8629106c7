// A number as people type it: 3, 3.0, "3", 0.75, "6/-8", 1e3.
#ifndef COMMON_FORMS_NUMERAL_H
#define COMMON_FORMS_NUMERAL_H

#include <jansson.h>
#include <stdbool.h>

__extension__ typedef unsigned __int128 magnitude;

typedef struct {
    bool negative;
    magnitude size;
} numeral_part;

typedef struct {
    enum { NUMERAL_OK, NUMERAL_NOT_A_NUMBER, NUMERAL_TOO_LONG } status;
    numeral_part top, bottom; // a decimal comes in lowest terms; "n/d" as it is
} numeral;

numeral numeral_read(const json_t *value);
// "n" or "n/d".
json_t *numeral_json(numeral number);

#endif
