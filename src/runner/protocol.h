// Between the tutor and the runner, the process in which a learner's code runs.
//
// A request is a line "MODE<tab>UNIT<tab>QUESTION". UNIT is the path of a compiled
// harness, or is empty for the library's own adapter. A question's "entry", if it has
// one, names the unit's function to call in place of `harness`, and its "skip_calls"
// says how many of the code's calls to leave unrecorded. A reply is one of:
//
//   @EVENT                                      any number, before the reply proper
//   =ANSWER
//   !KIND<tab>DETAIL<tab>FILE:LINE<tab>FRAMES   a fault; the worker then ends
//   #STATUS                                     the worker has ended, and been replaced
//
// FRAMES are the callers that lie in the unit ("u1f3") or the library ("l2a0"), as
// offsets. An empty request ends the worker. What the code prints is thrown away,
// except in the traced mode, when it goes to the runner's standard error.
#ifndef RUNNER_PROTOCOL_H
#define RUNNER_PROTOCOL_H

enum { REQUEST_NORMAL = 'u', REQUEST_QUICK = 'h', REQUEST_TRACED = 'c' };

enum {
    NORMAL_MILLISECONDS = 500, // of processor time, so that a busy machine is no fault
    QUICK_MILLISECONDS = 40,
    // For all the cases together, beyond an allowance for each.
    OVERALL_SECONDS = 10,
    ALLOWANCE_MILLISECONDS = 10,
    WAITING_SECONDS = 10,
    MOST_MEGABYTES = 256,
    MOST_PRINTED_BYTES = 1 << 16,
    MOST_EVENT_BYTES = 1 << 20,
};

#endif
