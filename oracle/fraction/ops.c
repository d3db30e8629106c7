#include "oracle/op.h"

const op *const fraction_ops[] = {NULL};
