/* Several threads on one puzzle, and several solvers at once, give the answers of one thread. */
#include <pthread.h>
#include <stdatomic.h>

#include "tests/support/support.h"

struct watch {
    pthread_t caller;
    atomic_bool helped;
};

static bool notice_helpers(void *context)
{
    struct watch *watch = context;
    if (!pthread_equal(pthread_self(), watch->caller))
        watch->helped = true;
    return false;
}

static uint64_t count(const qed_puzzle *puzzle, qed_solver_options options)
{
    qed_solver *solver;
    const qed_result *result;
    options.struct_size = sizeof options;
    if (qed_solver_new(&options, &solver, NULL) != QED_OK)
        return UINT64_MAX;
    bool counted = qed_count(solver, puzzle, 0, NULL, NULL, &result, NULL) == QED_OK;
    uint64_t solutions = counted && result->exact ? result->count : UINT64_MAX;
    qed_solver_free(solver);
    return solutions;
}

/* A patterned grid from which all the digits up to `blanked` are taken, but for those in the first
 * `kept_rows`. Listing its solutions takes enough conflicts to call in the helpers. */
static void count_as_team(int side, int box_rows, int blanked, int kept_rows, uint64_t expected)
{
    uint8_t givens[18 * 18];
    for (int cell = 0, box_cols = side / box_rows; cell < side * side; cell++) {
        int row = cell / side;
        int digit = (row % box_rows * box_cols + row / box_rows + cell % side) % side + 1;
        givens[cell] = digit > blanked || row < kept_rows ? digit : 0;
    }
    qed_puzzle *puzzle;
    MUST(puzzle_new(&(qed_puzzle_spec){0, QED_KIND_SUDOKU, side, side, .givens = givens}, &puzzle,
                    &error));
    assert_int_equal(count(puzzle, (qed_solver_options){.engine = QED_ENGINE_SEARCH}), expected);
    struct watch watch = {pthread_self()};
    qed_solver_options team = {
        .threads = 3, .interrupted = notice_helpers, .interrupt_context = &watch};
    assert_int_equal(count(puzzle, team), expected);
    assert_true(watch.helped);
    puzzle_free(puzzle);
}

TEST(threads_that_split_the_work_count_each_solution_once)
{
    count_as_team(9, 3, 5, 1, 7652);
}

TEST(threads_that_race_count_each_solution_once)
{
    count_as_team(18, 3, 3, 1, 5325);
}

struct errand {
    const qed_puzzle *puzzle;
    qed_engine engine;
    uint64_t count;
    pthread_t thread;
};

static void *run_errand(void *context)
{
    struct errand *errand = context;
    for (int round = 0; round < 5; round++)
        errand->count += count(errand->puzzle, (qed_solver_options){.engine = errand->engine});
    return NULL;
}

TEST(solvers_share_a_puzzle)
{
    qed_puzzle *puzzle;
    MUST(qed_puzzle_parse("................", &puzzle, &error));
    struct errand errands[4];
    for (int i = 0; i < COUNT(errands); i++) {
        errands[i] = (struct errand){puzzle, i % 3};
        assert_int_equal(pthread_create(&errands[i].thread, NULL, run_errand, &errands[i]), 0);
    }
    for (int i = 0; i < COUNT(errands); i++) {
        pthread_join(errands[i].thread, NULL);
        assert_int_equal(errands[i].count, 5 * 288);
    }
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_that_split_the_work_count_each_solution_once),
        cmocka_unit_test(threads_that_race_count_each_solution_once),
        cmocka_unit_test(solvers_share_a_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
