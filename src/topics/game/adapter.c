// "game/frame" plays one frame, and lists each question that a rule was asked. No
// question depends on another's answer, so a page can have them answered elsewhere and
// play the same frame again with those `answers`. A null one is left to the book.
#include "src/topics/game/adapter.h"

#include <string.h>

#include "src/adapters/adapter.h"
#include "src/topics/fraction/adapter.h"
#include "src/topics/game/state.h"
#include "src/topics/rect/adapter.h"

// The rules take no context, so that the chapter can use the library's own functions.
static asked answers;
static size_t answered;

static void open_question(const char *op) {
    say_object(NULL);
    say_text("op", op);
}

static asked close_question(void) {
    say_end();
    return answers ? ask_item(answers, answered++) : NULL;
}

// Another's answer may hold anything, and must not carry the game out of range.
static int32_t within(int64_t value, int32_t least, int32_t most) {
    return value < least ? least : value > most ? most : (int32_t)value;
}

static tb_slide slide(tb_rect box, tb_point move, const tb_rect *walls, size_t count) {
    open_question("box.slide");
    say_rect("box", box);
    say_point("move", move);
    say_list("walls");
    for (size_t i = 0; i < count; i++)
        say_rect(NULL, walls[i]);
    say_end();
    asked answer = close_question();
    if (!answer)
        return game_book_rules.slide(box, move, walls, count);
    tb_point moved = ask_point(ask(answer, "moved"));
    return (tb_slide){.moved = {within(moved.x, -SPEED_DASH, SPEED_DASH),
                                within(moved.y, -SPEED_DASH, SPEED_DASH)}};
}

static bool is_clear(tb_point from, tb_point to) {
    open_question("grid.ray");
    say_point("from", from);
    say_point("to", to);
    say_integer("size", GAME_TILE);
    asked answer = close_question();
    if (!answer)
        return game_book_rules.is_clear(from, to);
    asked tiles = ask(answer, "tiles");
    for (size_t i = 0; i < ask_count(tiles); i++) {
        tb_point tile = ask_point(ask_item(tiles, i));
        if (game_tile(tile.x, tile.y) == '#')
            return false;
    }
    return true;
}

static int32_t post(const tb_point *route, tb_point noise) {
    open_question("route.closest");
    say_points("route", route, GUARD_NODES);
    say_point("point", noise);
    say_text("ties", "last");
    asked answer = close_question();
    if (!answer)
        return game_book_rules.post(route, noise);
    size_t segment = (size_t)within(ask_int32(answer, "segment"), 0, GUARD_NODES - 2);
    tb_fraction t = ask_fraction(ask(answer, "t"));
    tb_u128 length = (tb_u128)guard_length(route + segment, 1);
    tb_u128 part = t.negative ? 0 : t.num >= t.den ? length : length * t.num / t.den;
    return guard_length(route, segment) + (int32_t)part;
}

static tb_location locate(const tb_point *vertices, size_t count, tb_point point) {
    open_question("polygon.locate");
    say_points("polygon", vertices, count);
    say_point("point", point);
    asked answer = close_question();
    if (!answer)
        return game_book_rules.locate(vertices, count, point);
    bool outside = strcmp(ask_text(ask(answer, "where")), "outside") == 0;
    return (tb_location){.where = outside ? TB_OUTSIDE : TB_INSIDE};
}

static void play_frame(asked question) {
    static const game_rules rules = {slide, is_clear, post, locate};
    game_state game = ask_state(ask(question, "state"));
    answers = ask(question, "answers");
    answered = 0;
    say_list("questions");
    game_frame(&game, &rules, ask_int32(question, "keys"));
    say_end();
    say_state("state", game);
}

const adapter game_adapters[] = {
    {"game/frame", play_frame},
    {"game/level", game_say_level},
    {"game/scene", game_say_scene},
    {0},
};
