#include "oracle/op.h"

const op *const tile_ops[] = {NULL};
