#ifndef COMMON_FORMS_LIMITS_H
#define COMMON_FORMS_LIMITS_H

#define FORM_MOST_ITEMS 2000000
// An answer with more numbers than this is refused, with this cause, by both programs.
#define FORM_MOST_ANSWER_VALUES 10000000
#define FORM_ANSWER_TOO_LARGE                                                          \
    "the answer is too large to print: the limit is 10000000 values"

#endif
