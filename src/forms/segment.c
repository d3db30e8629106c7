#include "forms/form.h"

const form *const segment_forms[] = {NULL};
