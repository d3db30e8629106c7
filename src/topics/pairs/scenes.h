// Large, seeded sets of rectangles that each trouble some way of finding pairs. At any
// count, a rectangle touches a few others.
#ifndef TOPICS_PAIRS_SCENES_H
#define TOPICS_PAIRS_SCENES_H

#include <tiebreak/pairs.h>

typedef enum {
    SCENE_UNIFORM,
    SCENE_CLUSTERED,
    SCENE_WIDE,
    SCENE_TALL,
    SCENE_MIXED,
    SCENE_ROW,
    SCENE_COLUMN,
    SCENE_DIAGONAL,
    SCENE_COUNT,
} scene;

const char *scene_name(scene kind);
void scene_fill(scene kind, tb_rect *rects, size_t count);

#endif
