#include "forms/form.h"

const form *const pairs_forms[] = {NULL};
