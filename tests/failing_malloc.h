// The test program is linked with malloc, calloc, realloc and free wrapped.
#ifndef TESTS_FAILING_MALLOC_H
#define TESTS_FAILING_MALLOC_H

// After this many more allocations, all fail. -1 ends the failures.
void fail_allocation_after(long successes);
// Compare it before and after a call; Check's own macros allocate, so use none between.
long live_allocations(void);

#endif
