#include "figures/exhibit.h"

const exhibit hex_exhibits[] = {{0}};
