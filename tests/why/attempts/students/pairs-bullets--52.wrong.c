void hit(size_t bullet, size_t ship); // the grader supplies this

void find_hits(const tb_rect *bullets, size_t bullet_count, const tb_rect *ships,
               size_t ship_count) {
    size_t *open = malloc((ship_count + 1) * sizeof(size_t));
    size_t head = 0, tail = 0;
    for (size_t b = 0; b < bullet_count; b++) {
        while (tail < ship_count && ships[tail].x1 <= bullets[b].x2) {
            open[tail] = tail;
            tail++;
        }
        while (head < tail && ships[open[head]].x2 < bullets[b].x1)
            head++;
        for (size_t k = head; k < tail && ships[open[k]].x1 <= bullets[b].x2; k++) {
            if (tb_rect_meets(bullets[b], ships[open[k]]))
                hit(b, open[k]);
        }
    }
    free(open);
}
