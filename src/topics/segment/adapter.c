#include "src/topics/segment/adapter.h"

#include "src/adapters/adapter.h"
#include "src/topics/rect/adapter.h"
#include "src/topics/route/adapter.h"

tb_segment ask_segment(asked segment) {
    return (tb_segment){ask_point(ask_item(segment, 0)),
                        ask_point(ask_item(segment, 1))};
}

void say_segment(const char *name, tb_segment segment) {
    say_list(name);
    say_point(NULL, segment.from);
    say_point(NULL, segment.to);
    say_end();
}

static void say_meeting(tb_meeting meeting) {
    say_contact("contact", meeting.contact);
    say_list("points");
    if (meeting.contact != TB_CONTACT_NONE)
        say_spot(NULL, meeting.first.x, meeting.first.y);
    if (meeting.contact == TB_CONTACT_SEGMENT)
        say_spot(NULL, meeting.last.x, meeting.last.y);
    say_end();
}

static int spot_order(tb_spot a, tb_spot b) {
    int by_x = tb_fraction_compare(a.x, b.x);
    return by_x != 0 ? by_x : tb_fraction_compare(a.y, b.y);
}

void say_shared_spots(const tb_spot *spots, size_t count) {
    tb_meeting meeting = {.contact = TB_CONTACT_NONE};
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || spot_order(spots[i], meeting.first) < 0)
            meeting.first = spots[i];
        if (i == 0 || spot_order(spots[i], meeting.last) > 0)
            meeting.last = spots[i];
        meeting.contact = spot_order(meeting.first, meeting.last) == 0
                              ? TB_CONTACT_POINT
                              : TB_CONTACT_SEGMENT;
    }
    say_meeting(meeting);
}

static void answer_intersect(asked question) {
    say_meeting(tb_segment_intersect(ask_segment(ask(question, "a")),
                                     ask_segment(ask(question, "b"))));
}

const adapter segment_adapters[] = {{"segment.intersect", answer_intersect}, {0}};
