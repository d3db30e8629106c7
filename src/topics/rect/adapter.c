#include "src/topics/rect/adapter.h"

#include <string.h>

#include "src/adapters/adapter.h"
#include "src/adapters/point.h"

tb_rect ask_rect(asked rect) {
    return (tb_rect){ask_int32_item(rect, 0), ask_int32_item(rect, 1),
                     ask_int32_item(rect, 2), ask_int32_item(rect, 3)};
}

void say_rect(const char *name, tb_rect rect) {
    say_list(name);
    say_integer(NULL, rect.x1);
    say_integer(NULL, rect.y1);
    say_integer(NULL, rect.x2);
    say_integer(NULL, rect.y2);
    say_end();
}

void say_contact(const char *name, tb_contact contact) {
    static const char *const words[] = {"none", "point", "segment", "area"};
    say_text(name, (unsigned)contact <= TB_CONTACT_AREA ? words[contact]
                                                        : "not a tb_contact");
}

static bool touching_counts(asked question) {
    return !ask(question, "touching") || ask_flag(ask(question, "touching"));
}

static void answer_overlap(asked question) {
    tb_overlap overlap =
        tb_rect_overlap(ask_rect(ask(question, "a")), ask_rect(ask(question, "b")));
    if (!touching_counts(question) && overlap.contact != TB_CONTACT_AREA)
        overlap.contact = TB_CONTACT_NONE;
    say_contact("contact", overlap.contact);
    if (overlap.contact == TB_CONTACT_NONE)
        say_null("rect");
    else
        say_rect("rect", overlap.shared);
}

static bool uses(asked question, const char *method) {
    asked chosen = ask(question, "method");
    return chosen && strcmp(ask_text(chosen), method) == 0;
}

static void answer_meets(asked question) {
    tb_rect a = ask_rect(ask(question, "a")), b = ask_rect(ask(question, "b"));
    bool by_intervals = tb_rect_meets(a, b),
         by_centres = tb_rect_meets_by_centres(a, b);
    if (!touching_counts(question))
        say_flag("meets", tb_rect_overlap(a, b).contact == TB_CONTACT_AREA);
    else if (uses(question, "centres"))
        say_flag("meets", by_centres);
    else if (uses(question, "intervals") || by_intervals == by_centres)
        say_flag("meets", by_intervals);
    else
        say_text("meets", by_intervals ? "true by intervals but false by centres"
                                       : "true by centres but false by intervals");
}

// The library's rectangles are closed, so the other rules take edges away from one.
static void answer_contains(asked question) {
    tb_rect rect = ask_rect(ask(question, "rect"));
    tb_point point = ask_point(ask(question, "point"));
    bool half_open = ask(question, "half_open") && ask_flag(ask(question, "half_open"));
    bool on_low = point.x == rect.x1 || point.y == rect.y1;
    bool on_high = point.x == rect.x2 || point.y == rect.y2;
    bool left_out =
        touching_counts(question) ? half_open && on_high : on_low || on_high;
    say_flag("contains", tb_rect_contains(rect, point) && !left_out);
}

const adapter rect_adapters[] = {{"rect.overlap", answer_overlap},
                                 {"rect.meets", answer_meets},
                                 {"rect.contains", answer_contains},
                                 {0}};
