/* A folder that gets one entry for each puzzle of a batch: FOLDER/1, FOLDER/2 and so on. */
#ifndef FRONTEND_SOLVING_NUMBERED_H
#define FRONTEND_SOLVING_NUMBERED_H

#include "frontend/batch.h"

/* The path of the job's entry, to be freed. It makes the folder if that is missing. */
char *numbered_path(const struct job *job, const char *folder, const char *suffix);

/* Fails the job with "cannot write PATH" and the cause in errno. */
void job_fail_to_write(struct job *job, const char *path);

#endif
