// The test program is linked with malloc, calloc, realloc and free wrapped.
#ifndef TESTS_FAILING_MALLOC_H
#define TESTS_FAILING_MALLOC_H

// After this many more allocations, one fails: a later failure could hide that it went
// unchecked. -1 calls it off.
void fail_allocation_after(long successes);
// Compare it before and after a call; Check's own macros allocate, so use none between.
long live_allocations(void);

#endif
