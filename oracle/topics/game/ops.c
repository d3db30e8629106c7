#include "oracle/core/op.h"

const op *const game_ops[] = {NULL};
