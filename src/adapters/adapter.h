// The library's side of an op.
#ifndef ADAPTERS_ADAPTER_H
#define ADAPTERS_ADAPTER_H

#include "src/adapters/call.h"

typedef struct {
    const char *op; // NULL ends a table
    void (*answer)(asked question);
} adapter;

// NULL if the library has no such op.
const adapter *adapter_find(const char *op);

#endif
