#include "figures/exhibit.h"

const exhibit fraction_exhibits[] = {{0}};
