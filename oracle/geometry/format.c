#include "oracle/geometry/format.h"

#include <stdio.h>
#include <string.h>

// Beside its sign, any int32_t is brief.
enum { BRIEF_WIDTH = 10, POINT_WIDTH = 44 };

phrase phrase_number(exact value) {
    phrase said;
    if (strlen(q_text(q_abs(value))) <= BRIEF_WIDTH)
        (void)snprintf(said.text, sizeof said.text, "%s", q_text(value));
    else
        (void)snprintf(said.text, sizeof said.text, "≈%.4g", q_to_double(value));
    return said;
}

phrase phrase_point(vector point) {
    phrase x = phrase_number(point.x);
    phrase y = phrase_number(point.y);
    phrase said;
    (void)snprintf(said.text, sizeof said.text, "(%.20s, %.20s)", x.text, y.text);
    return said;
}

void working_point(working *steps, const char *fields, const char *label,
                   vector point) {
    const char *x = q_text(point.x);
    const char *y = q_text(point.y);
    if (strlen(x) + strlen(y) <= POINT_WIDTH) {
        working_step(steps, fields, "%s = (%s, %s)", label, x, y);
        return;
    }
    working_step(steps, fields, "%s:", label);
    working_step(steps, fields, "  x = %s", x);
    working_step(steps, fields, "  y = %s", y);
}
