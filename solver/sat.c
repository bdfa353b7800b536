/* The embedded SAT solver: the one file that talks to CaDiCaL. It works with 1.5.3 and with 3,
 * each of which ignores the options that only the other has. */
#include "solver/sat.h"

#include <ccadical.h>
#include <pthread.h>
#include <sys/mman.h>

#include "core/error.h"

struct sat {
    CCaDiCaL *cadical;
    bool half_loaded; /* the budget ran out first, so it can answer nothing */
};

enum { LOADED_BETWEEN_POLLS = 1 << 16 };

struct option {
    const char *name;
    int value;
};

/* 1.5.3 prints unless it is quiet, and factoring would take variable numbers for its own use.
 * The rest is tuning: puzzles gain nothing from lucky phases or local search, and do best when
 * variables are chosen by score throughout. */
static const struct option always[] = {
    {"quiet", 1},         {"factor", 0},       {"lucky", 0},  {"walk", 0},
    {"stabilizeonly", 1}, {"eagersubsume", 0}, {"chrono", 0}, {0},
};

/* With the phase forced, each decision places a digit, and the clauses learned are short. */
static const struct option profiles[][8] = {
    [SAT_SMALL] = {{"inprocessing", 0}, {"forcephase", 1}, {"rephase", 0}},
    [SAT_SUMS] = {{"forcephase", 1},
                  {"rephase", 0},
                  {"bumpreasondepth", 2},
                  {"scorefactor", 900},
                  {"restart", 0},
                  {"reducetarget", 90}},
    [SAT_LARGE] = {{"inprocessing", 1}},
    [SAT_PROVING] = {{"inprocessing", 0},
                     {"otfs", 0},
                     {"preprocesslight", 0},
                     {"forcephase", 1},
                     {"rephase", 0}},
};

/* Creating, configuring and releasing a solver all touch CaDiCaL's static tables. */
static pthread_mutex_t statics_lock = PTHREAD_MUTEX_INITIALIZER;

/* CaDiCaL aborts when an allocation fails, so under a memory limit ask for the room first. */
static bool would_fit(const struct cnf *cnf)
{
    size_t bytes = 400 * (size_t)cnf->variables + 100 * cnf->clauses + 8 * cnf->literals.count;
    if (bytes < 4 << 20)
        return true;
    void *room = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return room != MAP_FAILED && munmap(room, bytes) == 0;
}

static void set_options(CCaDiCaL *solver, const struct option *option)
{
    for (; option->name; option++)
        ccadical_set_option(solver, option->name, option->value);
}

static int must_stop(void *budget)
{
    return budget_spent(budget);
}

static void load(struct sat *sat, const int_list *literals, const struct budget *budget)
{
    for (size_t at = 0, end; at < literals->count && !sat->half_loaded; at = end) {
        end = at + LOADED_BETWEEN_POLLS < literals->count ? at + LOADED_BETWEEN_POLLS
                                                          : literals->count;
        while (literals->items[end - 1] != 0)
            end++;
        sat_add_clauses(sat, literals->items + at, end - at);
        sat->half_loaded = end < literals->count && budget_spent(budget);
    }
}

qed_status sat_new(const struct cnf *cnf, struct sat_setup setup, struct sat **sat,
                   qed_error *error)
{
    *sat = NULL;
    if (!would_fit(cnf) || !(*sat = calloc(1, sizeof **sat)))
        return FAIL_MEMORY(error);
    pthread_mutex_lock(&statics_lock);
    CCaDiCaL *solver = (*sat)->cadical = ccadical_init();
    set_options(solver, always);
    set_options(solver, profiles[setup.profile]);
    if (setup.variation) {
        ccadical_set_option(solver, "seed", setup.variation);
        ccadical_set_option(solver, "reverse", setup.variation & 1);
        ccadical_set_option(solver, "scorefactor", 950 - 5 * setup.variation);
    }
    pthread_mutex_unlock(&statics_lock);

    if (setup.budget->interrupted || setup.budget->deadline > 0)
        ccadical_set_terminate(solver, (void *)setup.budget, must_stop);
    if (setup.learn)
        ccadical_set_learn(solver, setup.learn_context, INT_MAX, setup.learn);
    load(*sat, &cnf->literals, setup.budget);
    return QED_OK;
}

void sat_free(struct sat *sat)
{
    if (!sat)
        return;
    pthread_mutex_lock(&statics_lock);
    ccadical_release(sat->cadical);
    pthread_mutex_unlock(&statics_lock);
    free(sat);
}

void sat_add_clauses(struct sat *sat, const int *clauses, size_t length)
{
    for (size_t i = 0; i < length; i++)
        ccadical_add(sat->cadical, clauses[i]);
}

void sat_add_clause(struct sat *sat, const int *literals, int count)
{
    sat_add_clauses(sat, literals, count);
    ccadical_add(sat->cadical, 0);
}

void sat_assume(struct sat *sat, int literal)
{
    ccadical_assume(sat->cadical, literal);
}

enum sat_answer sat_solve(struct sat *sat)
{
    int answer = sat->half_loaded ? 0 : ccadical_solve(sat->cadical);
    return answer == 10 ? SAT_SATISFIABLE : answer == 20 ? SAT_UNSATISFIABLE : SAT_UNKNOWN;
}

/* The two versions disagree on the value of a negative literal, so only variables are asked. */
bool sat_is_true(void *sat, int variable)
{
    return ccadical_val(((struct sat *)sat)->cadical, variable) > 0;
}

bool sat_assumption_failed(struct sat *sat, int literal)
{
    return ccadical_failed(sat->cadical, literal) != 0;
}

const char *sat_version(void)
{
    return ccadical_signature();
}
