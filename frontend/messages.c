/* Messages to the user. */
#include "frontend/messages.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

#include "frontend/output.h"
#include "frontend/progress.h"

void write_printable(FILE *out, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        int length = control_length((const char *)at);
        fputc(length ? '?' : *at, out);
        at += length ? length : 1;
    }
}

int control_length(const char *text)
{
    const unsigned char *at = (const unsigned char *)text;
    if (at[0] < 0x20 || at[0] == 0x7f)
        return 1;
    if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0)
        return 2;
    bool breaks_or_reorders = at[0] == 0xe2 && ((at[1] == 0x80 && at[2] >= 0xa8 && at[2] <= 0xae) ||
                                                (at[1] == 0x81 && at[2] >= 0xa6 && at[2] <= 0xa9));
    return breaks_or_reorders ? 3 : 0;
}

void write_message(FILE *out, const char *source, int64_t line, int column, const char *text)
{
    write_printable(out, source ? source : "qedoku");
    if (source && line)
        fprintf(out, ":%" PRId64, line);
    if (source && line && column)
        fprintf(out, ":%d", column);
    fputs(": ", out);
    write_printable(out, text);
    fputc('\n', out);
}

static void tell(const char *source, int64_t line, int column, const char *text)
{
    progress_hide();
    fflush(stdout);
    write_message(stderr, source, line, column, text);
    progress_resume();
}

void say(const char *format, ...)
{
    char text[5000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    tell(NULL, 0, 0, text);
}

enum exit_code say_error(const char *source, qed_status status, const qed_error *error)
{
    tell(source, error->line, error->column, error->message);
    return exit_for_status(status);
}

void out_of_memory(void)
{
    fputs("qedoku: out of memory\n", stderr);
    output_abandon();
    _exit(EXIT_OUR_FAULT);
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        out_of_memory();
    return memory;
}
