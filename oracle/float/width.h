// Floats of 32 or 64 bits. Either is held in a double, which is exact for both.
#ifndef ORACLE_FLOAT_WIDTH_H
#define ORACLE_FLOAT_WIDTH_H

#include "common/text.h"
#include "oracle/core/exact.h"

// The bits of the mantissa: 24 or 53.
int float_precision(int bits);
double float_round(int bits, double value);
// The float that is so many places up or down, stopping at the largest.
double float_step(int bits, double value, int64_t steps);
// How many binary places it has after the point; negative for a multiple of 2.
int float_places(double value);
// Exactly value · 2^scale.
exact float_exact(double value, int scale);
// The nearest float, a tie going to the even one.
double float_nearest(int bits, exact value);
// The fewest significant digits that read back as this float.
int float_digits(int bits, double value);
// How hard it is to read, on the scale of an integer's size.
double float_length(int bits, double value);
// Appends a line of prose, with each long fraction in it as a decimal of this width.
void text_add_as_decimals(text *out, const char *line, int bits);

#endif
