#include "game.h"
#include "oracle/picture/svg.h"
#include "src/figures/exhibit.h"

static point2d point_of(tb_point point) {
    return (point2d){point.x, point.y};
}

static area area_of(tb_rect rect) {
    return (area){rect.x1, rect.y1, rect.x2, rect.y2};
}

static void draw_tile(svg *picture, int32_t column, int32_t row) {
    tb_rect wall;
    if (game_wall(column, row, &wall))
        svg_box(picture, area_of(wall),
                game_tile(column, row) == '#' ? "ink thin" : "water");
    else if (game_tile(column, row) == '*')
        svg_dot(picture, (point2d){(column + 0.5) * GAME_TILE, (row + 0.5) * GAME_TILE},
                3, "second");
}

static void draw_level(const char *argument, text *out) {
    (void)argument;
    svg picture = svg_begin(out, 720, 192, "The game's level");
    svg_view(&picture, (area){8, 8, 712, 184},
             (area){0, 0, GAME_COLUMNS * GAME_TILE, GAME_ROWS * GAME_TILE});
    for (int32_t row = 0; row < GAME_ROWS; row++)
        for (int32_t column = 0; column < GAME_COLUMNS; column++)
            draw_tile(&picture, column, row);
    for (size_t i = 0; i < GAME_GUARDS; i++) {
        const tb_point *route = game_routes[i];
        svg_dot(&picture, point_of(route[0]), 4, "wrong");
        for (size_t node = 1; node < GUARD_NODES; node++)
            svg_line(&picture, point_of(route[node - 1]), point_of(route[node]),
                     "wrong dashed");
    }
    point2d gate[GATE_VERTICES];
    for (size_t i = 0; i < GATE_VERTICES; i++)
        gate[i] = point_of(game_gate[i]);
    svg_polygon(&picture, gate, GATE_VERTICES, "right");
    game_state game = game_start();
    svg_box(&picture, area_of(player_box(&game.player)), "first solid");
    svg_end(&picture);
}

static void tell_replay(const char *argument, text *out) {
    (void)argument;
    game_state game = game_start();
    for (size_t i = 0; i < COUNT_OF(game_recording); i++)
        for (int frame = 0; frame < game_recording[i][1]; frame++)
            game_frame(&game, &game_book_rules, game_recording[i][0]);
    text_printf(out, "After its %d frames the player is at (%d, %d), and has %s.\n",
                game.frames, game.player.at.x, game.player.at.y,
                game.won ? "just reached the gate" : "not reached the gate");
}

const exhibit game_exhibits[] = {
    {"game-level", draw_level}, {"game-replay", tell_replay}, {0}};
