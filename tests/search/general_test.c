/* The search finds every solution of any puzzle, once, and stops when it should. */
#include "solver/search/search.h"
#include "tests/support/failing_malloc.h"
#include "tests/support/support.h"

enum { LIMIT = 300 };

static bool accept(void *context, const uint8_t *grid)
{
    (void)context, (void)grid;
    return true;
}

static void compare_with_brute_force(struct search *search, const qed_puzzle *puzzle)
{
    struct tally tally = {.puzzle = puzzle, .limit = LIMIT, .visit = accept};
    MUST(search_run(search, &tally, &(struct budget){0}, &(struct search_effort){0}, &error));
    assert_false(tally.invalid);
    assert_int_equal(tally.count, brute_force(puzzle, LIMIT));
    assert_int_equal(tally.exhausted, tally.count < LIMIT);
}

TEST(counts_match_brute_force)
{
    struct rng rng = rng_seeded(5, 0);
    struct search *search = search_new();
    REQUIRE(search);
    const qed_kind kinds[] = {QED_KIND_SUDOKU, QED_KIND_KILLER, QED_KIND_SUGURU};
    for (int round = 0; round < 900; round++) {
        qed_puzzle *puzzle = random_puzzle(&rng, kinds[round % COUNT(kinds)]);
        qed_puzzle *mistyped = with_random_typo(&rng, puzzle);
        compare_with_brute_force(search, puzzle);
        compare_with_brute_force(search, mistyped);
        puzzle_free(puzzle);
        puzzle_free(mistyped);
    }
    search_free(search);
}

static qed_status search_once(void *context, qed_error *error)
{
    struct tally tally = {.puzzle = context, .limit = 2};
    struct search *search = search_new();
    qed_status status = QED_ERROR_MEMORY;
    if (search)
        status = search_run(search, &tally, &(struct budget){0}, &(struct search_effort){0}, error);
    search_free(search);
    return status;
}

TEST(any_allocation_may_fail)
{
    struct rng rng = rng_seeded(5, 1);
    qed_puzzle *puzzle = random_puzzle(&rng, QED_KIND_KILLER);
    fail_each_allocation(search_once, puzzle);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_match_brute_force),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
