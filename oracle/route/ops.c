#include "oracle/op.h"

const op *const route_ops[] = {NULL};
