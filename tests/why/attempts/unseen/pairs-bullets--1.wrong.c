void hit(size_t bullet, size_t ship); // the grader supplies this

void find_hits(const tb_rect *bullets, size_t bullet_count, const tb_rect *ships,
               size_t ship_count) {
    size_t start = 0;
    for (size_t b = 0; b < bullet_count; b++) {
        while (start < ship_count && ships[start].x1 < bullets[b].x1)
            start++;
        for (size_t s = start; s < ship_count && ships[s].x1 <= bullets[b].x2; s++)
            if (tb_rect_meets(bullets[b], ships[s]))
                hit(b, s);
    }
}
