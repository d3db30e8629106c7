#ifndef FORMS_TILE_H
#define FORMS_TILE_H

#include "forms/form.h"

extern const form form_tile_locate;

#endif
