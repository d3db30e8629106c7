// The game asks only other topics' questions.
#include "common/forms/form.h"

const form *const game_forms[] = {NULL};
