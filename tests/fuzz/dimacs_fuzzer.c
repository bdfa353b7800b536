/* Fuzzes the readers of CNF files and of solvers' answers. The input is a CNF, a '%', and an
 * answer to it. */
#include <string.h>

#include "core/checker.h"
#include "tests/fuzz/fuzzer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *divider = size ? memchr(data, '%', size) : NULL;
    if (!divider)
        return 0;
    FILE *cnf = fmemopen((void *)data, divider - data, "r");
    FILE *answer = fmemopen((void *)(divider + 1), data + size - divider - 1, "r");
    qed_formula *formula;
    const qed_result *result;
    qed_error error;
    if (qed_formula_new(cnf, &formula, &error) == QED_OK &&
        qed_decode(formula, answer, &result, &error) == QED_OK && result->solution &&
        !grid_is_solution(qed_formula_puzzle(formula), result->solution))
        __builtin_trap();
    qed_formula_free(formula);
    fclose(cnf);
    fclose(answer);
    return 0;
}
