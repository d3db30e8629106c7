#ifndef ORACLE_TOPICS_HEX_FORM_H
#define ORACLE_TOPICS_HEX_FORM_H

#include "common/forms/form.h"

extern const form hex_sector_form, hex_cell_form, hex_map_form;
// "NE" to "NW", clockwise, and then NULL.
extern const char *const hex_side_words[];

#endif
