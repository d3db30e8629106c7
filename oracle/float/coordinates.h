// The coordinates of a question, found by its form, to be read and replaced.
#ifndef ORACLE_FLOAT_COORDINATES_H
#define ORACLE_FLOAT_COORDINATES_H

#include "oracle/float/dialect.h"

typedef enum {
    ROLE_POSITION,
    ROLE_FAR_EDGE,  // a position that may not be below the one two places before it
    ROLE_SIZE,      // measured from that one
    ROLE_DIRECTION, // stays as it is when the picture is moved
} coordinate_role;

typedef struct {
    double value; // exact for an int32_t too
    axis axis;
    coordinate_role role;
    json_t *list; // where it stands in `question`
    size_t index;
} coordinate;

typedef struct {
    json_t *question; // a copy
    coordinate *items;
    size_t count;
} coordinates;

// `sized` says how this question has its rectangles.
coordinates coordinates_of(const op *plain, const json_t *question, bool sized);
// Each frees the coordinates, and gives their question. The first writes their values
// into it: as the nearest floats of this width, or as integers if it is 0.
json_t *coordinates_write(coordinates *all, int bits);
json_t *coordinates_take(coordinates *all);
void coordinates_free(coordinates *all);

static inline bool is_position(coordinate one) {
    return one.role == ROLE_POSITION || one.role == ROLE_FAR_EDGE;
}

// Changes a plain question in integers between far edges and sizes.
void coordinates_set_sized(coordinates *all, bool sized);
// Mends rectangles that a small move has turned inside out.
void coordinates_mend(coordinates *all);

#endif
