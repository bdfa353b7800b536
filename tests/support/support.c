/* Assertions and files for the tests. */
#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void give_up(const char *why, const char *file, int line)
{
    print_error("%s\n", why);
    _fail(file, line);
    abort();
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("expected \"%s\" in:\n", part);
    give_up(text ? text : "(null)", file, line);
}

char *read_whole_file(const char *path, size_t *length)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        give_up(path, __FILE__, __LINE__);
    fseek(file, 0, SEEK_END);
    size_t size = ftell(file);
    rewind(file);
    char *text = calloc(size + 1, 1);
    REQUIRE(text && fread(text, 1, size, file) == size);
    fclose(file);
    if (length)
        *length = size;
    return text;
}

const char *corpus_path(const char *name)
{
    static char path[4096];
    const char *corpus = getenv("QEDOKU_CORPUS");
    if (!corpus || access(corpus, R_OK) != 0)
        skip();
    snprintf(path, sizeof path, "%s/%s", corpus, name);
    return path;
}
