#include "forms/form.h"

const form *const bus_forms[] = {NULL};
