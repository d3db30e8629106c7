#include "figures/exhibit.h"

const exhibit longroute_exhibits[] = {{0}};
