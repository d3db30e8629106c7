#include "oracle/op.h"

const op *const bus_ops[] = {NULL};
