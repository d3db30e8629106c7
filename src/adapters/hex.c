#include "adapters/adapter.h"

const adapter hex_adapters[] = {{0}};
