#include "adapters/adapter.h"

const adapter segment_adapters[] = {{0}};
