#include "oracle/op.h"

const op *const longroute_ops[] = {NULL};
