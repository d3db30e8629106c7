#include "forms/form.h"

const form *const tile_forms[] = {NULL};
