#include <tiebreak/middle.h>

#include "src/adapters/adapter.h"

static void answer(asked question) {
    say_integer("middle",
                tb_middle(ask_int32(question, "a"), ask_int32(question, "b")));
}

const adapter middle_adapters[] = {{"middle.find", answer}, {0}};
