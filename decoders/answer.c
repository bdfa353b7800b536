/* An outside solver's answer, back to checked grids.
 *
 * Solvers differ: minisat writes "SAT" and bare literals, z3 leaves out the closing 0, both leave
 * out variables that no clause uses, and some print several models. So a model is judged whole
 * by whether it satisfies every clause, and not by its looks. */
#include "decoders/answer.h"

#include <string.h>

#include "core/checker.h"
#include "core/error.h"
#include "core/faults.h"
#include "core/scanner.h"
#include "decoders/model.h"

struct reading {
    struct scanner scanner;
    const struct question *question;
    struct answer *answer;
    struct variable_map map;
    int *values; /* for each variable: 1, -1, or 0 if the model has not said */
    uint8_t *grid;
    int64_t model_line; /* where the model being read began, or 0 between models */
    int64_t models;
    bool bare_literals; /* the last status was minisat's "SAT" */
    bool claims_model, has_status;
};

static bool is_true(void *reading, int variable)
{
    return ((struct reading *)reading)->values[variable] > 0;
}

/* The number, from 1, of the first clause that has no true literal, or else 0. */
static int64_t first_unmet_clause(const struct reading *reading, int *unset_variable)
{
    const int_list *clauses = reading->question->clauses;
    int64_t number = 1;
    bool met = false;
    *unset_variable = 0;
    for (size_t i = 0; i < clauses->count; i++) {
        int literal = clauses->items[i], value = reading->values[abs(literal)];
        if (literal == 0 && !met)
            return number;
        met = literal != 0 && (met || value == (literal > 0 ? 1 : -1));
        *unset_variable = literal == 0 ? 0 : value == 0 ? abs(literal) : *unset_variable;
        number += literal == 0;
    }
    return 0;
}

static int first_missing_variable(const struct reading *reading)
{
    const int_list *clauses = reading->question->clauses;
    for (size_t i = 0; i < clauses->count; i++)
        if (clauses->items[i] && !reading->values[abs(clauses->items[i])])
            return abs(clauses->items[i]);
    return 0;
}

static qed_status check_model(struct reading *reading, bool closed, qed_error *error)
{
    const qed_puzzle *puzzle = reading->question->puzzle;
    int64_t line = reading->model_line;
    int unset;
    int64_t unmet = first_unmet_clause(reading, &unset);
    int missing = unmet && unset ? unset : closed ? 0 : first_missing_variable(reading);
    if (missing)
        return FAIL_AT(error, QED_ERROR_INPUT, line, 0,
                       "the model is truncated, or is for another formula: it has no value for "
                       "variable %d of %d",
                       missing, reading->question->variables);
    bool filled = grid_of_model(&reading->map, is_true, reading, reading->grid) < 0;
    if (filled && !unmet && grid_is_solution(puzzle, reading->grid))
        return QED_OK;
    struct fault fault;
    if (filled && grid_first_fault(puzzle, reading->grid, &fault))
        return FAIL_AT(error, QED_ERROR_INPUT, line, 0, "the model does not fit the puzzle: %s",
                       fault.text);
    if (unmet)
        return FAIL_AT(error, QED_ERROR_INPUT, line, 0,
                       "the model does not fit the formula: clause %lld is false",
                       (long long)unmet);
    return FAIL_AT(error, QED_ERROR_INPUT, line, 0,
                   "the model does not fit the puzzle: it leaves a cell empty or changes a given");
}

static qed_status end_model(struct reading *reading, bool closed, qed_error *error)
{
    if (!reading->model_line && !closed)
        return QED_OK;
    TRY(check_model(reading, closed, error));
    struct answer *answer = reading->answer;
    int cells = reading->map.rules->cells;
    if (answer->grid_count == 0 ||
        (answer->grid_count == 1 && memcmp(answer->grids, reading->grid, cells) != 0))
        memcpy(answer->grids + cells * answer->grid_count++, reading->grid, cells);
    answer->has_model = true;
    reading->models++;
    memset(reading->values, 0, sizeof *reading->values * (reading->question->variables + 1));
    reading->model_line = 0;
    reading->bare_literals = false;
    return QED_OK;
}

