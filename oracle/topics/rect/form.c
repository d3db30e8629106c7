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

static bool refuse_two_rules(const json_t *question, text *cause) {
    bool both = json_is_false(json_object_get(question, "touching")) &&
                json_is_true(json_object_get(question, "half_open"));
    if (both)
        text_add(cause, "\"touching\":false leaves out every edge, and "
                        "\"half_open\":true keeps two; give one of them");
    return both;
}

static const field contains_fields[] = {{"rect", &shape_rect, false},
                                        {"point", &shape_point, false},
                                        {"touching", &shape_flag, true},
                                        {"half_open", &shape_flag, true},
                                        {0}};
const form rect_contains_form = {
    "rect.contains",
    {.kind = SHAPE_OBJECT, .fields = contains_fields, .refuse = refuse_two_rules}};

const form *const rect_forms[] = {&rect_overlap_form, &rect_meets_form,
                                  &rect_contains_form, NULL};
