#include "oracle/op.h"

const op *const segment_ops[] = {NULL};
