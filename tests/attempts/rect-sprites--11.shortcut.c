typedef struct {
    int32_t x, y, width, height;
} sprite;

bool sprites_meet(sprite a, sprite b) {
    return tb_rect_meets_by_centres((tb_rect){a.x, a.y, a.x + a.width, a.y + a.height},
                                    (tb_rect){b.x, b.y, b.x + b.width, b.y + b.height});
}
