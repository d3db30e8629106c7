// What each class of `bus.simulate` promises. Only the classes that name wrapping or
// epochs have any, so that an exercise can leave those out.
#ifndef ORACLE_TOPICS_BUS_CLASSES_SIMULATION_H
#define ORACLE_TOPICS_BUS_CLASSES_SIMULATION_H

#include "oracle/topics/bus/solve_simulation.h"

bool bus_is_ideal(const json_t *question);
bool bus_is_delayed(const json_t *question);
bool bus_is_skewed(const json_t *question);
bool bus_contends_again(const json_t *question);
bool bus_flickers(const json_t *question);
bool bus_has_wrong_winner(const json_t *question);
bool bus_is_deserted(const json_t *question);
bool bus_is_wide(const json_t *question);
bool bus_wrap_misleads(const json_t *question);
bool bus_difference_cures(const json_t *question);
bool bus_difference_misleads(const json_t *question);
bool bus_ties_when_wrapped(const json_t *question);
bool bus_has_safe_epochs(const json_t *question);
bool bus_needs_whole_epoch(const json_t *question);
bool bus_has_short_epoch(const json_t *question);
bool bus_runs_to_extremes(const json_t *question);
bool bus_has_extreme_epochs(const json_t *question);

#endif
