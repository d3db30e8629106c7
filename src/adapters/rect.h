#ifndef ADAPTERS_RECT_H
#define ADAPTERS_RECT_H

#include <tiebreak/rect.h>

#include "adapters/call.h"

tb_rect ask_rect(asked rect);
void say_rect(const char *name, tb_rect rect);
void say_contact(const char *name, tb_contact contact);

#endif
