// The topics, in the book's order. Each has four tables: TOPIC_forms, TOPIC_ops,
// TOPIC_adapters and TOPIC_exhibits.
#ifndef FORMS_TOPICS_H
#define FORMS_TOPICS_H

#define EACH_TOPIC(DO)                                                                 \
    DO(tile)                                                                           \
    DO(fraction)                                                                       \
    DO(rect)                                                                           \
    DO(route)                                                                          \
    DO(hex)                                                                            \
    DO(bus)                                                                            \
    DO(pairs)                                                                          \
    DO(longroute)                                                                      \
    DO(segment)

#endif
