/* Listing a formula's solutions with blocking clauses on an incremental solver. */
#ifndef SOLVER_ENUMERATE_H
#define SOLVER_ENUMERATE_H

#include "core/budget.h"
#include "encoders/formula.h"
#include "solver/tally.h"

struct enumeration {
    const struct formula *formula;
    struct tally *tally;
    const struct budget *budget;
    qed_stats *stats;
    int threads;
};

qed_status enumerate(const struct enumeration *job, qed_error *error);

#endif
