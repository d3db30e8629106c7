#include "oracle/op.h"

const op *const pairs_ops[] = {NULL};
