// Whole files. A function that returns false leaves the cause in errno.
#ifndef COMMON_FILE_H
#define COMMON_FILE_H

#include "common/strings.h"
#include "common/text.h"

// Appends the file's bytes to `out`.
bool file_read(const char *path, text *out);
// Writes by rename, so that an interruption leaves the old file whole. It makes missing
// folders, keeps an old file's mode, and writes through a symbolic link.
bool file_write(const char *path, const char *bytes, size_t length);
// The same for a file that can be made again: it does not wait for the disk, and leaves
// alone a file that already holds these bytes.
bool file_update(const char *path, const char *bytes, size_t length);
// file_update() that ends the program with a message when it fails.
void file_must_update(const char *path, const text *content);
bool file_exists(const char *path);
bool file_is_regular(const char *path);
// Ends the program with a message if standard output has failed.
void must_flush_output(void);

bool folder_make(const char *path);
// Appends the names that end in `suffix`, sorted, without hidden ones.
bool folder_list(const char *path, const char *suffix, strings *names);
// "folder/name", for free(); the folder "." adds nothing.
char *path_join(const char *folder, const char *name);

#endif
