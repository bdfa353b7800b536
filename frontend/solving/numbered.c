/* A folder that gets one entry for each puzzle of a batch. */
#include "frontend/solving/numbered.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "frontend/messages.h"

char *numbered_path(const struct job *job, const char *folder, const char *suffix)
{
    mkdir(folder, 0777); /* a failure shows when the entry is made */
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    char *path;
    if (asprintf(&path, "%s%s%" PRIu64 "%s", folder, slash, job->index, suffix) < 0)
        out_of_memory();
    return path;
}

void job_fail_to_write(struct job *job, const char *path)
{
    qed_error error = {0};
    snprintf(error.message, sizeof error.message, "cannot write %s: %s", path, strerror(errno));
    job_fail(job, QED_ERROR_IO, &error);
}
