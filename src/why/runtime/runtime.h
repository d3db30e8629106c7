// What rewritten code calls. It is compiled with the learner's code, so it includes
// nothing and all its names start alike.
#ifndef WHY_RUNTIME_RUNTIME_H
#define WHY_RUNTIME_RUNTIME_H

struct asked_value;
typedef void why_harness(const struct asked_value *question);

// ---- A schema ----

// Runs mutants. `on` has a place for each edit: 0, or 1 more than its test's number.
void why_run_mutants(why_harness *harness, const struct asked_value *question,
                     unsigned *on);
// Whether an edit is on at this node. In a traced run, the node's number is an event.
int why_site(unsigned node);
int why_step(void);
int why_test(unsigned on, const long double *operands);

// ---- A trace, whose events are [node, kind, depth, text] ----

void why_run_traced(why_harness *harness, const struct asked_value *question);
int why_enter(int counts);
void why_leave(const int *frame);
// Starts a note, if it is wanted. The others spell it out and send it.
int why_wants(unsigned node, const char *kind);
void why_put(const char *words);
void why_put_char(char value);
void why_put_real(long double value);
__extension__ void why_put_signed(__int128 value);
__extension__ void why_put_unsigned(unsigned __int128 value);
void why_send(void);

#endif
