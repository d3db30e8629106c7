#ifndef ORACLE_TOPICS_TILE_TILE_H
#define ORACLE_TOPICS_TILE_TILE_H

#include "oracle/core/op.h"

extern const case_class tile_classes[];

void tile_certify(const json_t *question, const json_t *answer);
void tile_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out);
void tile_draw(const json_t *question, const json_t *expected, const json_t *actual,
               text *out);

static inline int64_t tile_field(const json_t *object, const char *name) {
    return json_integer_value(json_object_get(object, name));
}

#endif
