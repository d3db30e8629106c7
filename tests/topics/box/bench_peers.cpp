// Box2D's tree and Boost's packed rtree. Each is searched once a move, and what it
// finds goes to the same slide in floats, which follows the library's rules.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#define BOOST_DISABLE_ASSERTS
#include <algorithm>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <box2d/b2_dynamic_tree.h>
#include <random>
#include <vector>

#include "tests/topics/box/bench_slider.h"

namespace {

struct rect {
    float low[2], high[2];
};

rect converted(tb_rect from) {
    return {{float(from.x1), float(from.y1)}, {float(from.x2), float(from.y2)}};
}

rect cover(tb_rect box, tb_point move) {
    return converted({box.x1 + std::min(move.x, 0), box.y1 + std::min(move.y, 0),
                      box.x2 + std::max(move.x, 0), box.y2 + std::max(move.y, 0)});
}

// Sets the entry on each axis, and says whether the two overlap at some time after 0.
bool sweep(const rect &box, const float move[2], const rect &wall, float entry[2]) {
    float exit = 1;
    for (int axis = 0; axis < 2; axis++) {
        float near = wall.low[axis] - box.high[axis],
              far = wall.high[axis] - box.low[axis];
        entry[axis] = -1;
        if (move[axis] == 0 && !(near < 0 && 0 < far))
            return false;
        if (move[axis] == 0)
            continue;
        entry[axis] = std::min(near / move[axis], far / move[axis]);
        exit = std::min(exit, std::max(near / move[axis], far / move[axis]));
    }
    return std::max(entry[0], entry[1]) < exit;
}

tb_point slide_among(const std::vector<rect> &walls, tb_rect start, tb_point whole) {
    rect box = converted(start);
    float move[2] = {float(whole.x), float(whole.y)}, moved[2] = {move[0], move[1]};
    for (float from = 0; move[0] != 0 || move[1] != 0;) {
        float until = 1, entry[2];
        const rect *hit[3] = {}; // an x face, a y face, a corner
        for (const rect &wall : walls) {
            if (!sweep(box, move, wall, entry))
                continue;
            float t = std::max(entry[0], entry[1]);
            if (t < from || t > until)
                continue;
            if (t < until)
                hit[0] = hit[1] = hit[2] = nullptr;
            until = t;
            hit[entry[0] == entry[1] ? 2 : entry[0] < entry[1]] = &wall;
        }
        if (until == 1)
            break;
        if (!hit[0] && !hit[1])
            hit[1] = hit[2];
        for (int axis = 0; axis < 2; axis++) {
            if (!hit[axis])
                continue;
            moved[axis] = move[axis] > 0 ? hit[axis]->low[axis] - box.high[axis]
                                         : hit[axis]->high[axis] - box.low[axis];
            box.low[axis] += moved[axis];
            box.high[axis] += moved[axis];
            move[axis] = 0;
        }
        from = until;
    }
    return {int32_t(moved[0]), int32_t(moved[1])};
}

b2AABB box2d_box(const rect &from) {
    return {{from.low[0], from.low[1]}, {from.high[0], from.high[1]}};
}

// Its tree depends on the order of insertion, so two are tried.
template <bool shuffled> struct box2d_level {
    b2DynamicTree tree;
    std::vector<rect> walls, found;

    box2d_level(const tb_rect *given, size_t count) : walls(count) {
        std::transform(given, given + count, walls.begin(), converted);
        if (shuffled)
            std::shuffle(walls.begin(), walls.end(), std::mt19937(1));
        else
            std::sort(walls.begin(), walls.end(), z_order);
        for (rect &wall : walls)
            tree.CreateProxy(box2d_box(wall), &wall);
    }
    static bool z_order(const rect &a, const rect &b) {
        int x = int(a.low[0]) ^ int(b.low[0]), y = int(a.low[1]) ^ int(b.low[1]);
        int axis = x < y && x < (x ^ y);
        return a.low[axis] < b.low[axis];
    }
    bool QueryCallback(int32 proxy) {
        found.push_back(*static_cast<rect *>(tree.GetUserData(proxy)));
        return true;
    }
    void search(const rect &area) {
        tree.Query(this, box2d_box(area));
    }
};

namespace geometry = boost::geometry;
using boost_point = geometry::model::point<float, 2, geometry::cs::cartesian>;
using boost_box = geometry::model::box<boost_point>;

boost_box boost_box_of(const rect &from) {
    return {{from.low[0], from.low[1]}, {from.high[0], from.high[1]}};
}

template <size_t fan> struct boost_level {
    geometry::index::rtree<boost_box, geometry::index::rstar<fan>> tree;
    std::vector<rect> found;

    // The constructor that takes a range packs the tree.
    boost_level(const tb_rect *given, size_t count) {
        std::vector<boost_box> all;
        all.reserve(count);
        for (size_t i = 0; i < count; i++)
            all.push_back(boost_box_of(converted(given[i])));
        tree = decltype(tree)(all.begin(), all.end());
    }
    // An output iterator, so that what the tree finds is copied only once.
    struct collector {
        std::vector<rect> *into;
        collector &operator*() {
            return *this;
        }
        collector &operator++() {
            return *this;
        }
        collector &operator=(const boost_box &box) {
            const boost_point &low = box.min_corner(), &high = box.max_corner();
            into->push_back(
                {{low.get<0>(), low.get<1>()}, {high.get<0>(), high.get<1>()}});
            return *this;
        }
    };
    void search(const rect &area) {
        tree.query(geometry::index::intersects(boost_box_of(area)), collector{&found});
    }
};

template <class level> constexpr slider slider_for(const char *name) {
    return {name,
            [](const tb_rect *walls, size_t count) -> void * {
                return new level(walls, count);
            },
            [](void *built, tb_rect box, tb_point move) {
                level *own = static_cast<level *>(built);
                own->found.clear();
                own->search(cover(box, move));
                return slide_among(own->found, box, move);
            },
            [](void *built) { delete static_cast<level *>(built); }};
}

} // namespace

const slider peer_sliders[] = {
    slider_for<box2d_level<true>>("Box2D, shuffled"),
    slider_for<box2d_level<false>>("Box2D, Z order"),
    slider_for<boost_level<4>>("Boost, 4"),
    slider_for<boost_level<8>>("Boost, 8"),
    slider_for<boost_level<16>>("Boost, 16"),
    {},
};
