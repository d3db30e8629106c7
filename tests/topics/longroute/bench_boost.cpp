// Boost.Geometry on doubles.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#define BOOST_DISABLE_ASSERTS
#include <boost/geometry.hpp>
#include <vector>

#include "tests/topics/longroute/bench_finder.h"

namespace {

namespace geometry = boost::geometry;
using point = geometry::model::point<double, 2, geometry::cs::cartesian>;
using segment = geometry::model::segment<point>;
using tree = geometry::index::rtree<segment, geometry::index::rstar<8>>;

struct route {
    geometry::model::linestring<point> line;
    std::vector<segment> segments;
    tree index;
};

point converted(tb_point from) {
    return {static_cast<double>(from.x), static_cast<double>(from.y)};
}

void *load(const tb_point *nodes, size_t count) {
    auto *made = new route;
    made->line.reserve(count);
    made->segments.reserve(count);
    for (size_t i = 0; i < count; i++)
        made->line.push_back(converted(nodes[i]));
    for (size_t i = 1; i < count; i++)
        made->segments.emplace_back(made->line[i - 1], made->line[i]);
    return made;
}

// The constructor that takes a range packs the tree.
void build(void *loaded) {
    auto *own = static_cast<route *>(loaded);
    own->index = tree(own->segments.begin(), own->segments.end());
}

double scan(void *loaded, tb_point query) {
    return geometry::comparable_distance(converted(query),
                                         static_cast<route *>(loaded)->line);
}

double look_up(void *loaded, tb_point query) {
    segment nearest;
    static_cast<route *>(loaded)->index.query(
        geometry::index::nearest(converted(query), 1), &nearest);
    return geometry::comparable_distance(converted(query), nearest);
}

void drop(void *loaded) {
    delete static_cast<route *>(loaded);
}

} // namespace

const finder boost_scan = {load, nullptr, scan, drop};
const finder boost_index = {load, build, look_up, drop};
