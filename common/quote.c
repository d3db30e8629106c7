// Text on its way into a page, a terminal or a command.
#include <string.h>

#include "common/text.h"

void text_add_markup(text *out, const char *string) {
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    for (; *string; string++) {
        const char *found = strchr(special, *string);
        if (found)
            text_add(out, entities[found - special]);
        else if ((unsigned char)*string < ' ' && !strchr("\t\n\r", *string))
            text_add(out, "\xEF\xBF\xBD"); // XML has no way to write these
        else
            text_add_part(out, string, 1);
    }
}

// The bytes of the printable character here, or 0.
static size_t printable_length(const unsigned char *at, size_t left) {
    if (*at < 0x80)
        return (*at >= ' ' && *at != 0x7F) || *at == '\t' || *at == '\n';
    size_t length = *at >= 0xF0 ? 4 : *at >= 0xE0 ? 3 : 2;
    if (*at < 0xC2 || *at > 0xF4 || length > left)
        return 0;
    unsigned code = *at & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (at[i] & 0x3FU);
    }
    static const unsigned least[] = {0, 0, 0xA0, 0x800, 0x10000};
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

void text_add_printable(text *out, const char *bytes, size_t length, size_t most) {
    size_t at = 0;
    while (at < length && at < most) {
        size_t size = printable_length((const unsigned char *)bytes + at, length - at);
        if (size)
            text_add_part(out, bytes + at, size);
        else
            text_printf(out, "\\x%02X", (unsigned char)bytes[at]);
        at += size ? size : 1;
    }
    if (at < length)
        text_add(out, "…");
}

void text_add_shell_word(text *out, const char *string) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789_-+=.,/:@%";
    if (*string && !string[strspn(string, plain)]) {
        text_add(out, string);
        return;
    }
    text_add(out, "'");
    for (; *string; string++) {
        if (*string == '\'')
            text_add(out, "'\\''");
        else
            text_add_part(out, string, 1);
    }
    text_add(out, "'");
}
