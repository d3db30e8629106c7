#include "src/serve/start_page.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/process.h"

char *start_page_find(const course *course, const char *figure) {
    const book *book = &course->book;
    const exercise *chosen = course_chosen(course);
    if (chosen && !figure)
        return must_format("%s.html#exercise:%s", book->chapters[chosen->chapter].stem,
                           chosen->name);
    char *mark = must_format("<!-- live %s -->", figure ? figure : ""), *page = NULL;
    for (size_t i = 0; !page && i < book->chapter_count; i++) {
        const document *chapter = &book->chapters[i];
        if (figure && strstr(text_string(&chapter->source), mark))
            page = must_format("%s.html#figure:%s", chapter->stem, figure);
        else if (!figure && course->settings.chapter && course_includes(course, i))
            page = must_format("%s.html", chapter->stem);
    }
    free(mark);
    if (figure && !page)
        refuse_call("FIGURE=%s: no chapter has such a live figure.", figure);
    return page ? page : must_copy("");
}

// Other users can read a command's arguments, so the token goes in a private file.
void start_page_open(const char *address, const char *file) {
    remove(file);
    int page = open(file, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (page < 0)
        return;
    dprintf(page,
            "<!DOCTYPE html>\n<meta http-equiv=\"refresh\" content=\"0; url=%s\">\n"
            "<title>Tiebreak</title>\n<a href=\"%s\">Open the workbench</a>\n",
            address, address);
    close(page);
#ifdef __APPLE__
    char opener[] = "open";
#else
    char opener[] = "xdg-open";
#endif
    // In a group of its own, so that Ctrl+C leaves the browser open.
    char *whole = realpath(file, NULL);
    if (whole)
        process_start((char *[]){opener, whole, NULL},
                      (process_setup){-1, -1, -1, true});
    free(whole);
}
