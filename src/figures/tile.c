#include "figures/exhibit.h"

const exhibit tile_exhibits[] = {{0}};
