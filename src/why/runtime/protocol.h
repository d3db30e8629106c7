// Between `make why` and the code that it links with an exercise's.
#ifndef WHY_RUNTIME_PROTOCOL_H
#define WHY_RUNTIME_PROTOCOL_H

// A field of each question. A traced unit gets the number of the call to follow. A
// schema gets a list: how many calls and turns of loops it may take, and then an edit,
// its test and its site for each edit to make.
#define ORDERS "why"
#define OUT_OF_FUEL "out of fuel"

// A test's number gives two operands and a comparison. Operand 0 is the number 0.
enum { TEST_COMPARISONS = 6, TEST_OPERANDS = 64 };

enum { MOST_NODES = 1 << 14 };

#endif
