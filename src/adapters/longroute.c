#include "adapters/adapter.h"

const adapter longroute_adapters[] = {{0}};
