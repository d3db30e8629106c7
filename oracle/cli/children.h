// Ending all that a judged program has started, and nothing else.
#ifndef ORACLE_CLI_CHILDREN_H
#define ORACLE_CLI_CHILDREN_H

#include <stdbool.h>
#include <sys/types.h>

// A process can have children that it never started, as after `sleep 9 & exec judge`.
// So this returns in a new process, which has none, and which on Linux adopts whatever
// its own children leave running. The old one passes signals on, and ends as it does.
void children_isolate(void);

// From here to children_end(), a signal that would end us is put off.
void children_hold_signals(void);
bool children_interrupted(void);
// Kills and waits for a child, its process group and all that we have adopted.
void children_end(pid_t child);

#endif
