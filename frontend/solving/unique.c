/* qedoku unique */
#include "frontend/draw.h"
#include "frontend/report.h"
#include "frontend/settings.h"

static void write_line(struct job *job, const qed_result *result)
{
    FILE *out = job->out;
    fputs(style(result->verdict == QED_VERDICT_UNIQUE ? STYLE_GOOD : STYLE_BAD), out);
    fputs(qed_verdict_name(result->verdict), out);
    fputs(style(STYLE_PLAIN), out);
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
    end_line_with_name(job);
    if (result->second && settings.drawn)
        draw_two_grids(out, job->puzzle, result->solution, result->second);
}

static void judge(struct job *job)
{
    const qed_result *result;
    qed_error error;
    if (job_fail(job, qed_solve(job->solver, job->puzzle, &result, &error), &error))
        return;
    job->exit = exit_for_verdict(result->verdict, EXIT_SEVERAL);
    if (settings.json) {
        result_begin_solved(job, result);
        result_end(job);
    } else {
        write_line(job, result);
    }
    note_stats(job);
    if (result->verdict == QED_VERDICT_NONE)
        note_turned_boxes(job);
}

static enum exit_code run(struct operands operands)
{
    return batch_run(&(struct batch){.work = judge}, operands);
}

const struct command command_unique = {
    .name = "unique",
    .operands = "[FILE...]",
    .summary = "say whether there is exactly one solution, and prove it",
    .description = "Prints one line for each puzzle, starting with unique, multiple, none, unknown "
                   "or error. For multiple it shows two solutions and where they differ.",
    .example = "qedoku unique examples/sudoku.txt",
    .shared = FLAGS_BATCH | FLAGS_ENCODING | FLAGS_PRESOLVE,
    .run = run,
};
