// The scan and the index beside Boost.Geometry and CGAL. Rivals take turns on the same
// data, and each keeps its best processor time. It fails only if their answers differ.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "common/process.h"
#include "src/topics/longroute/routes.h"
#include "tests/topics/longroute/bench_finder.h"

enum { ROUNDS = 5, SHORT = 1000, SHORT_ROUTES = 8, MILLION = 1000000, MOST_BYTES = 32 };

typedef struct {
    double build, query; // seconds: for the whole route, and for one point
} timing;

static double seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static void time_once(const finder *rival, const tb_point *nodes, size_t segments,
                      size_t count, double *answers, timing *best) {
    tb_point *points = sample_points(nodes, segments, count);
    void *route = rival->load(nodes, segments + 1);
    double start = seconds();
    if (rival->build)
        rival->build(route);
    double built = seconds();
    for (size_t i = 0; i < count; i++)
        answers[i] = rival->dist2(route, points[i]);
    best->query = fmin(best->query, (seconds() - built) / (double)count);
    best->build = fmin(best->build, built - start);
    rival->drop(route);
    free(points);
}

// The peers break ties as they please, so only distances are compared. Coordinates are
// below 2^23, where a double's rounding is far below a millionth of a unit.
static void check_agreement(const double *ours, const double *theirs, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!(fabs(sqrt(ours[i]) - sqrt(theirs[i])) < 1e-6))
            die("point %zu: our dist2 is %.17g, the peer's %.17g", i, ours[i],
                theirs[i]);
}

typedef struct {
    timing ours, peer;
} race;

static race run_race(const finder *ours, const finder *peer, route_kind kind,
                     size_t segments, size_t count, uint64_t seed) {
    tb_point *nodes = sample_route(kind, segments, seed);
    double *answers = must_alloc(2 * count, sizeof *answers);
    race best = {{INFINITY, INFINITY}, {INFINITY, INFINITY}};
    for (int round = 0; round < ROUNDS; round++) {
        time_once(ours, nodes, segments, count, answers, &best.ours);
        time_once(peer, nodes, segments, count, answers + count, &best.peer);
        check_agreement(answers, answers + count, count);
    }
    free(answers);
    free(nodes);
    return best;
}

static void print_target(const char *name, double ratio, double target) {
    if (target > 0)
        printf("  %s %gx: %s", name, target, ratio >= target ? "met" : "MISSED");
}

// The targets are set for the walk. The other routes show that nothing collapses.
static void report(const char *job, route_kind kind, double ours, double peer,
                   const char *unit, double must, double aim) {
    printf("%-12s %-9s %9.2f %9.2f %-6s %6.2fx", job, route_kind_name(kind), ours, peer,
           unit, peer / ours);
    if (kind == ROUTE_WALK) {
        print_target("must", peer / ours, must);
        print_target("aim", peer / ours, aim);
    }
    printf("\n");
    (void)fflush(stdout);
}

static void race_scans(const char *job, const finder *peer, route_kind kind,
                       size_t count, double must, double aim) {
    double ours = 0, theirs = 0, to_nanoseconds = 1e9 / SHORT / SHORT_ROUTES;
    for (uint64_t seed = 1; seed <= SHORT_ROUTES; seed++) {
        race best = run_race(&our_scan, peer, kind, SHORT, count, seed);
        ours += best.ours.query * to_nanoseconds;
        theirs += best.peer.query * to_nanoseconds;
    }
    report(job, kind, ours, theirs, "ns/seg", must, aim);
}

static race race_indexes(route_kind kind) {
    static const size_t counts[ROUTE_KINDS] = {100000, 500, 200, 5000, 5};
    race best = run_race(&our_index, &boost_index, kind, MILLION, counts[kind], 1);
    report("build/Boost", kind, best.ours.build * 1e3, best.peer.build * 1e3, "ms", 2,
           4);
    report("query/Boost", kind, best.ours.query * 1e6, best.peer.query * 1e6, "us", 1,
           2);
    return best;
}

static double peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024;
}

// In a child, so that no earlier peak hides this one.
static void report_memory(const char *name, const finder *rival) {
    (void)fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        void *route = rival->load(sample_route(ROUTE_WALK, MILLION, 1), MILLION + 1);
        double before = peak_bytes();
        rival->build(route);
        double each = (peak_bytes() - before) / MILLION;
        printf("Peak memory of building, %s: %.1f bytes a segment", name, each);
        if (rival == &our_index)
            printf("  at most %d: %s", MOST_BYTES,
                   each <= MOST_BYTES ? "met" : "MISSED");
        printf("\n");
        exit(EXIT_SUCCESS);
    }
    if (child < 0 || process_wait(child) != 0)
        die("cannot measure the memory of %s", name);
}

static void report_growth(race large) {
    race small =
        run_race(&our_index, &boost_index, ROUTE_WALK, MILLION / 10, 100000, 1);
    printf("From 10^5 to 10^6 segments, where n log n grows 12x: build %.1fx (Boost "
           "%.1fx)",
           large.ours.build / small.ours.build, large.peer.build / small.peer.build);
    printf(", one query %.1fx (Boost %.1fx)\n", large.ours.query / small.ours.query,
           large.peer.query / small.peer.query);
}

int main(void) {
    printf("Long routes: scans of 1,000 segments, and indexes of 1,000,000\n");
    report_memory("ours", &our_index);
    report_memory("Boost", &boost_index);
    printf("%-12s %-9s %9s %9s %-6s %7s\n", "job/peer", "route", "ours", "peer", "",
           "faster");
    race_scans("scan/CGAL", &cgal_scan, ROUTE_WALK, 100, 10, 0);
    for (route_kind kind = 0; kind < ROUTE_KINDS; kind++)
        race_scans("scan/Boost", &boost_scan, kind, 500, 1, 2);
    report_growth(race_indexes(ROUTE_WALK));
    for (route_kind kind = ROUTE_WALK + 1; kind < ROUTE_KINDS; kind++)
        race_indexes(kind);
    printf("Every distance agreed with the peer's.\n");
    return EXIT_SUCCESS;
}
