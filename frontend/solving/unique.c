/* qedoku unique */
#include <dirent.h>
#include <stdlib.h>
#include <unistd.h>

#include "frontend/arguments.h"
#include "frontend/draw.h"
#include "frontend/messages.h"
#include "frontend/report.h"
#include "frontend/settings.h"
#include "frontend/solving/answer.h"
#include "frontend/solving/numbered.h"
#include "frontend/solving/outside.h"

static const char *proof_folder;

static const struct flag flags[] = {
    {"proof", 0, FLAG_PATH, &proof_folder, "DIR",
     "write a certificate into this new or empty folder; several go in DIR/1, DIR/2 and so on"},
    OUTSIDE_SOLVER_FLAG,
    {0},
};

static void write_line(struct job *job, const qed_result *result, const char *certificate)
{
    FILE *out = job->out;
    write_verdict(out, result->verdict, qed_verdict_name(result->verdict));
    const uint8_t *grids[] = {result->solution, result->second};
    for (int i = 0; i < 2 && grids[i] && !settings.drawn; i++) {
        fputc(' ', out);
        write_grid_word(out, job->puzzle, grids[i]);
    }
    if (result->second) {
        fputs(" (they differ at ", out);
        write_differences(out, job->puzzle, result->solution, result->second, 12);
        fputc(')', out);
    }
    if (result->reason)
        fprintf(out, " (%s)", result->reason);
    if (certificate) {
        fputs(" certified in ", out);
        write_printable(out, certificate);
    }
    end_line_with_name(job);
    if (result->second && settings.drawn)
        draw_two_grids(out, job->puzzle, result->solution, result->second);
}

static void report(struct job *job, const qed_result *result, const char *certificate)
{
    job->exit = exit_for_verdict(result->verdict, EXIT_SEVERAL);
    if (settings.json) {
        result_begin_solved(job, result);
        if (certificate)
            field_text(job->out, "certificate", certificate);
        if (outside_command && result->exact)
            field_boolean(job->out, "unchecked", true);
        result_end(job);
    } else {
        write_line(job, result, certificate);
        if (outside_command)
            note_outside_claim(job, result);
    }
    note_after_answer(job, result->verdict);
}

static void judge(struct job *job)
{
    const qed_result *result;
    qed_error error;
    if (!job_fail(job, qed_solve(job->solver, job->puzzle, &result, &error), &error))
        report(job, result, NULL);
}

static void judge_outside(struct job *job)
{
    struct outside_answer answer;
    if (outside_solve(job, false, &answer))
        report(job, answer.result, NULL);
    qed_formula_free(answer.formula);
}

static void prove(struct job *job)
{
    char *numbered = job->only ? NULL : numbered_path(job, proof_folder, "");
    const char *folder = numbered ? numbered : proof_folder;
    const qed_result *result;
    qed_error error;
    if (!job_fail(job, qed_prove(job->solver, job->puzzle, folder, &result, &error), &error))
        report(job, result, result->verdict == QED_VERDICT_UNKNOWN ? NULL : folder);
    free(numbered);
}

/* Certificates of two runs in one folder would pass for one collection's. */
static bool has_entries(const char *folder)
{
    DIR *listing = opendir(folder);
    int entries = 0;
    while (listing && entries <= 2 && readdir(listing))
        entries++;
    if (listing)
        closedir(listing);
    return entries > 2; /* "." and ".." */
}

static enum exit_code run(struct operands operands)
{
    if (proof_folder && outside_command)
        usage_error("--proof cannot go with --solver: proofs come from the embedded CaDiCaL");
    if (proof_folder && has_entries(proof_folder)) {
        say("%s is not empty; a certificate needs a new or empty folder", proof_folder);
        return EXIT_BAD_INPUT;
    }
    struct batch batch = {.work = proof_folder      ? prove
                                  : outside_command ? judge_outside
                                                    : judge,
                          .needs_only = proof_folder != NULL};
    bool is_new = proof_folder && access(proof_folder, F_OK) != 0;
    enum exit_code code = batch_run(&batch, operands);
    if (is_new)
        rmdir(proof_folder); /* which succeeds only if no puzzle got a certificate */
    return code;
}

const struct command command_unique = {
    .name = "unique",
    .operands = "[FILE...]",
    .summary = "say whether there is exactly one solution, and prove it",
    .description = "Prints one line for each puzzle, starting with unique, multiple, none, unknown "
                   "or error. For multiple it shows two solutions and where they differ.",
    .example = "qedoku unique examples/sudoku.txt\n"
               "qedoku unique --proof proof examples/killer.txt",
    .flags = flags,
    .shared = FLAGS_BATCH | FLAGS_ENCODING | FLAGS_PRESOLVE,
    .run = run,
};
