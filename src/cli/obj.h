#ifndef CLI_OBJ_H
#define CLI_OBJ_H

#include <jansson.h>

#include "base/text.h"

// Writes the mesh of an accepted question to standard output as a Wavefront OBJ, or
// else the cause of refusing it.
void obj_export(const json_t *question, text *cause);

#endif
