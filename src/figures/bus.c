#include "figures/exhibit.h"

const exhibit bus_exhibits[] = {{0}};
