// The game's rules, without a browser.
#include "game.h"
#include "oracle/core/op.h"
#include "src/adapters/adapter.h"
#include "src/adapters/json_call.h"
#include "tests/suite.h"

START_TEST(the_recording_takes_every_gem_to_the_gate_unseen) {
    game_state game = game_start();
    for (size_t i = 0; i < COUNT_OF(game_recording); i++) {
        for (int frame = 0; frame < game_recording[i][1]; frame++) {
            ck_assert(!game.won);
            game_frame(&game, &game_book_rules, game_recording[i][0]);
        }
    }
    ck_assert(game.won);
    ck_assert_int_eq(game.caught, 0);
    for (int column = 0; column < GAME_COLUMNS; column++) {
        int gems = 0;
        for (int row = 0; row < GAME_ROWS; row++)
            gems += game_tile(column, row) == '*';
        ck_assert_int_eq(game.gems[column], gems);
    }
}
END_TEST

START_TEST(a_player_who_stands_in_the_light_is_caught_and_one_under_a_roof_is_not) {
    game_state open = game_start(), sheltered = game_start();
    open.player.at.x = 24 * GAME_TILE;
    sheltered.player.at.x = 19 * GAME_TILE;
    for (int frame = 0; frame < 2000; frame++) {
        game_frame(&open, &game_book_rules, 0);
        game_frame(&sheltered, &game_book_rules, 0);
    }
    ck_assert_int_eq(open.caught, 1);
    ck_assert_int_eq(sheltered.caught, 0);
}
END_TEST

static bool is_in_a_wall(tb_rect box) {
    tb_rect walls[GAME_MOST_NEAR];
    size_t count = game_walls_near(box, (tb_point){0, 0}, walls);
    while (count > 0)
        if (tb_box_sweep(box, (tb_point){0, 0}, walls[--count]).hit == TB_HIT_INSIDE)
            return true;
    return false;
}

START_TEST(no_keys_get_the_player_into_a_wall) {
    rng rng = rng_stream(1, "keys", 0, NO_LIMIT);
    game_state game = game_start();
    for (int32_t keys = 0, frame = 0; frame < 200000; frame++) {
        keys = rng_below(&rng, 8) ? keys : (int32_t)rng_below(&rng, 16);
        game_frame(&game, &game_book_rules, keys);
        if (is_in_a_wall(player_box(&game.player)))
            ck_abort_msg("in a wall at frame %d", frame);
    }
}
END_TEST

// As the page does for a learner, but with the oracle giving the answers.
static json_t *frame_by_oracle(const json_t *state, int keys, json_t *ops_asked) {
    json_t *frame = json_pack("{sO*si}", "state", state, "keys", keys);
    json_t *book = call_with_json(adapter_find("game/frame")->answer, frame);
    json_t *answers = json_array(), *question = NULL;
    size_t i = 0;
    json_array_foreach(json_object_get(book, "questions"), i, question) {
        text cause = {0};
        const char *name = json_string_value(json_object_get(question, "op"));
        const op *op = op_find(name, &cause);
        ck_assert_msg(op && op_accepts(op, question, &cause), "%s", cause.data);
        json_array_append_new(answers, op_solve(op, question));
        json_object_set_new(ops_asked, op->form->op, json_true());
    }
    json_object_set_new(frame, "answers", answers);
    json_t *again = call_with_json(adapter_find("game/frame")->answer, frame);
    ck_assert(json_equal(book, again));
    json_t *next = json_incref(json_object_get(again, "state"));
    json_decref(again);
    json_decref(book);
    json_decref(frame);
    return next;
}

START_TEST(the_oracles_answers_play_the_same_game) {
    json_t *state = NULL, *ops_asked = json_object();
    for (size_t i = 0; i < COUNT_OF(game_recording); i++) {
        for (int frame = 0; frame < game_recording[i][1]; frame++) {
            json_t *next = frame_by_oracle(state, game_recording[i][0], ops_asked);
            json_decref(state);
            state = next;
        }
    }
    json_t *end = json_pack("{so}", "state", state);
    json_t *scene = call_with_json(adapter_find("game/scene")->answer, end);
    ck_assert(json_is_true(json_object_get(scene, "won")));
    ck_assert_uint_eq(json_object_size(ops_asked), 4);
    json_decref(ops_asked);
    json_decref(scene);
    json_decref(end);
}
END_TEST

SUITE(game) {
    tcase_add_test(tests, the_recording_takes_every_gem_to_the_gate_unseen);
    tcase_add_test(
        tests, a_player_who_stands_in_the_light_is_caught_and_one_under_a_roof_is_not);
    tcase_add_test(tests, no_keys_get_the_player_into_a_wall);
    tcase_add_test(tests, the_oracles_answers_play_the_same_game);
}
