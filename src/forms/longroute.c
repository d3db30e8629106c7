#include "forms/form.h"

const form *const longroute_forms[] = {NULL};
