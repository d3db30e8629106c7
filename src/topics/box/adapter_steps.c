// The chapter's private functions, called a step at a time.
#include "slide.h"
#include "src/topics/box/adapter.h"
#include "src/topics/fraction/adapter.h"

static void say_time(const char *name, tb_time t) {
    say_fraction(name, tb_fraction_of(t.num, t.den));
}

static void say_interval(sweep_interval interval) {
    say_list(NULL);
    say_time(NULL, interval.entry);
    say_time(NULL, interval.exit);
    say_end();
}

void box_sweep_steps(asked question) {
    tb_rect box = ask_rect(ask(question, "box")),
            wall = ask_rect(ask(question, "wall"));
    tb_point move = ask_point(ask(question, "move"));
    say_list("intervals");
    say_interval(sweep_axis(box.x1, box.x2, move.x, wall.x1, wall.x2));
    say_interval(sweep_axis(box.y1, box.y2, move.y, wall.y1, wall.y2));
    say_end();
}

static void say_leg(const slide_leg *leg) {
    say_rect("box", leg->box);
    say_point("move", leg->move);
    say_time("from", leg->from);
    say_time("until", leg->until);
}

static void say_offer(slide_leg *leg, tb_rect wall, size_t index) {
    tb_sweep sweep = tb_box_sweep(leg->box, leg->move, wall);
    tb_time earliest = leg->until;
    slide_offer(leg, wall, index);
    say_object(NULL);
    say_integer("wall", (int64_t)index);
    say_sweep(sweep);
    say_text("fate", time_before(sweep.t, leg->from)  ? "past"
                     : time_before(sweep.t, earliest) ? "earliest"
                     : time_before(earliest, sweep.t) ? "later"
                                                      : "tie");
    say_leg(leg);
    say_end();
}

void box_slide_steps(asked question) {
    slide_question q = ask_slide(question);
    tb_slide slide = {q.move, TB_NO_WALL, TB_NO_WALL};
    slide_leg leg = slide_start(q.box, q.move, (tb_time){0, 1});
    say_list("steps");
    for (bool more = true; more;) {
        for (size_t i = 0; i < q.count; i++)
            say_offer(&leg, q.walls[i], i);
        tb_point before = leg.move;
        say_object(NULL);
        say_leg(&leg);
        more = slide_turn(&leg, &slide);
        say_flag("stops_x", leg.move.x != before.x);
        say_flag("stops_y", leg.move.y != before.y);
        say_end();
    }
    say_end();
}
