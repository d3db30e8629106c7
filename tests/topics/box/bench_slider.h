// A way to slide in a level, behind one C interface: ours, or a peer's.
#ifndef TESTS_TOPICS_BOX_BENCH_SLIDER_H
#define TESTS_TOPICS_BOX_BENCH_SLIDER_H

#include <stddef.h>
#include <tiebreak/rect.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const char *name; // NULL ends a table
    void *(*build)(const tb_rect *walls, size_t count);
    tb_point (*slide)(void *level, tb_rect box, tb_point move);
    void (*drop)(void *level);
} slider;

extern const slider peer_sliders[];

#ifdef __cplusplus
}
#endif

#endif
