// Between `make why` and the code that it links with an exercise's.
#ifndef WHY_RUNTIME_PROTOCOL_H
#define WHY_RUNTIME_PROTOCOL_H

// A field of each question. A traced unit gets the number of the call to follow.
//
// A schema gets a string of numbers: how many calls and turns of loops a mutant may
// take; and then for each mutant its count of edits, and each edit, its test and its
// site. It gives the different `answers` as JSON text, and in `given` the place of each
// mutant's answer, or one of these. `fuel` is what the last one had left.
#define ORDERS "why"
enum { GAVE_FAULT = -1, GAVE_UP = -2 };
enum { MOST_MUTANTS_ASKED = 256 };

// A test's number gives two operands and a comparison. Operand 0 is the number 0.
enum { TEST_COMPARISONS = 6, TEST_OPERANDS = 64 };

enum { MOST_NODES = 1 << 14 };

#endif
