#include "sweep.h"

bool hits(tb_rect box, tb_point move, tb_rect wall) {
    return sweep_box(box, move, wall).hit != TB_HIT_NONE;
}
