#include "adapters/adapter.h"

const adapter tile_adapters[] = {{0}};
