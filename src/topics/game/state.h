// A page holds the game's state between frames, as a list of integers.
#ifndef TOPICS_GAME_STATE_H
#define TOPICS_GAME_STATE_H

#include "game.h"
#include "src/adapters/point.h"

typedef union {
    game_state game;
    int32_t words[sizeof(game_state) / sizeof(int32_t)];
} packed_state;

// A new game, if there is no state.
static inline game_state ask_state(asked state) {
    packed_state packed = {game_start()};
    for (size_t i = 0; state && i < sizeof packed / sizeof(int32_t); i++)
        packed.words[i] = ask_int32_item(state, i);
    return packed.game;
}

static inline void say_state(const char *name, game_state game) {
    packed_state packed = {game};
    say_list(name);
    for (size_t i = 0; i < sizeof packed / sizeof(int32_t); i++)
        say_integer(NULL, packed.words[i]);
    say_end();
}

static inline void say_points(const char *name, const tb_point *points, size_t count) {
    say_list(name);
    for (size_t i = 0; i < count; i++)
        say_point(NULL, points[i]);
    say_end();
}

#endif
