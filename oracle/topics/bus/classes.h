// What each class of `bus.arbitrate` promises. A class describes the nodes alone, as if
// the higher priority won.
#ifndef ORACLE_TOPICS_BUS_CLASSES_H
#define ORACLE_TOPICS_BUS_CLASSES_H

#include "oracle/topics/bus/solve.h"

enum { BUS_CROWD = 100 }; // the most nodes that the exercises promise

bool bus_is_single(const json_t *question);
bool bus_is_distinct(const json_t *question);
bool bus_is_adjacent(const json_t *question);
bool bus_is_equal_value(const json_t *question);
bool bus_is_all_equal(const json_t *question);
bool bus_has_twins(const json_t *question);
bool bus_is_at_the_mean(const json_t *question);
bool bus_is_against(const json_t *question);
bool bus_is_negative(const json_t *question);
bool bus_is_slow(const json_t *question);
bool bus_is_extreme(const json_t *question);
bool bus_is_carry(const json_t *question);
bool bus_is_crowd(const json_t *question);

#endif
