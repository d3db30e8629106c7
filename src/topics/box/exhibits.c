// The oracle's own pictures are all that chapter 11 needs.
#include "src/figures/exhibit.h"

const exhibit box_exhibits[] = {{0}};
