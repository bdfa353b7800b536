/* Listing a formula's solutions with blocking clauses on an incremental solver. */
#include "solver/enumerate.h"

#include "core/error.h"
#include "decoders/model.h"
#include "solver/sat.h"

qed_status enumerate(const struct enumeration *job, qed_error *error)
{
    const struct variable_map *map = &job->formula->map;
    const struct rules *rules = map->rules;
    struct sat_setup setup = {sat_profile_for(rules), .budget = job->budget};
    double mark = clock_seconds();
    struct sat *sat;
    TRY(sat_new(&job->formula->cnf, setup, &sat, error));
    int *clause = malloc((sizeof *clause + 1) * rules->cells);
    if (!clause) {
        sat_free(sat);
        return FAIL_MEMORY(error);
    }
    uint8_t *grid = (uint8_t *)(clause + rules->cells);
    double *phase = &job->stats->encode_seconds;
    for (bool more = true; more;) {
        double now = clock_seconds();
        *phase += now - mark;
        mark = now;
        phase = job->tally->count ? &job->stats->unique_seconds : &job->stats->solve_seconds;
        enum sat_answer answer = budget_spent(job->budget) ? SAT_UNKNOWN : sat_solve(sat, 0);
        job->tally->exhausted = answer == SAT_UNSATISFIABLE;
        if (answer != SAT_SATISFIABLE)
            break;
        job->tally->invalid = grid_of_model(map, sat_is_true, sat, grid) >= 0;
        more = !job->tally->invalid && tally_add(job->tally, grid);
        if (more)
            sat_add_clause(sat, clause, blocking_clause(map, grid, clause));
    }
    *phase += clock_seconds() - mark;
    free(clause);
    sat_free(sat);
    return QED_OK;
}
