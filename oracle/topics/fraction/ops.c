#include "oracle/topics/fraction/fraction.h"

const op *const fraction_ops[] = {&op_fraction_reduce,     &op_fraction_compare,
                                  &op_fraction_arithmetic, &op_fraction_double,
                                  &op_fraction_snap,       NULL};
