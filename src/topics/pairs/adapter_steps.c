// A plain sweep that tells each thing that it does, for the live figure's stepper.
#include "src/topics/pairs/adapter.h"

// An insertion sort, since a figure has only a few rectangles and ties must keep still.
size_t *order_by_left(const tb_rect *rects, size_t count) {
    size_t *order = ask_memory(count, sizeof *order);
    for (size_t i = 0; i < count; i++) {
        size_t at = i;
        for (; at > 0 && rects[order[at - 1]].x1 > rects[i].x1; at--)
            order[at] = order[at - 1];
        order[at] = i;
    }
    return order;
}

static void say_step(size_t turn, size_t other, const char *outcome) {
    say_object(NULL);
    say_integer("turn", (int64_t)turn);
    say_integer("other", (int64_t)other);
    say_text("outcome", outcome);
    say_end();
}

// The turn of the first of `count` rectangles that are still waiting in `order`.
static void say_turn(const tb_rect *rects, const size_t *order, size_t count) {
    tb_rect a = rects[order[0]];
    for (size_t i = 1; i < count; i++) {
        tb_rect b = rects[order[i]];
        if (b.x1 > a.x2) {
            say_step(order[0], order[i], "stop");
            return;
        }
        say_step(order[0], order[i], tb_rect_meets(a, b) ? "hit" : "miss");
    }
    say_step(order[0], order[0], "end");
}

void answer_sweep_steps(asked question) {
    asked list = ask(question, "rects");
    size_t count = ask_count(list);
    const tb_rect *rects = ask_rects(list);
    const size_t *order = order_by_left(rects, count);
    say_list("order");
    for (size_t i = 0; i < count; i++)
        say_integer(NULL, (int64_t)order[i]);
    say_end();
    say_list("steps");
    for (size_t i = 0; i < count; i++)
        say_turn(rects, order + i, count - i);
    say_end();
}
