// For harness_rule(). Code with many branches can be wrong about one way for two
// rectangles to lie, and there are 676 ways: too many to leave to the cases.
#ifndef TOPICS_RECT_LAYOUTS_H
#define TOPICS_RECT_LAYOUTS_H

#include "src/topics/rect/adapter.h"

// Tries every pair whose edges are on four marks: first around zero, and then at both
// ends of the range.
static inline void try_every_layout(int32_t least, int32_t most,
                                    bool (*is_right)(tb_rect a, tb_rect b)) {
    static const int low[] = {0, 1, 2, 0, 1, 0, 0, 1, 2, 3};
    static const int high[] = {1, 2, 3, 2, 3, 3, 0, 1, 2, 3};
    const int32_t marks[][4] = {{-1, 0, 1, 2}, {least, least + 1, most - 1, most}};
    for (int i = 0; i < 2 * 100 * 100 && !say_is_over(); i++) {
        const int32_t *at = marks[i / 10000];
        int ax = i % 10, bx = i / 10 % 10, ay = i / 100 % 10, by = i / 1000 % 10;
        tb_rect a = {at[low[ax]], at[low[ay]], at[high[ax]], at[high[ay]]};
        tb_rect b = {at[low[bx]], at[low[by]], at[high[bx]], at[high[by]]};
        if (!is_right(a, b))
            say_error("Of all the ways in which two rectangles can lie, this one goes "
                      "wrong.");
    }
}

#endif
