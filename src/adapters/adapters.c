#include <string.h>

#include "src/adapters/adapter.h"
#include "topics.h"

#define DECLARE(topic) extern const adapter topic##_adapters[];
#define LIST(topic) topic##_adapters,
EACH_TOPIC(DECLARE)
static const adapter *const tables[] = {EACH_TOPIC(LIST) NULL};

const adapter *adapter_find(const char *op) {
    for (const adapter *const *table = tables; *table; table++)
        for (const adapter *entry = *table; entry->op; entry++)
            if (strcmp(entry->op, op) == 0)
                return entry;
    return NULL;
}
