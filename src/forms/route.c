#include "forms/form.h"

const form *const route_forms[] = {NULL};
