// text_add_json(). jansson gives every real one number of digits, which either hides
// the difference between two of them or turns 0.1 into 0.10000000000000001.
#include <float.h>
#include <inttypes.h>
#include <math.h>

#include "common/number.h"
#include "common/questions/parse.h"

static int add_dumped(const char *bytes, size_t length, void *out) {
    text_add_part(out, bytes, length);
    return 0;
}

__extension__ typedef unsigned __int128 wide;

// Printing would be a third of a judge's time on floats, so the usual sizes are done in
// integers: add places until the decimal is nearer to this double than to the next.
static bool add_usual_real(text *out, double real) {
    if (fabs(real) < 1e-4 || fabs(real) >= 1e15)
        return false;
    int exponent = 0, places = 0;
    double fraction = frexp(fabs(real), &exponent);
    wide scaled = (uint64_t)ldexp(fraction, DBL_MANT_DIG), power = 1, digits = 0;
    int shift = DBL_MANT_DIG - exponent;
    for (;; places++, scaled *= 10, power *= 10) {
        digits = (scaled + ((wide)1 << (shift - 1))) >> shift;
        wide near = digits << shift,
             miss = near > scaled ? near - scaled : scaled - near;
        if (miss * (fraction == 0.5 ? 4 : 2) < power) // doubles are denser below 2ⁿ
            break;
    }
    text_printf(out, "%s%" PRIu64 ".%0*" PRIu64, real < 0 ? "-" : "",
                (uint64_t)(digits / power), places, (uint64_t)(digits % power));
    return true;
}

static void add_real(text *out, double real) {
    if (add_usual_real(out, real))
        return;
    if (real == 0)
        text_add(out, signbit(real) ? "-0.0" : "0.0");
    else
        text_add(out, number_shortest(real).digits);
}

static void add_object(text *out, const json_t *object) {
    const char *name = NULL, *separator = "";
    json_t *value = NULL;
    text_add(out, "{");
    json_object_foreach((json_t *)object, name, value) {
        json_t *key = json_string_nocheck(name);
        text_add(out, separator);
        text_add_json(out, key);
        text_add(out, ":");
        text_add_json(out, value);
        json_decref(key);
        separator = ",";
    }
    text_add(out, "}");
}

static void add_array(text *out, const json_t *array) {
    text_add(out, "[");
    for (size_t i = 0; i < json_array_size(array); i++) {
        text_add(out, i ? "," : "");
        text_add_json(out, json_array_get(array, i));
    }
    text_add(out, "]");
}

void text_add_json(text *out, const json_t *value) {
    if (json_is_object(value))
        add_object(out, value);
    else if (json_is_array(value))
        add_array(out, value);
    else if (json_is_integer(value))
        text_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value))
        add_real(out, json_real_value(value));
    else
        json_dump_callback(value, add_dumped, out, JSON_ENCODE_ANY);
}
