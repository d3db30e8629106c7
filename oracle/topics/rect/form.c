#include "oracle/topics/rect/form.h"

static const field overlap_fields[] = {{"a", &shape_rect, false},
                                       {"b", &shape_rect, false},
                                       {"touching", &shape_flag, true},
                                       {0}};
const form rect_overlap_form = {"rect.overlap",
                                {.kind = SHAPE_OBJECT, .fields = overlap_fields}};

static const char *const methods[] = {"both", "centres", "intervals", NULL};
static const shape shape_method = {.kind = SHAPE_WORD, .words = methods};
static const field meets_fields[] = {{"a", &shape_rect, false},
                                     {"b", &shape_rect, false},
                                     {"touching", &shape_flag, true},
                                     {"method", &shape_method, true},
                                     {0}};
const form rect_meets_form = {"rect.meets",
                              {.kind = SHAPE_OBJECT, .fields = meets_fields}};

const form *const rect_forms[] = {&rect_overlap_form, &rect_meets_form, NULL};
