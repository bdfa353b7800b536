/* qedoku verify */
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "frontend/arguments.h"
#include "frontend/draw.h"
#include "frontend/messages.h"
#include "frontend/report.h"
#include "frontend/settings.h"

static char **folders;
static size_t folder_count;

static char *joined(const char *folder, const char *name)
{
    char *path;
    bool has_slash = !*name || !*folder || folder[strlen(folder) - 1] == '/';
    if (asprintf(&path, "%s%s%s", folder, has_slash ? "" : "/", name) < 0)
        out_of_memory();
    return path;
}

static void add_folder(char *path)
{
    char **grown = realloc(folders, (folder_count + 1) * sizeof *folders);
    if (!grown)
        out_of_memory();
    folders = grown;
    folders[folder_count++] = path;
}

static long last_number_in(const char *folder)
{
    long last = 0;
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        size_t digits = strspn(entry->d_name, "0123456789");
        long number = digits <= 7 && !entry->d_name[digits] ? strtol(entry->d_name, NULL, 10) : 0;
        last = number > last ? number : last;
    }
    if (listing)
        closedir(listing);
    return last;
}

/* A folder with no certificate of its own stands for the numbered ones in it, with no gaps. */
static void add_operand(const char *folder)
{
    char *claim = joined(folder, "certificate.json"), name[24];
    long last = access(claim, F_OK) == 0 ? 0 : last_number_in(folder);
    for (long number = 1; number <= last; number++) {
        snprintf(name, sizeof name, "%ld", number);
        add_folder(joined(folder, name));
    }
    if (last == 0)
        add_folder(joined(folder, ""));
    free(claim);
}

static void write_valid(struct job *job, const qed_result *result)
{
    static const char *const meanings[] = {
        [QED_VERDICT_UNKNOWN] = "was not checked to the end",
        [QED_VERDICT_NONE] = "proves that its puzzle has no solution",
        [QED_VERDICT_UNIQUE] = "proves that its puzzle has exactly one solution",
        [QED_VERDICT_MULTIPLE] = "shows two solutions of its puzzle",
    };
    bool finished = result->verdict != QED_VERDICT_UNKNOWN;
    if (settings.json) {
        result_begin_solved(job, result);
        field_text(job->out, "certificate", job->source);
        field_boolean(job->out, "valid", finished);
        result_end(job);
        return;
    }
    write_verdict(job->out, result->verdict, qed_verdict_name(result->verdict));
    fputs(finished ? " (verified: " : " (", job->out);
    write_printable(job->out, job->source);
    fprintf(job->out, " %s)", meanings[result->verdict]);
    end_line_with_name(job);
    /* A certificate is about the puzzle in it, so a person should see which that is. */
    if (settings.drawn && job->only)
        draw_grid(job->out, job->puzzle,
                  result->solution ? result->solution : spec_of(job->puzzle).givens, NULL);
}

static void write_invalid(struct job *job, const qed_error *error)
{
    if (settings.json) {
        result_begin(job, "invalid");
        field_text(job->out, "certificate", job->source);
        field_boolean(job->out, "valid", false);
        field_text(job->out, "message", error->message);
        result_end(job);
        return;
    }
    char *place = joined(job->source, error->message);
    fprintf(job->out, "%sinvalid%s (", style(STYLE_BAD), style(STYLE_PLAIN));
    write_printable(job->out, place);
    fputs(")\n", job->out);
    free(place);
}

static void verify(struct job *job)
{
    job->source = folders[job->index - 1];
    const qed_result *result;
    qed_error error;
    qed_status status = qed_verify(job->solver, job->source, &job->puzzle, &result, &error);
    if (status == QED_ERROR_INPUT) {
        job->exit = EXIT_NO;
        write_invalid(job, &error);
    } else if (!job_fail(job, status, &error)) {
        job->exit = exit_for_verdict(result->verdict, EXIT_SEVERAL);
        write_valid(job, result);
    }
}

static enum exit_code run(struct operands operands)
{
    if (operands.count == 0)
        usage_error("verify needs the folder of a certificate");
    for (int i = 0; i < operands.count; i++)
        add_operand(operands.items[i]);
    enum exit_code code = batch_run_counted(&(struct batch){.work = verify}, folder_count);
    while (folder_count > 0)
        free(folders[--folder_count]);
    free(folders);
    return code;
}

const struct command command_verify = {
    .name = "verify",
    .operands = "DIR...",
    .summary = "check a certificate",
    .description = "Checks a certificate from unique --proof, and trusts neither CaDiCaL nor the "
                   "CNF in it: it checks the solution, encodes the puzzle again, compares the "
                   "formulas and follows the proof. A folder of numbered certificates works too.\n"
                   "It exits with 0 only for a valid certificate of uniqueness, with 3 for a valid "
                   "one of several solutions, and with 1 for any other.",
    .example = "qedoku unique --proof proof examples/killer.txt\nqedoku verify proof",
    .shared = FLAGS_OUTPUT | FLAGS_JSON | FLAGS_COLOR | FLAGS_JOBS | FLAGS_TIMEOUT,
    .run = run,
};
