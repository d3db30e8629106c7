typedef struct {
    size_t first, second;
} pair;

struct job {
    const tb_rect *crates;
    pair *out;
    size_t n;
};

static bool narrow(size_t i, size_t j, void *context) {
    struct job *job = context;
    tb_overlap o = tb_rect_overlap(job->crates[i], job->crates[j]);
    if (o.contact != TB_CONTACT_AREA)
        return false;
    job->out[job->n].first = i;
    job->out[job->n].second = j;
    job->n++;
    return true;
}

size_t find_sunk(const tb_rect *crates, size_t count, pair *sunk) {
    struct job job = {crates, sunk, 0};
    tb_rect_pairs(crates, count, narrow, &job);
    return job.n;
}
