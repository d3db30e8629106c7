#include "figures/exhibit.h"

const exhibit segment_exhibits[] = {{0}};
