#ifndef ORACLE_TOPICS_HEXGRID_FORM_H
#define ORACLE_TOPICS_HEXGRID_FORM_H

#include "common/forms/form.h"

extern const form hex_locate_form, hex_line_form;

#endif
