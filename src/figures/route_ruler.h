#ifndef FIGURES_ROUTE_RULER_H
#define FIGURES_ROUTE_RULER_H

#include "base/text.h"

// Chapter 3's one segment, marked up to show "project", "clamp", "area" or "lean".
void route_make_ruler(const char *argument, text *out);

#endif
