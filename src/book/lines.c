#include "src/book/lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"

lines lines_split(const char *bytes, size_t length) {
    lines all = {.end = bytes + length};
    const char *at = bytes;
    if (length >= 3 && memcmp(at, "\xEF\xBB\xBF", 3) == 0)
        at += 3;
    while (at < all.end) {
        const char *start = at;
        while (at < all.end && *at != '\n' && *at != '\r')
            at++;
        *APPEND(all.items, all.count) = (line){start, (size_t)(at - start)};
        if (at < all.end)
            at += at[0] == '\r' && at + 1 < all.end && at[1] == '\n' ? 2 : 1;
    }
    return all;
}

line lines_at(const lines *all, int number) {
    if (number < 1 || (size_t)number > all->count)
        return (line){all->end, 0};
    return all->items[number - 1];
}

const char *lines_ending(const lines *all, int number) {
    line here = lines_at(all, number);
    const char *end = here.start + here.length;
    if (end == all->end)
        return number > 1 ? lines_ending(all, 1) : "\n";
    if (*end == '\n')
        return "\n";
    return end + 1 < all->end && end[1] == '\n' ? "\r\n" : "\r";
}

void lines_free(lines *all) {
    free(all->items);
    *all = (lines){0};
}

line line_trim(line whole) {
    while (whole.length && isspace((unsigned char)whole.start[0]))
        whole = (line){whole.start + 1, whole.length - 1};
    while (whole.length && isspace((unsigned char)whole.start[whole.length - 1]))
        whole.length--;
    return whole;
}

bool line_starts(line whole, const char *prefix) {
    size_t length = strlen(prefix);
    return whole.length >= length && memcmp(whole.start, prefix, length) == 0;
}

bool line_ends(line whole, const char *suffix) {
    size_t length = strlen(suffix);
    return whole.length >= length &&
           memcmp(whole.start + whole.length - length, suffix, length) == 0;
}

static bool in_word(char letter) {
    return isalnum((unsigned char)letter) || letter == '-' || letter == '_';
}

bool line_has_word(line whole, const char *word) {
    size_t length = strlen(word);
    for (size_t at = 0; at + length <= whole.length; at++)
        if (memcmp(whole.start + at, word, length) == 0 &&
            (at == 0 || !in_word(whole.start[at - 1])) &&
            (at + length == whole.length || !in_word(whole.start[at + length])))
            return true;
    return false;
}

fence line_fence(line whole) {
    line rest = line_trim(whole);
    while (line_starts(rest, ">"))
        rest = line_trim((line){rest.start + 1, rest.length - 1});
    if (!line_starts(rest, "```") && !line_starts(rest, "~~~"))
        return (fence){0};
    fence found = {.mark = rest.start[0]};
    while (found.length < rest.length && rest.start[found.length] == found.mark)
        found.length++;
    found.has_info = found.length < rest.length;
    return found;
}
