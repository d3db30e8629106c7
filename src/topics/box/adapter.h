#ifndef TOPICS_BOX_ADAPTER_H
#define TOPICS_BOX_ADAPTER_H

#include <tiebreak/box.h>

#include "src/adapters/point.h"
#include "src/topics/rect/adapter.h"

typedef struct {
    tb_rect box;
    tb_point move;
    tb_rect *walls; // in ask_memory()
    size_t count;
} slide_question;

slide_question ask_slide(asked question);
// The fields of box.sweep's answer. A learner's sweep may hold anything.
void say_sweep(tb_sweep sweep);
// Its `hit`, from a yes or a no. A yes that is right gets the true kind.
void say_whether_hit(asked question, bool hits);

// For the figures alone: the steps on the way to each op's answer.
void box_sweep_steps(asked question);
void box_slide_steps(asked question);

#endif
