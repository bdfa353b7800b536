/* Holding what a puzzle stores against what it is. The functions are those of qedoku/generate.h. */
#ifndef GENERATOR_AUDIT_H
#define GENERATOR_AUDIT_H

#include "qedoku/generate.h"

qed_status auditor_new(const qed_solver_options *options, qed_auditor **auditor, qed_error *error);
void auditor_free(qed_auditor *auditor);

qed_status audit_puzzle(qed_auditor *auditor, const qed_puzzle *puzzle,
                        const qed_findings **findings, qed_error *error);

#endif
