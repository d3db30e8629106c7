#ifndef ORACLE_TOPICS_BUS_FORM_H
#define ORACLE_TOPICS_BUS_FORM_H

#include "common/forms/form.h"

// One whole epoch of the most nodes at the longest delay takes the most ticks.
enum { BUS_MOST_SIMULATED = 100, BUS_MOST_DELAY = 100, BUS_MOST_TICKS = 10000 };

extern const form bus_arbitrate_form, bus_simulate_form, bus_epoch_form;

#endif
