/* Where results go. A file is written beside its target and renamed when it is whole, so a
 * failed run never destroys what was there, even if that was its input. */
#ifndef FRONTEND_OUTPUT_H
#define FRONTEND_OUTPUT_H

#include "frontend/command.h"

/* A file on its way to `path`. A device or a pipe is written directly. */
struct draft {
    FILE *file;
    char *path, *temporary;
};

/* Both are false with errno set. draft_keep closes the file either way. */
bool draft_open(struct draft *draft, const char *path);
bool draft_keep(struct draft *draft);
void draft_discard(struct draft *draft);

/* Standard output or the -o file, opened on first use. If that fails the program ends. */
FILE *output_stream(void);

/* Flushes it. If a write has failed, this stops all work and returns false. */
bool output_flush(void);

/* Tells the output which files are inputs, since only a clean run may replace one of those. */
void output_notice_input(int descriptor);

/* main calls this with the run's exit code, and gets the code to exit with. */
enum exit_code output_close(enum exit_code code);

/* On the way to an abrupt end, leaves what was written as FILE.partial. Safe in a signal handler.
 */
void output_abandon(void);

#endif
