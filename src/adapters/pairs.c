#include "adapters/adapter.h"

const adapter pairs_adapters[] = {{0}};
