void hit(size_t bullet, size_t ship); // the grader supplies this

void find_hits(const tb_rect *bullets, size_t bullet_count, const tb_rect *ships,
               size_t ship_count) {
    size_t next_bullet = 0;
    for (size_t ship = 0; ship < ship_count; ship++) {
        // never look back
        while (next_bullet < bullet_count && bullets[next_bullet].x1 < ships[ship].x1) {
            next_bullet += 1;
        }
        for (size_t i = next_bullet; i < bullet_count; i++) {
            if (bullets[i].x1 > ships[ship].x2) {
                break;
            }
            if (tb_rect_meets(bullets[i], ships[ship])) {
                hit(i, ship);
            }
        }
    }
}
