#include <math.h>

bool snap(double value, int32_t steps, int32_t *snapped) {
    double n = floor(value * steps + 0.5);
    bool fits = n >= INT32_MIN && n <= INT32_MAX;
    if (fits)
        *snapped = (int32_t)n;
    return fits;
}
