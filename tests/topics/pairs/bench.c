// tb_rect_pairs() beside CGAL, whose cutoff is tuned afresh for each scene.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "common/memory.h"
#include "src/topics/pairs/scenes.h"
#include "tests/topics/pairs/bench_cgal.h"

enum { SMALL = 100000, LARGE = 1000000, ROUNDS = 4, MOST_BYTES = 64 };
enum { OURS = 0, LEAST_CUTOFF = 10, MOST_CUTOFF = 30000 };

// From SMALL to LARGE, n log n grows 12 times.
static const double growth_of_n_log_n = 12;

typedef struct {
    double seconds;
    double bytes; // the growth of resident memory, for each rectangle
    long cutoff;  // CGAL's, or OURS
    pair_tally tally;
} test_case;

static bool tally_pair(size_t first, size_t second, void *tally) {
    pair_tally_add(tally, first, second);
    return true;
}

static double our_pairs(const tb_rect *rects, size_t count, pair_tally *tally) {
    clock_t start = clock();
    if (tb_rect_pairs(rects, count, tally_pair, tally) != TB_OK)
        die("tb_rect_pairs failed");
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static double peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return 1024.0 * (double)usage.ru_maxrss;
}

static test_case run_here(const tb_rect *rects, size_t count, long cutoff) {
    test_case result = {.cutoff = cutoff};
    double before = peak_bytes();
    result.seconds = cutoff == OURS ? our_pairs(rects, count, &result.tally)
                                    : cgal_pairs(rects, count, cutoff, &result.tally);
    result.bytes = (peak_bytes() - before) / (double)count;
    return result;
}

// In a process of its own, so that no run inherits another's heap or peak.
static test_case run(const tb_rect *rects, size_t count, long cutoff) {
    int ends[2];
    test_case result;
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0)
        die("cannot start a trial");
    if (child == 0) {
        result = run_here(rects, count, cutoff);
        _exit(write(ends[1], &result, sizeof result) != sizeof result);
    }
    close(ends[1]);
    if (read(ends[0], &result, sizeof result) != sizeof result)
        die("a trial failed");
    close(ends[0]);
    waitpid(child, NULL, 0);
    return result;
}

static test_case faster(test_case a, test_case b) {
    return a.seconds <= b.seconds ? a : b;
}

// Tries every cutoff on the small scene, then walks from the best on the large one.
static test_case tuned_cgal(const tb_rect *small, const tb_rect *large) {
    test_case best = run(small, SMALL, LEAST_CUTOFF);
    for (long cutoff = 3L * LEAST_CUTOFF; cutoff <= MOST_CUTOFF; cutoff *= 3) {
        test_case next = run(small, SMALL, cutoff);
        best = faster(best, next);
        if (next.seconds > 3 * best.seconds)
            break;
    }
    long start = best.cutoff;
    best = run(large, LARGE, start);
    for (long cutoff = start; cutoff == best.cutoff && cutoff <= MOST_CUTOFF;)
        best = faster(best, run(large, LARGE, cutoff *= 3));
    for (long cutoff = start; cutoff == best.cutoff && cutoff > LEAST_CUTOFF;)
        best = faster(best, run(large, LARGE, cutoff /= 3));
    return best;
}

static void compare(scene kind, tb_rect *small, tb_rect *large) {
    scene_fill(kind, small, SMALL);
    scene_fill(kind, large, LARGE);
    test_case peer = tuned_cgal(small, large);
    test_case ours = run(large, LARGE, OURS);
    test_case tenth = run(small, SMALL, OURS);
    for (int round = 1; round < ROUNDS; round++) {
        peer = faster(peer, run(large, LARGE, peer.cutoff));
        ours = faster(ours, run(large, LARGE, OURS));
        tenth = faster(tenth, run(small, SMALL, OURS));
    }
    if (ours.tally.count != peer.tally.count || ours.tally.digest != peer.tally.digest)
        die("%s: CGAL found other pairs", scene_name(kind));

    double ratio = peer.seconds / ours.seconds;
    double must = kind == SCENE_UNIFORM ? 2 : 1;
    const char *verdict = ratio < must || ours.bytes > MOST_BYTES ? "MISSED"
                          : ratio < 2 * must                      ? "met"
                                                                  : "met, and the aim";
    printf("%-13s %8llu %5.0f %5.0f %6ld %5.1fx %3.0fx %3.0fx %5.0f %5.0f %6.1fx  %s\n",
           scene_name(kind), (unsigned long long)ours.tally.count, 1000 * ours.seconds,
           1000 * peer.seconds, peer.cutoff, ratio, must, 2 * must, ours.bytes,
           peer.bytes, ours.seconds / tenth.seconds, verdict);
    fflush(stdout);
}

int main(void) {
    tb_rect *small = must_alloc(SMALL, sizeof *small);
    tb_rect *large = must_alloc(LARGE, sizeof *large);
    printf("Pairs among %d rectangles, beside CGAL. Processor time, best of %d.\n"
           "Bytes are peak resident memory for each rectangle (at most %d).\n"
           "Growth is from %d rectangles; n log n would be %.0fx.\n\n",
           LARGE, ROUNDS, MOST_BYTES, SMALL, growth_of_n_log_n);
    puts(
        "scene            pairs    ms  CGAL cutoff faster must  aim bytes  CGAL  growth"
        "  speed and memory");
    for (scene kind = 0; kind < SCENE_COUNT; kind++)
        compare(kind, small, large);
    free(small);
    free(large);
}
