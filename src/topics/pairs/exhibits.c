#include "src/topics/pairs/exhibits.h"

const exhibit pairs_exhibits[] = {
    {"pairs-field", pairs_show_field},
    {"pairs-sweep", pairs_show_sweep},
    {"pairs-scenes", pairs_show_scenes},
    {"pairs-strips", pairs_show_strips},
    {"pairs-roles", pairs_show_roles},
    {"pairs-places", pairs_show_places},
    {"pairs-sweep-steps", pairs_list_sweep},
    {"pairs-misses", pairs_list_misses},
    {"pairs-growth", pairs_list_growth},
    {"pairs-radix", pairs_list_radix},
    {0},
};
