#include "cli/obj.h"

void obj_export(const json_t *question, text *cause) {
    (void)question;
    text_add(cause, "op: only hex.map and hex.cell have a mesh");
}
