#ifndef TOPICS_RECT_ADAPTER_H
#define TOPICS_RECT_ADAPTER_H

#include <tiebreak/rect.h>

#include "src/adapters/call.h"

tb_rect ask_rect(asked rect);
void say_rect(const char *name, tb_rect rect);
void say_contact(const char *name, tb_contact contact);

#endif
