/* Where results go, and what becomes of the -o file at the end of a run. */
#include "frontend/output.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "frontend/interrupt.h"
#include "frontend/messages.h"
#include "frontend/settings.h"

static struct draft output;
static int write_errno;
static bool target_is_input;
static char partial_path[PATH_MAX]; /* a name beside the -o file that is not in use */

static mode_t mode_for_new_file(void)
{
    mode_t mask = umask(022);
    umask(mask);
    return 0666 & ~mask;
}

/* A device, a pipe, a file that is open already and a link to nothing cannot be renamed over. */
static bool is_written_directly(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return lstat(path, &status) == 0;
    return !S_ISREG(status.st_mode) || strncmp(path, "/dev/std", 8) == 0 ||
           strncmp(path, "/dev/fd/", 8) == 0 || strncmp(path, "/proc/", 6) == 0;
}

static char *temporary_beside(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *temporary;
    if (asprintf(&temporary, "%.*s.qedoku-XXXXXX", slash ? (int)(slash + 1 - path) : 0, path) < 0)
        out_of_memory();
    return temporary;
}

bool draft_open(struct draft *draft, const char *path)
{
    *draft = (struct draft){0};
    if (is_written_directly(path))
        return (draft->file = fopen(path, "a")) != NULL;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && access(path, W_OK) != 0)
        return false;
    /* Through a symbolic link, it is the file behind that is replaced. */
    draft->path = exists ? realpath(path, NULL) : strdup(path);
    if (!draft->path)
        return false;
    draft->temporary = temporary_beside(draft->path);
    int descriptor = mkstemp(draft->temporary);
    if (descriptor >= 0) {
        fchmod(descriptor, exists ? old.st_mode & 0777 : mode_for_new_file());
        draft->file = fdopen(descriptor, "w");
    } else {
        draft->temporary[0] = '\0';
    }
    if (!draft->file)
        draft_discard(draft);
    return draft->file != NULL;
}

void draft_discard(struct draft *draft)
{
    int cause = errno;
    if (draft->file)
        fclose(draft->file);
    if (draft->temporary && draft->temporary[0])
        unlink(draft->temporary);
    free(draft->path);
    free(draft->temporary);
    *draft = (struct draft){0};
    errno = cause;
}

bool draft_keep(struct draft *draft)
{
    bool whole = !ferror(draft->file);
    whole &= fclose(draft->file) == 0;
    draft->file = NULL;
    if (whole && draft->temporary) {
        whole = rename(draft->temporary, draft->path) == 0;
        if (whole)
            draft->temporary[0] = '\0';
    }
    draft_discard(draft);
    return whole;
}

FILE *output_stream(void)
{
    if (!settings.output)
        return stdout;
    if (output.file)
        return output.file;
    for (int number = 1; number == 1 || (number < 1000 && access(partial_path, F_OK) == 0);
         number++)
        snprintf(partial_path, sizeof partial_path, "%s.partial%.0d", settings.output,
                 number > 1 ? number : 0);
    if (!draft_open(&output, settings.output)) {
        say("cannot write %s: %s", settings.output, strerror(errno));
        exit(EXIT_BAD_INPUT);
    }
    return output.file;
}

bool output_flush(void)
{
    FILE *file = output.file ? output.file : stdout;
    if (!write_errno && (fflush(file) != 0 || ferror(file))) {
        write_errno = errno ? errno : EIO;
        stop_all_work();
    }
    return !write_errno;
}

void output_notice_input(int descriptor)
{
    struct stat input, target;
    if (settings.output && fstat(descriptor, &input) == 0 && stat(settings.output, &target) == 0)
        target_is_input |= input.st_dev == target.st_dev && input.st_ino == target.st_ino;
}

/* What was finished is kept beside a file that the run has not earned the right to replace. */
static void set_aside(void)
{
    say("%s is left as it was; this run's output is in %s", settings.output, partial_path);
    free(output.path);
    if (!(output.path = strdup(partial_path)))
        out_of_memory();
}

static bool close_file(enum exit_code code)
{
    if (output.temporary && code != EXIT_DONE) {
        bool answered = code == EXIT_NO || code == EXIT_SEVERAL || code == EXIT_OPEN;
        if (ftell(output.file) == 0) {
            draft_discard(&output);
            return true;
        }
        if (access(output.path, F_OK) == 0 && (!answered || target_is_input))
            set_aside();
    }
    return draft_keep(&output);
}

enum exit_code output_close(enum exit_code code)
{
    bool to_file = output.file != NULL;
    if (output_flush() && to_file && !close_file(code))
        write_errno = errno;
    if (!write_errno)
        return code;
    if (to_file)
        draft_discard(&output);
    /* A reader that has had enough, as head has, needs no message. */
    if (write_errno != EPIPE)
        say("cannot write %s: %s", to_file ? settings.output : "the output", strerror(write_errno));
    return exit_worst(code, EXIT_BAD_INPUT);
}

void output_abandon(void)
{
    struct stat status;
    if (!output.temporary)
        return;
    if (stat(output.temporary, &status) == 0 && status.st_size > 0 &&
        link(output.temporary, partial_path) != 0)
        return; /* it keeps its temporary name, rather than be lost */
    unlink(output.temporary);
}
