// A small grid holds every coincidence that two segments can have, so try all of it.
#include "oracle/topics/segment/generate.h"
#include "oracle/topics/segment/segment.h"
#include "src/adapters/adapter.h"
#include "src/adapters/json_call.h"
#include "tests/suite.h"

enum { WIDTH = 3, HEIGHT = 4, CELLS = WIDTH * HEIGHT };

START_TEST(the_library_agrees_on_every_pair_in_a_grid) {
    const adapter *library = adapter_find("segment.intersect");
    for (int number = 0; number < CELLS * CELLS * CELLS * CELLS; number++) {
        ivec ends[4];
        for (int i = 0, rest = number; i < 4; i++, rest /= CELLS)
            ends[i] = (ivec){rest % CELLS % WIDTH - 1, rest % CELLS / WIDTH - 1};
        size_t mark = exact_mark();
        json_t *question = segment_question(ends);
        json_t *expected = segment_solve(question);
        json_t *actual = call_with_json(library->answer, question);
        if (!json_equal(expected, actual))
            ck_abort_msg("they disagree on %s", json_dumps(question, JSON_COMPACT));
        json_decref(actual);
        json_decref(expected);
        json_decref(question);
        exact_release(mark);
    }
}
END_TEST

SUITE(segment) {
    tcase_add_test(tests, the_library_agrees_on_every_pair_in_a_grid);
}
