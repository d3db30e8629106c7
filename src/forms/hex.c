#include "forms/form.h"

const form *const hex_forms[] = {NULL};
