// Chapter 06's pictures and tables.
#ifndef TOPICS_PAIRS_EXHIBITS_H
#define TOPICS_PAIRS_EXHIBITS_H

#include <tiebreak/rect.h>

#include "src/figures/exhibit.h"

// The sweep that is worked by hand, in order of x1.
enum { SWEPT_COUNT = 6 };
extern const tb_rect pairs_swept[SWEPT_COUNT];

typedef void exhibit_maker(const char *argument, text *out);

exhibit_maker pairs_show_field, pairs_show_sweep, pairs_show_scenes, pairs_show_strips,
    pairs_show_roles, pairs_show_places;
exhibit_maker pairs_list_sweep, pairs_list_misses, pairs_list_growth, pairs_list_radix;

#endif
