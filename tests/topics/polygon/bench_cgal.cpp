#include "tests/topics/polygon/bench_peers.h"

#include <ctime>
#include <vector>

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_2_algorithms.h>

using kernel = CGAL::Exact_predicates_inexact_constructions_kernel;

double cgal_bounded_side(polygon_job job, tb_where *answers) {
    std::vector<kernel::Point_2> zone;
    for (size_t i = 0; i < job.vertex_count; i++)
        zone.emplace_back(job.vertices[i].x, job.vertices[i].y);
    std::clock_t start = std::clock();
    for (size_t i = 0; i < job.point_count; i++) {
        kernel::Point_2 at(job.points[i].x, job.points[i].y);
        CGAL::Bounded_side side =
            CGAL::bounded_side_2(zone.begin(), zone.end(), at, kernel());
        answers[i] = side == CGAL::ON_BOUNDARY       ? TB_BOUNDARY
                     : side == CGAL::ON_BOUNDED_SIDE ? TB_INSIDE
                                                     : TB_OUTSIDE;
    }
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}
