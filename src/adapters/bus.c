#include "adapters/adapter.h"

const adapter bus_adapters[] = {{0}};
