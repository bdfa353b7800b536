/* Builds a 4x4 killer in code, writes a certificate of its verdict into a folder, and verifies
 * the folder as anyone who received it would.
 *     cc certify.c $(pkg-config --cflags --libs qedoku) -o certify */
#include <qedoku.h>

/*  a a b c    a=3  b=5  c=6  d=7
 *  d d b c    e=6  f=4  g=9
 *  e f g c
 *  e f g g    Cells are numbered from 0, in reading order. */
static qed_status make_killer(qed_puzzle **puzzle, qed_error *error)
{
    const qed_cage cages[] = {
        {.sum = 3, .cell_count = 2, .cells = (const int[]){0, 1}},
        {.sum = 5, .cell_count = 2, .cells = (const int[]){2, 6}},
        {.sum = 6, .cell_count = 3, .cells = (const int[]){3, 7, 11}},
        {.sum = 7, .cell_count = 2, .cells = (const int[]){4, 5}},
        {.sum = 6, .cell_count = 2, .cells = (const int[]){8, 12}},
        {.sum = 4, .cell_count = 2, .cells = (const int[]){9, 13}},
        {.sum = 9, .cell_count = 3, .cells = (const int[]){10, 14, 15}},
    };
    const qed_puzzle_spec spec = {
        .struct_size = sizeof spec,
        .kind = QED_KIND_KILLER,
        .rows = 4,
        .cols = 4,
        .cages = cages,
        .cage_count = sizeof cages / sizeof *cages,
    };
    return qed_puzzle_new(&spec, puzzle, error);
}

static qed_status certify(qed_solver *solver, const qed_puzzle *puzzle, const char *folder,
                          qed_error *error)
{
    const qed_result *result;
    qed_status status = qed_prove(solver, puzzle, folder, &result, error);
    if (status != QED_OK)
        return status;
    printf("proved: %s\n", qed_verdict_name(result->verdict));

    status = qed_verify(solver, folder, NULL, &result, error);
    if (status != QED_OK)
        return status;
    printf("verified: %s\n", qed_verdict_name(result->verdict));
    return result->solution ? qed_grid_write(puzzle, result->solution, stdout, error) : QED_OK;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: certify NEW-FOLDER\n", stderr);
        return 2;
    }
    qed_puzzle *puzzle = NULL;
    qed_solver *solver = NULL;
    qed_error error;
    bool failed = make_killer(&puzzle, &error) || qed_solver_new(NULL, &solver, &error) ||
                  certify(solver, puzzle, argv[1], &error);
    if (failed)
        fprintf(stderr, "certify: %s\n", error.message);
    qed_solver_free(solver);
    qed_puzzle_free(puzzle);
    return failed;
}
