// What every WebAssembly module of the book needs besides the code that it runs.
#include <stdint.h>
#include <stdlib.h>

static uint32_t fuel;

// The compiler calls this in every basic block. A page cannot interrupt a module, so an
// endless loop has to stop itself.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __sanitizer_cov_trace_pc(void) {
    if (fuel == 0)
        __builtin_trap();
    fuel--;
}

// This C library leaves these two undefined, and the 128-bit routines ask for them.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__attribute__((weak)) uintptr_t __stack_chk_guard;
__attribute__((weak)) void __stack_chk_fail(void) {
    __builtin_trap();
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

void live_refuel(uint32_t steps) {
    fuel = steps;
}

uint32_t live_fuel(void) {
    return fuel;
}

void *live_alloc(size_t count, size_t size) {
    return count && size ? calloc(count, size) : calloc(1, 1);
}

void live_free(void *block) {
    free(block);
}
