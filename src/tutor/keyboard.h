// Single keys from a terminal, without Enter.
#ifndef TUTOR_KEYBOARD_H
#define TUTOR_KEYBOARD_H

#include <stdbool.h>

// False unless we are in a terminal's foreground. The terminal is put back at any
// ending.
bool keyboard_open(void);
// The key that was pressed within this time, or 0.
char keyboard_wait(int milliseconds);

#endif
