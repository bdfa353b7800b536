/* Holding what a puzzle stores against what it is. */
#include "generator/audit.h"

#include <strings.h>

#include "core/checker.h"
#include "core/error.h"
#include "generator/judge.h"

struct qed_auditor {
    qed_solver_options options;
    struct judge judge;
    grid_list solution;
    qed_findings findings;
    qed_error wrong_solution, wrong_level; /* for their messages, which are safe to print */
};

qed_status auditor_new(const qed_solver_options *options, qed_auditor **auditor, qed_error *error)
{
    *auditor = calloc(1, sizeof **auditor);
    if (!*auditor || !judge_init(&(*auditor)->judge)) {
        free(*auditor);
        *auditor = NULL;
        return FAIL_MEMORY(error);
    }
    (*auditor)->options = (*auditor)->judge.engine.options = *options;
    return QED_OK;
}

void auditor_free(qed_auditor *auditor)
{
    if (!auditor)
        return;
    judge_free(&auditor->judge);
    free(auditor->solution.items);
    free(auditor);
}

static const char *check_solution(qed_auditor *auditor, const qed_puzzle *puzzle)
{
    const uint8_t *stored = puzzle->solution, *solution = auditor->solution.items;
    if (!stored || grid_is_solution(puzzle, stored))
        return NULL;
    if (auditor->findings.verdict != QED_VERDICT_UNIQUE)
        return "the stored solution does not solve the puzzle";
    int cell = 0;
    while (cell < puzzle->rules->cells - 1 && stored[cell] == solution[cell])
        cell++;
    error_set(&auditor->wrong_solution, 0, 0, "the stored solution has %d in %s, which is %d",
              stored[cell], cell_name(puzzle->rules, cell).text, solution[cell]);
    return auditor->wrong_solution.message;
}

static const char *check_level(qed_auditor *auditor, const qed_puzzle *puzzle)
{
    const char *measured = level_name(auditor->findings.level);
    if (!puzzle->level || !measured || strcasecmp(puzzle->level, measured) == 0)
        return NULL;
    error_set(&auditor->wrong_level, 0, 0, "the stored level is \"%.60s\", but the puzzle is %s",
              puzzle->level, measured);
    return auditor->wrong_level.message;
}

qed_status audit_puzzle(qed_auditor *auditor, const qed_puzzle *puzzle,
                        const qed_findings **findings, qed_error *error)
{
    const qed_solver_options *options = &auditor->options;
    struct judge *judge = &auditor->judge;
    qed_findings *found = &auditor->findings;
    *findings = NULL;
    if (!LIST_RESERVE(&auditor->solution, puzzle->rules->cells))
        return FAIL_MEMORY(error);
    judge_start(judge, INT64_MAX,
                budget_start(options->timeout, options->interrupted, options->interrupt_context),
                error);
    *found = (qed_findings){judge_verdict(judge, puzzle, options->engine, auditor->solution.items)};
    if (found->verdict == QED_VERDICT_UNIQUE)
        found->level = judge_level(judge, puzzle);
    TRY(judge->status);
    if (judge->out_of_time)
        *found = (qed_findings){QED_VERDICT_UNKNOWN};
    found->wrong_solution = check_solution(auditor, puzzle);
    found->wrong_level = check_level(auditor, puzzle);
    *findings = found;
    return QED_OK;
}
