#include "adapters/adapter.h"

const adapter route_adapters[] = {{0}};
