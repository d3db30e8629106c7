#include "common/forms/numeral.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/forms/form.h"
#include "common/number.h"

typedef struct {
    const char *at;
    bool bad, too_long;
} scanner;

static bool take(scanner *in, char letter) {
    bool found = tolower((unsigned char)*in->at) == letter;
    in->at += found;
    return found;
}

static void push_digit(scanner *in, magnitude *size, int digit) {
    if (*size > (~(magnitude)0 - (unsigned)digit) / 10)
        in->too_long = true;
    *size = *size * 10 + (unsigned)digit;
}

// Reads [sign]digits[.digits][e[sign]digits] as `part` times ten to the result. Zeros
// are held back in the exponent, so that "1.000…0" of any length fits.
static long scan_decimal(scanner *in, numeral_part *part) {
    in->at += strspn(in->at, " ");
    *part = (numeral_part){.negative = take(in, '-')};
    if (!part->negative)
        take(in, '+');
    long zeros = 0, places = 0, digits = 0;
    for (bool point = false;; in->at++, digits++, places += point) {
        point = point || take(in, '.');
        if (!isdigit((unsigned char)*in->at))
            break;
        for (; *in->at != '0' && zeros > 0; zeros--)
            push_digit(in, &part->size, 0);
        if (*in->at == '0')
            zeros++;
        else
            push_digit(in, &part->size, *in->at - '0');
    }
    long exponent = 0;
    if (take(in, 'e')) {
        char *end = NULL;
        exponent = strtol(in->at, &end, 10);
        in->bad |= end == in->at;
        in->at = end;
        exponent = exponent > 1000000000 ? 1000000000 : exponent;
        exponent = exponent < -1000000000 ? -1000000000 : exponent;
    }
    in->at += strspn(in->at, " ");
    in->bad |= digits == 0;
    part->negative &= part->size != 0;
    return part->size ? exponent + zeros - places : 0;
}

static void scale_up(scanner *in, magnitude *size, long exponent) {
    for (; exponent > 0 && !in->too_long; exponent--)
        push_digit(in, size, 0);
}

static void divide_by(scanner *in, numeral *number, unsigned prime, long times) {
    for (; times > 0 && !in->too_long; times--) {
        if (number->top.size % prime == 0)
            number->top.size /= prime;
        else if (number->bottom.size > ~(magnitude)0 / prime)
            in->too_long = true;
        else
            number->bottom.size *= prime;
    }
}

static numeral read_text(const char *typed) {
    scanner in = {.at = typed};
    numeral number = {.bottom.size = 1};
    long exponent = scan_decimal(&in, &number.top);
    scale_up(&in, &number.top.size, exponent);
    if (take(&in, '/')) {
        long below = scan_decimal(&in, &number.bottom);
        scale_up(&in, &number.bottom.size, below);
        in.bad |= exponent < 0 || below < 0;
    } else {
        divide_by(&in, &number, 2, -exponent);
        divide_by(&in, &number, 5, -exponent);
    }
    if (in.bad || *in.at)
        number.status = NUMERAL_NOT_A_NUMBER;
    else if (in.too_long)
        number.status = NUMERAL_TOO_LONG;
    return number;
}

numeral numeral_read(const json_t *value) {
    if (json_is_string(value))
        return read_text(json_string_value(value));
    if (json_is_real(value)) {
        decimal shortest = number_shortest(json_real_value(value));
        return read_text(shortest.digits);
    }
    if (!json_is_integer(value))
        return (numeral){.status = NUMERAL_NOT_A_NUMBER};
    json_int_t whole = json_integer_value(value);
    magnitude size = whole < 0 ? 0 - (magnitude)whole : (magnitude)whole;
    return (numeral){NUMERAL_OK, {whole < 0, size}, {false, 1}};
}

static char *write_backwards(char *at, numeral_part part) {
    do
        *--at = (char)('0' + (int)(part.size % 10));
    while (part.size /= 10);
    if (part.negative)
        *--at = '-';
    return at;
}

json_t *numeral_json(numeral number) {
    char digits[96] = {0}, *at = digits + sizeof digits - 1;
    if (number.bottom.negative || number.bottom.size != 1) {
        at = write_backwards(at, number.bottom);
        *--at = '/';
    }
    return json_string(write_backwards(at, number.top));
}

fraction_parts form_fraction_parts(const json_t *fraction) {
    numeral number = numeral_read(fraction);
    bool negative = number.top.size && number.top.negative != number.bottom.negative;
    return (fraction_parts){negative, number.top.size, number.bottom.size};
}
