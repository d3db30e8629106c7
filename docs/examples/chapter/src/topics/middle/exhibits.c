#include "src/figures/exhibit.h"

const exhibit middle_exhibits[] = {{0}};