static qed_status read_literals(struct reading *reading, qed_error *error)
{
    struct scanner *scanner = &reading->scanner;
    while (scanner_peek(scanner) != '\n' && scanner->next != EOF) {
        int literal;
        if (!reading->model_line)
            reading->model_line = scanner->line;
        TRY(scanner_integer(scanner, "a literal of the model", &literal, error));
        int variable = abs(literal), value = literal > 0 ? 1 : -1;
        if (variable > reading->question->variables)
            return FAIL_SCAN(scanner, error,
                             "the model does not fit the formula, which has no variable %d",
                             variable);
        if (variable == 0)
            TRY(end_model(reading, true, error));
        else if (reading->values[variable] == -value)
            return FAIL_SCAN(scanner, error, "the model makes variable %d both true and false",
                             variable);
        else
            reading->values[variable] = value;
    }
    return QED_OK;
}

static bool is_either(const char *word, const char *one, const char *other)
{
    return strcasecmp(word, one) == 0 || strcasecmp(word, other) == 0;
}

/* picosat ends its list of all models with their number. */
static qed_status check_count(struct reading *reading, qed_error *error)
{
    int count;
    TRY(end_model(reading, false, error));
    TRY(scanner_integer(&reading->scanner, "the number of models", &count, error));
    if (count != reading->models)
        return FAIL_SCAN(&reading->scanner, error, "the answer counts %d models, but holds %lld",
                         count, (long long)reading->models);
    return QED_OK;
}

static qed_status read_status(struct reading *reading, const char *word, qed_error *error)
{
    bool satisfiable = is_either(word, "SATISFIABLE", "SAT");
    bool unsatisfiable = is_either(word, "UNSATISFIABLE", "UNSAT");
    bool unknown =
        is_either(word, "UNKNOWN", "TIMEOUT") || is_either(word, "INDETERMINATE", "INDET");
    if (strcmp(word, "SOLUTIONS") == 0) {
        TRY(check_count(reading, error));
        unsatisfiable = true;
    }
    if (!satisfiable && !unsatisfiable && !unknown)
        return QED_OK;
    TRY(end_model(reading, false, error));
    reading->has_status = true;
    reading->claims_model |= satisfiable;
    reading->answer->unsatisfiable |= unsatisfiable;
    reading->bare_literals = strcasecmp(word, "SAT") == 0;
    return QED_OK;
}

/* Any line that is neither a status nor literals is the solver's own talk. */
static qed_status read_line(struct reading *reading, qed_error *error)
{
    struct scanner *scanner = &reading->scanner;
    if (reading->bare_literals && strchr("-0123456789", scanner->next))
        return read_literals(reading, error);
    char word[16];
    scanner_word(scanner, word, sizeof word);
    if (strcmp(word, "v") == 0)
        return read_literals(reading, error);
    bool labelled = strcmp(word, "s") == 0;
    if (labelled)
        scanner_word(scanner, word, sizeof word);
    bool alone = scanner_peek(scanner) == '\n' || scanner->next == EOF;
    return labelled || alone ? read_status(reading, word, error) : QED_OK;
}

static qed_status read_lines(struct reading *reading, qed_error *error)
{
    while (scanner_peek_past_lines(&reading->scanner) != EOF) {
        TRY(read_line(reading, error));
        scanner_skip_line(&reading->scanner);
    }
    TRY(scanner_check_end(&reading->scanner, error));
    TRY(end_model(reading, false, error));
    if (reading->answer->has_model)
        return QED_OK;
    if (reading->claims_model)
        return FAIL(error, QED_ERROR_INPUT,
                    "the answer says satisfiable but has no model; minisat writes its model only "
                    "to a result file, as in: minisat FILE.cnf RESULT");
    if (!reading->has_status)
        return FAIL(error, QED_ERROR_INPUT,
                    "this is not a SAT solver's answer; expected \"s SATISFIABLE\" and a model, "
                    "or \"s UNSATISFIABLE\"");
    return QED_OK;
}

qed_status answer_read(FILE *in, const struct question *question, struct answer *answer,
                       qed_error *error)
{
    const struct rules *rules = question->puzzle->rules;
    struct reading reading = {scanner_open(in), question, answer};
    reading.values = calloc(question->variables + 1, sizeof *reading.values);
    reading.grid = malloc(rules->cells);
    qed_status status = reading.values && reading.grid && map_as_published(&reading.map, rules)
                            ? read_lines(&reading, error)
                            : FAIL_MEMORY(error);
    free(reading.values);
    free(reading.grid);
    free(reading.map.literals.items);
    return status;
}
