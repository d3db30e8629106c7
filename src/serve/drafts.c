// Text that has been typed and not yet run, kept as an editor keeps a swap file. Each
// tab has a draft of its own, so that none overwrites another's.
#include <stdio.h>
#include <stdlib.h>

#include "common/questions/parse.h"
#include "src/serve/actions.h"
#include "src/tutor/edits.h"

static char *drafts_path(const course *course, const exercise *exercise) {
    return state_path(course, "drafts/%s.json", exercise->name);
}

json_t *drafts_read(const course *course, const exercise *exercise) {
    char *path = drafts_path(course, exercise);
    json_t *drafts = json_load_file(path, 0, NULL);
    free(path);
    if (json_is_object(drafts))
        return drafts;
    json_decref(drafts);
    return json_object();
}

static void drafts_write(const course *course, const exercise *exercise,
                         const json_t *drafts) {
    char *path = drafts_path(course, exercise);
    text content = {0};
    text_add_json(&content, drafts);
    if (json_object_size(drafts))
        must_write(path, &content);
    else
        remove(path);
    text_free(&content);
    free(path);
}

// `drafts` has, by name, each {time, base, code} to store or {time} to remove. What is
// stored with a later time stays.
json_t *action_draft(session *self) {
    edits_lock(&self->course);
    json_t *drafts = drafts_read(&self->course, self->exercise), *draft = NULL;
    const char *name = NULL;
    json_object_foreach(json_at(self->request, "drafts"), name, draft) {
        const json_t *stored = json_object_get(drafts, name);
        if (json_integer_at(stored, "time") > json_integer_at(draft, "time"))
            continue;
        if (json_text_at(draft, "code") && json_text_at(draft, "base"))
            json_object_set(drafts, name, draft);
        else
            json_object_del(drafts, name);
    }
    drafts_write(&self->course, self->exercise, drafts);
    edits_unlock();
    json_decref(drafts);
    return json_object();
}
