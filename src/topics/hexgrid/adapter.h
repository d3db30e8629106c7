#ifndef TOPICS_HEXGRID_ADAPTER_H
#define TOPICS_HEXGRID_ADAPTER_H

#include <tiebreak/hex_grid.h>

#include "src/adapters/call.h"

// A point as (x/den, z/den), with den > 0.
typedef struct {
    int64_t x, z, den;
} asked_place;

asked_place ask_place(asked question);
// The library's answer for the question's point.
tb_axial ask_located(asked question);
tb_axial ask_axial(asked cell);
void say_axial(const char *name, tb_axial cell);

#endif
