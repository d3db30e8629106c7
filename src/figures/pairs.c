#include "figures/exhibit.h"

const exhibit pairs_exhibits[] = {{0}};
