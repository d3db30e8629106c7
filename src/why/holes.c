#include "src/why/why.h"
int prove_edits(grader *grader) {
    return !grader;
}
