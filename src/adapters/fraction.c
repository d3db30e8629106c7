#include "adapters/adapter.h"

const adapter fraction_adapters[] = {{0}};
