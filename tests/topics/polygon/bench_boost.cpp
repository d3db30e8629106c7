#define BOOST_ALLOW_DEPRECATED_HEADERS
#include "tests/topics/polygon/bench_peers.h"

#include <ctime>

#include <boost/geometry.hpp>

namespace {

namespace bg = boost::geometry;
using point = bg::model::point<double, 2, bg::cs::cartesian>;
// Anticlockwise and closed, which spares Boost its closing iterator.
using ring = bg::model::ring<point, false, true>;

template <typename Test> double timed(polygon_job job, tb_where *answers, Test test) {
    ring zone;
    for (size_t i = 0; i <= job.vertex_count; i++) {
        tb_point vertex = job.vertices[i % job.vertex_count];
        zone.push_back(point(vertex.x, vertex.y));
    }
    std::clock_t start = std::clock();
    for (size_t i = 0; i < job.point_count; i++)
        answers[i] = test(point(job.points[i].x, job.points[i].y), zone) ? TB_INSIDE
                                                                         : TB_OUTSIDE;
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

} // namespace

double boost_within(polygon_job job, tb_where *answers) {
    return timed(job, answers,
                 [](point at, const ring &zone) { return bg::within(at, zone); });
}

double boost_covered_by(polygon_job job, tb_where *answers) {
    return timed(job, answers,
                 [](point at, const ring &zone) { return bg::covered_by(at, zone); });
}
