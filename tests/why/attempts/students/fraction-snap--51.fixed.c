#include <math.h>

bool snap(double value, int32_t steps, int32_t *snapped) {
    double x = value * steps;
    double nearest;
    if (x >= 0)
        nearest = floor(x + 0.5);
    else
        nearest = floor(x + 0.5);
    if (nearest < INT32_MIN || nearest > INT32_MAX)
        return false;
    *snapped = (int32_t)nearest;
    return true;
}
