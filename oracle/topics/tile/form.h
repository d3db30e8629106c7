#ifndef ORACLE_TOPICS_TILE_FORM_H
#define ORACLE_TOPICS_TILE_FORM_H

#include "common/forms/form.h"

extern const form form_tile_locate;

#endif
