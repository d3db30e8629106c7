// CGAL's exact kernel.
#define CGAL_NDEBUG
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <vector>

#include "tests/topics/longroute/bench_finder.h"

namespace {

using kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using route = std::vector<kernel::Segment_2>;

void *load(const tb_point *nodes, size_t count) {
    auto *segments = new route;
    for (size_t i = 1; i < count; i++)
        segments->emplace_back(kernel::Point_2(nodes[i - 1].x, nodes[i - 1].y),
                               kernel::Point_2(nodes[i].x, nodes[i].y));
    return segments;
}

double scan(void *loaded, tb_point query) {
    const route &segments = *static_cast<route *>(loaded);
    kernel::Point_2 point(query.x, query.y);
    kernel::FT least = CGAL::squared_distance(point, segments[0]);
    for (size_t i = 1; i < segments.size(); i++) {
        kernel::FT dist2 = CGAL::squared_distance(point, segments[i]);
        if (dist2 < least)
            least = dist2;
    }
    return CGAL::to_double(least.exact());
}

void drop(void *loaded) {
    delete static_cast<route *>(loaded);
}

} // namespace

const finder cgal_scan = {load, nullptr, scan, drop};
