#include "figures/exhibit.h"

const exhibit route_exhibits[] = {{0}};
