// tb_polygon_locate() beside Boost in doubles and CGAL's exact test. None has an index.
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "common/memory.h"
#include "oracle/core/rng.h"
#include "tests/topics/polygon/bench_peers.h"

enum { VERTICES = 1000, POINTS = 20000, ROUNDS = 7, RADIUS = 1000000 };
enum { OURS, WITHIN, COVERED_BY, CGAL, CONTENDERS };

static double ours(polygon_job job, tb_where *answers) {
    clock_t start = clock();
    for (size_t i = 0; i < job.point_count; i++)
        answers[i] =
            tb_polygon_locate(job.vertices, job.vertex_count, job.points[i]).where;
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

// A circle that is dented by up to `bays` of its radius in slow waves, and by up to
// `spikes` of it at each vertex.
static void make_ring(rng *rng, double bays, double spikes, tb_point *vertices) {
    for (size_t i = 0; i < VERTICES; i++) {
        double angle = 2 * M_PI * (double)i / VERTICES;
        double wave = (3 + sin(5 * angle) + sin(13 * angle + 1) + sin(31 * angle)) / 6;
        double spike = (double)rng_below(rng, 1000) / 1000;
        double radius = RADIUS * (1 - bays * wave - spikes * spike);
        vertices[i] =
            (tb_point){(int32_t)(radius * cos(angle)), (int32_t)(radius * sin(angle))};
    }
}

static void check_answers(tb_where answers[CONTENDERS][POINTS]) {
    for (size_t i = 0; i < POINTS; i++) {
        tb_where where = answers[OURS][i];
        if (answers[CGAL][i] != where ||
            (answers[WITHIN][i] == TB_INSIDE) != (where == TB_INSIDE) ||
            (answers[COVERED_BY][i] == TB_OUTSIDE) != (where == TB_OUTSIDE))
            die("a peer disagrees about point %zu", i);
    }
}

static void compare(const char *name, double bays, double spikes) {
    static double (*const contenders[])(polygon_job, tb_where *) = {
        ours, boost_within, boost_covered_by, cgal_bounded_side};
    static tb_point vertices[VERTICES], points[POINTS];
    static tb_where answers[CONTENDERS][POINTS];
    rng rng = rng_stream(1, name, 0, NO_LIMIT);
    make_ring(&rng, bays, spikes, vertices);
    for (size_t i = 0; i < POINTS; i++) {
        points[i].x = (int32_t)rng_between(&rng, -RADIUS, RADIUS);
        points[i].y = (int32_t)rng_between(&rng, -RADIUS, RADIUS);
    }
    points[0] = vertices[VERTICES / 3];

    polygon_job job = {vertices, points, VERTICES, POINTS};
    double best[CONTENDERS] = {INFINITY, INFINITY, INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++)
        for (size_t i = 0; i < CONTENDERS; i++)
            best[i] = fmin(best[i], 1e9 * contenders[i](job, answers[i]) / POINTS);
    check_answers(answers);

    double boost = fmin(best[WITHIN], best[COVERED_BY]);
    double over_boost = boost / best[OURS], over_cgal = best[CGAL] / best[OURS];
    const char *verdict = over_boost < 1 || over_cgal < 2 ? "MISSED"
                          : over_boost < 3                ? "met"
                                                          : "met, and the aim";
    printf("%-7s %6.0f %6.0f %6.1fx %6.0f %6.1fx  %s\n", name, best[OURS], boost,
           over_boost, best[CGAL], over_cgal, verdict);
}

int main(void) {
    printf(
        "A point in a polygon of %d vertices. Nanoseconds of processor time, best of "
        "%d.\nIt must be level with Boost (the aim is 3x), and 2x as fast as CGAL.\n\n",
        VERTICES, ROUNDS);
    puts("ring      ours  Boost  faster   CGAL  faster");
    compare("circle", 0, 0);
    compare("island", 0.5, 0.02);
    compare("spikes", 0, 0.8);
}
