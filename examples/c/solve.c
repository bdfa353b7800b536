/* Solves the puzzle in its argument, which may be in any format that qedoku reads.
 *     cc solve.c $(pkg-config --cflags --libs qedoku) -o solve */
#include <qedoku.h>

int main(int argc, char **argv)
{
    qed_puzzle *puzzle = NULL;
    qed_solver *solver = NULL;
    const qed_result *result;
    qed_error error;
    bool failed = qed_puzzle_parse(argc > 1 ? argv[1] : "", &puzzle, &error) ||
                  qed_solver_new(NULL, &solver, &error) ||
                  qed_solve(solver, puzzle, &result, &error);
    puts(failed ? error.message : qed_verdict_name(result->verdict));
    if (!failed && result->solution)
        failed = qed_grid_write(puzzle, result->solution, stdout, NULL);
    qed_solver_free(solver);
    qed_puzzle_free(puzzle);
    return failed;
}
