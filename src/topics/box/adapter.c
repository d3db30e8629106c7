#include "src/topics/box/adapter.h"

#include <tiebreak/level.h>

#include "src/adapters/adapter.h"
#include "src/topics/fraction/adapter.h"

slide_question ask_slide(asked question) {
    asked walls = ask(question, "walls");
    slide_question read = {.box = ask_rect(ask(question, "box")),
                           .move = ask_point(ask(question, "move")),
                           .count = ask_count(walls)};
    read.walls = ask_memory(read.count, sizeof *read.walls);
    for (size_t i = 0; i < read.count; i++)
        read.walls[i] = ask_rect(ask_item(walls, i));
    return read;
}

static void say_hit(tb_hit hit) {
    static const char *const words[] = {"none", "face", "corner", "inside"};
    say_text("hit", (unsigned)hit <= TB_HIT_INSIDE ? words[hit] : "not a tb_hit");
}

void say_sweep(tb_sweep sweep) {
    say_hit(sweep.hit);
    if (sweep.hit != TB_HIT_FACE && sweep.hit != TB_HIT_CORNER) {
        say_null("t");
        say_null("normal");
        return;
    }
    if (sweep.t.den == 0)
        say_text("t", "a fraction over 0");
    else
        say_fraction("t", tb_fraction_of(sweep.t.num, sweep.t.den));
    say_point("normal", sweep.normal);
}

static tb_sweep sweep_of(asked question) {
    return tb_box_sweep(ask_rect(ask(question, "box")),
                        ask_point(ask(question, "move")),
                        ask_rect(ask(question, "wall")));
}

void say_whether_hit(asked question, bool hits) {
    tb_hit kind = sweep_of(question).hit;
    say_hit(!hits ? TB_HIT_NONE : kind == TB_HIT_NONE ? TB_HIT_FACE : kind);
}

static void answer_sweep(asked question) {
    say_sweep(sweep_of(question));
}

static void say_stop(size_t wall) {
    if (wall == TB_NO_WALL)
        say_null(NULL);
    else
        say_integer(NULL, (int64_t)wall);
}

static void confirm_with_level(slide_question q, tb_slide plain) {
    tb_level *level = NULL;
    // The oracle refuses what is not valid, so no case asks this.
    if (tb_level_new(&(tb_rect){1, 0, 0, 1}, 1, &level) != TB_INVALID)
        say_error("an inverted wall must give TB_INVALID");
    if (tb_level_new(q.walls, q.count, &level) != TB_OK) {
        say_error("walls: there is not enough memory for so many");
        return;
    }
    tb_slide other = tb_level_slide(level, q.box, q.move);
    tb_level_free(level);
    if (other.moved.x != plain.moved.x || other.moved.y != plain.moved.y ||
        other.stop_x != plain.stop_x || other.stop_y != plain.stop_y)
        say_error("tb_level_slide and tb_box_slide give different answers");
}

static void answer_slide(asked question) {
    slide_question q = ask_slide(question);
    tb_slide slide = tb_box_slide(q.box, q.move, q.walls, q.count);
    confirm_with_level(q, slide);
    say_point("moved", slide.moved);
    say_list("stops");
    say_stop(slide.stop_x);
    say_stop(slide.stop_y);
    say_end();
}

const adapter box_adapters[] = {
    {"box.sweep", answer_sweep},
    {"box.slide", answer_slide},
    {"box.sweep/steps", box_sweep_steps},
    {"box.slide/steps", box_slide_steps},
    {0},
};
