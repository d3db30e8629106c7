// What the page needs in order to draw, so that it need know no rule.
#include "src/topics/game/adapter.h"
#include "src/topics/game/state.h"
#include "src/topics/rect/adapter.h"

enum { BEAMS = 40 }; // on each side of a guard's gaze

static void say_walls(const char *name, bool stone) {
    say_list(name);
    tb_rect wall;
    for (int32_t row = 0; row < GAME_ROWS; row++)
        for (int32_t column = 0; column < GAME_COLUMNS; column++)
            if (game_wall(column, row, &wall) &&
                (game_tile(column, row) == '#') == stone)
                say_rect(NULL, wall);
    say_end();
}

void game_say_level(asked question) {
    (void)question;
    say_integer("tile", GAME_TILE);
    say_point("size", (tb_point){GAME_COLUMNS * GAME_TILE, GAME_ROWS * GAME_TILE});
    say_walls("stone", true);
    say_walls("glass", false);
    say_points("gate", game_gate, GATE_VERTICES);
    say_list("routes");
    for (size_t i = 0; i < GAME_GUARDS; i++)
        say_points(NULL, game_routes[i], GUARD_NODES);
    say_end();
    say_list("recording");
    for (size_t i = 0; i < sizeof game_recording / sizeof *game_recording; i++)
        for (int frame = 0; frame < game_recording[i][1]; frame++)
            say_integer(NULL, game_recording[i][0]);
    say_end();
}

// The farthest point that the guard would see in one direction, found by halving.
static tb_point beam_end(tb_point eye, int32_t gaze, int32_t beam) {
    tb_point way = {10 * BEAMS * gaze + 7 * beam * GAZE_DOWN,
                    -10 * BEAMS * GAZE_DOWN + 7 * beam * gaze};
    tb_point end = eye;
    for (int32_t lit = 0, step = 256; step > 0; step /= 2) {
        tb_point next = {eye.x + way.x * (lit + step) / (10 * BEAMS * GAZE_DOWN),
                         eye.y + way.y * (lit + step) / (10 * BEAMS * GAZE_DOWN)};
        if (guard_faces(eye, gaze, next) && game_is_clear(eye, next)) {
            lit += step;
            end = next;
        }
    }
    return end;
}

static void say_guard(const game_guard *guard, const tb_point *route) {
    tb_point eye = guard_place(route, guard->along);
    say_object(NULL);
    say_point("eye", eye);
    say_point("gaze", (tb_point){guard->gaze, -GAZE_DOWN});
    say_flag("alert", guard->alert > 0);
    say_list("light");
    for (int32_t beam = -BEAMS; beam <= BEAMS; beam++)
        say_point(NULL, beam_end(eye, guard->gaze, beam));
    say_end();
    say_end();
}

static void say_gems(const game_state *game) {
    say_list("gems");
    for (int32_t i = 0; i < GAME_COLUMNS * GAME_ROWS; i++) {
        int32_t column = i / GAME_ROWS, row = i % GAME_ROWS;
        if (game_tile(column, row) != '*')
            continue;
        say_object(NULL);
        say_point("at", (tb_point){column * GAME_TILE + GAME_TILE / 2,
                                   row * GAME_TILE + GAME_TILE / 2});
        say_flag("taken", game->gems[column]);
        say_end();
    }
    say_end();
}

void game_say_scene(asked question) {
    game_state game = ask_state(ask(question, "state"));
    say_rect("box", player_box(&game.player));
    say_point("speed", game.player.speed);
    say_integer("facing", game.player.facing);
    say_flag("rested", game.player.rest == 0);
    say_list("guards");
    for (size_t i = 0; i < GAME_GUARDS; i++)
        say_guard(&game.guards[i], game_routes[i]);
    say_end();
    say_gems(&game);
    say_integer("alarm", 100 * game.alarm / GAME_ALARM);
    say_integer("caught", game.caught);
    say_integer("frames", game.frames);
    say_flag("won", game.won);
}
