// Points and vectors of the plane, with exact coordinates that live in the pool.
#ifndef ORACLE_GEOMETRY_VECTOR_H
#define ORACLE_GEOMETRY_VECTOR_H

#include "oracle/core/exact.h"

typedef struct {
    exact x, y;
} vector;

// From [x,y]. A part that is not a number is NULL.
static inline vector v_read(const json_t *pair) {
    return (vector){q_item(pair, 0), q_item(pair, 1)};
}

static inline vector v_item(const json_t *list, size_t index) {
    return v_read(json_array_get(list, index));
}

static inline json_t *v_json(vector v) {
    json_t *pair = json_array();
    json_array_append_new(pair, q_json(v.x));
    json_array_append_new(pair, q_json(v.y));
    return pair;
}

static inline vector v_add(vector u, vector v) {
    return (vector){q_add(u.x, v.x), q_add(u.y, v.y)};
}

static inline vector v_sub(vector u, vector v) {
    return (vector){q_sub(u.x, v.x), q_sub(u.y, v.y)};
}

static inline vector v_scale(exact k, vector v) {
    return (vector){q_mul(k, v.x), q_mul(k, v.y)};
}

static inline exact v_dot(vector u, vector v) {
    return q_add(q_mul(u.x, v.x), q_mul(u.y, v.y));
}

static inline exact v_cross(vector u, vector v) {
    return q_sub(q_mul(u.x, v.y), q_mul(u.y, v.x));
}

static inline bool v_equal(vector u, vector v) {
    return q_equal(u.x, v.x) && q_equal(u.y, v.y);
}

#endif
