#include "forms/form.h"

const form *const fraction_forms[] = {NULL};
