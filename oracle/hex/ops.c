#include "oracle/op.h"

const op *const hex_ops[] = {NULL};
