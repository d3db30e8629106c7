// A level's slide beside Box2D and Boost. Rivals take turns on the same data, and each
// keeps its best processor time. It fails only if their answers differ.
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tiebreak/level.h>
#include <time.h>

#include "common/memory.h"
#include "tests/topics/box/bench_slider.h"
#include "tests/topics/box/levels.h"

enum { WALLS = 100000, MOVES = 50000, ROUNDS = 5, MOST_RIVALS = 8, MOST_BYTES = 48 };
enum { SLOW = 16, FAST = 200, PLAYERS = 100 };

static void *build(const tb_rect *walls, size_t count) {
    tb_level *level = NULL;
    if (tb_level_new(walls, count, &level) != TB_OK)
        die("cannot build the level");
    return level;
}

static tb_point slide(void *level, tb_rect box, tb_point move) {
    return tb_level_slide(level, box, move).moved;
}

static void drop(void *level) {
    tb_level_free(level);
}

static const slider ours = {"ours", build, slide, drop};

typedef struct {
    const slider *slider;
    void *level;
    double best; // nanoseconds a slide
} rival;

static double seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static void time_slides(rival *next, const sample_move *moves, tb_point *answers) {
    double start = seconds();
    for (size_t i = 0; i < MOVES; i++)
        answers[i] = next->slider->slide(next->level, moves[i].box, moves[i].move);
    next->best = fmin(next->best, (seconds() - start) * 1e9 / MOVES);
}

// With numbers this small a float tells any two times apart, so all must agree.
static void race(rival *rivals, const sample_move *moves, const char *level,
                 const char *job) {
    tb_point *answers = must_alloc(2 * (size_t)MOVES, sizeof *answers);
    const rival *peer = &rivals[1];
    for (int round = 0; round < ROUNDS; round++) {
        for (rival *next = rivals; next->slider; next++) {
            next->best = round ? next->best : INFINITY;
            time_slides(next, moves, next == rivals ? answers : answers + MOVES);
            if (next == rivals)
                continue;
            if (memcmp(answers, answers + MOVES, MOVES * sizeof *answers) != 0)
                die("%s slides differently on the %s", next->slider->name, level);
            peer = next->best < peer->best ? next : peer;
        }
    }
    double ratio = peer->best / rivals->best;
    printf("%-10s %-15s %6.0f %6.0f  %-16s %5.2fx  must 1x: %s  aim 2x: %s\n", level,
           job, rivals->best, peer->best, peer->slider->name, ratio,
           ratio >= 1 ? "met" : "MISSED", ratio >= 2 ? "met" : "MISSED");
    (void)fflush(stdout);
    free(answers);
}

// A few boxes that each go on from where they stopped, so that the caches stay warm.
static void follow_players(const tb_level *level, sample_move *moves) {
    for (size_t i = PLAYERS; i < MOVES; i++) {
        sample_move last = moves[i - PLAYERS];
        tb_point by = tb_level_slide(level, last.box, last.move).moved;
        moves[i].box = (tb_rect){last.box.x1 + by.x, last.box.y1 + by.y,
                                 last.box.x2 + by.x, last.box.y2 + by.y};
    }
}

static void race_on(level_kind kind) {
    tb_rect *walls = sample_walls(kind, WALLS);
    rival rivals[MOST_RIVALS] = {{&ours, build(walls, WALLS), 0}};
    for (size_t i = 0; peer_sliders[i].name; i++)
        rivals[i + 1] =
            (rival){&peer_sliders[i], peer_sliders[i].build(walls, WALLS), 0};
    sample_move *slow = sample_moves(walls, WALLS, MOVES, SLOW);
    sample_move *fast = sample_moves(walls, WALLS, MOVES, FAST);
    race(rivals, slow, level_kind_name(kind), "anywhere");
    race(rivals, fast, level_kind_name(kind), "anywhere, fast");
    follow_players(rivals->level, slow);
    race(rivals, slow, level_kind_name(kind), "100 players");
    for (rival *next = rivals; next->slider; next++)
        next->slider->drop(next->level);
    free(fast);
    free(slow);
    free(walls);
}

static double time_build(size_t count) {
    tb_rect *walls = sample_walls(LEVEL_PLATFORMS, count);
    double best = INFINITY, bytes = 0;
    for (int round = 0; round < 3; round++) {
        double start = seconds();
        void *level = build(walls, count);
        best = fmin(best, seconds() - start);
        bytes = (double)malloc_usable_size(level) / (double)count;
        drop(level);
    }
    printf("%zu walls: built in %.0f ms; %.1f bytes a wall, at most %d: %s\n", count,
           best * 1e3, bytes, MOST_BYTES, bytes <= MOST_BYTES ? "met" : "MISSED");
    free(walls);
    return best;
}

int main(void) {
    printf(
        "Sliding a box among 100,000 walls, in ns, beside the fastest of the peers\n");
    printf("%-10s %-15s %6s %6s\n", "level", "moves", "ours", "peer");
    for (level_kind kind = 0; kind < LEVEL_KINDS; kind++)
        race_on(kind);
    printf("Every slide agreed with every peer's.\n");
    double small = time_build(WALLS);
    double growth = time_build(10 * (size_t)WALLS) / small;
    printf("Building grew %.1fx, where n log n grows 12x: %s\n", growth,
           growth <= 12 ? "met" : "MISSED");
    return EXIT_SUCCESS;
}
