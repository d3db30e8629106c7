#include "tests/topics/pairs/bench_cgal.h"

#include <algorithm>
#include <ctime>
#include <vector>

#include <CGAL/box_intersection_d.h>

namespace {

// The smallest box that CGAL accepts, with its index as its id: as large as ours.
struct box {
    using NT = int32_t;
    using ID = uint32_t;
    NT low[2], high[2];
    ID index;

    static int dimension() {
        return 2;
    }
    NT min_coord(int axis) const {
        return low[axis];
    }
    NT max_coord(int axis) const {
        return high[axis];
    }
    ID id() const {
        return index;
    }
};

} // namespace

double cgal_pairs(const tb_rect *rects, size_t count, long cutoff, pair_tally *tally) {
    std::vector<box> boxes(count);
    for (uint32_t i = 0; i < count; i++)
        boxes[i] = {{rects[i].x1, rects[i].y1}, {rects[i].x2, rects[i].y2}, i};
    auto found = [tally](const box &a, const box &b) {
        pair_tally_add(tally, std::min(a.index, b.index), std::max(a.index, b.index));
    };
    std::clock_t start = std::clock();
    CGAL::box_self_intersection_d(boxes.begin(), boxes.end(), found,
                                  static_cast<std::ptrdiff_t>(cutoff));
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}
