#ifndef TOPICS_ROUTE_EXHIBITS_RULER_H
#define TOPICS_ROUTE_EXHIBITS_RULER_H

#include "common/text.h"

// Chapter 3's one segment, marked up to show "project", "clamp", "area" or "lean".
void route_make_ruler(const char *argument, text *out);

#endif
