/* Reading the product's own format: a heading such as "killer 9x9", then keys, then "end". */
#include "formats/text.h"

#include "formats/json.h"
#include "formats/rows.h"
#include "formats/symbols.h"

enum { TEXT_VERSION = 1, USUAL_SIDE = 9 };

struct reading {
    qed_reader *reader;
    struct draft draft;
    char *name, *level, *meta;
    unsigned seen; /* keys, as bits */
};

/* The length of the key that opens a line, or 0. `*value` is what follows its colon. */
static int split_key(const struct line *line, const char **key, const char **value)
{
    const char *at = *key = skip(line->text, SPACES);
    while (is_letter(*at) || (at > *key && is_one_of(*at, "-_")))
        at++;
    const char *colon = skip(at, SPACES);
    *value = *colon ? skip(colon + 1, SPACES) : colon;
    return *colon == ':' ? (int)(at - *key) : 0;
}

/* The kind that opens a line, with `*rest` after it; or QED_KIND_AUTO. */
static qed_kind heading_kind(const struct line *line, const char **rest)
{
    for (qed_kind kind = QED_KIND_SUDOKU; kind <= QED_KIND_SUGURU; kind++) {
        *rest = skip(line->text, SPACES);
        if (take(rest, kind_name(kind)) && !is_alphanumeric(**rest) && **rest != ':')
            return kind;
    }
    return QED_KIND_AUTO;
}

static bool is_end(const struct line *line)
{
    const char *text = skip(line->text, SPACES);
    return take(&text, "end") && is_finished(text);
}

static bool ends_block(const struct line *line)
{
    const char *key, *rest;
    return split_key(line, &key, &rest) || heading_kind(line, &rest) || is_end(line);
}

static bool take_size(const char **text, int *rows, int *cols)
{
    if (!take_number(text, rows))
        return false;
    *text = skip(*text, SPACES);
    if (!take(text, "x"))
        return false;
    *text = skip(*text, SPACES);
    return take_number(text, cols);
}

static qed_status expect_no_more(const struct line *line, const char *at, qed_error *error)
{
    at = skip(at, SPACES);
    return is_finished(at) ? QED_OK
                           : FAIL_IN(error, line, at, "found %s; expected the end of the line",
                                     quote(line, at, (int)strlen(at)).text);
}

/* Reads the rows under a key into the reader's tokens. */
static qed_status read_block(struct reading *reading, const struct line *line, const char *value,
                             const char *what, qed_error *error)
{
    TRY(expect_no_more(line, value, error));
    reading->reader->tokens.count = 0;
    return read_rows(reading->reader, reading->draft.spec.rows, reading->draft.spec.cols, what,
                     ends_block, error);
}

/* Digits are numbers, unless the grid is a large sudoku with letters in it. */
static qed_status decode_block(struct reading *reading, uint8_t *grid, qed_error *error)
{
    struct draft *draft = &reading->draft;
    const struct token *tokens = reading->reader->tokens.items;
    const char *alphabet =
        reading->reader->alphabet[0] ? reading->reader->alphabet : draft->notation.symbols;
    bool suguru = draft->spec.kind == QED_KIND_SUGURU, symbols = alphabet[0];
    int digits = suguru ? QED_MAX_DIGITS : draft->spec.cols;
    for (int cell = 0; cell < draft->cells; cell++)
        symbols |= digits > 9 && tokens[cell].length == 1 && is_letter(tokens[cell].text[0]);
    if (suguru || !symbols)
        return decode_numbers(tokens, draft->cells, digits, grid, error);
    struct written_grid written = {tokens, draft->cells, digits, digits, alphabet};
    struct notation notation = {0};
    TRY(decode_cells(&written, grid, NULL, NULL, &notation, error));
    draft->notation = notation;
    return QED_OK;
}

static qed_status read_givens(struct reading *reading, const struct line *line, const char *value,
                              qed_error *error)
{
    TRY(read_block(reading, line, value, " of the givens", error));
    return decode_block(reading, reading->draft.givens, error);
}

static qed_status read_solution(struct reading *reading, const struct line *line, const char *value,
                                qed_error *error)
{
    reading->draft.spec.solution = reading->draft.solution;
    TRY(read_block(reading, line, value, " of the solution", error));
    return decode_block(reading, reading->draft.solution, error);
}

static qed_status read_regions(struct reading *reading, const struct line *line, const char *value,
                               qed_error *error)
{
    struct draft *draft = &reading->draft;
    TRY(read_block(reading, line, value, " of the regions", error));
    const struct token *tokens = reading->reader->tokens.items;
    TRY(number_labels(tokens, draft->cells, draft->labels, error));
    find_patches(draft->spec.rows, draft->spec.cols, draft->labels, draft->map);
    for (int cell = 0; cell < draft->cells; cell++) {
        if (draft->map[cell] != NO_PATCH && draft->regions[cell])
            return FAIL_TOKEN(error, &tokens[cell], "%s is in two regions",
                              draft_cell_name(draft, cell).text);
        draft->regions[cell] += draft->map[cell] + 1;
    }
    draft->spec.regions = draft->regions;
    return QED_OK;
}

/* Cuts the sum off a cell such as "a12" or "a?", leaving its letters. */
static qed_status cut_sum(struct token *token, int *sum, qed_error *error)
{
    const char *rest = token->text;
    while (is_letter(*rest))
        rest++;
    int letters = (int)(rest - token->text);
    if (letters == 0 && token_blank(token))
        return QED_OK;
    if (take(&rest, "?"))
        *sum = NO_SUM;
    else if (take_number(&rest, sum) && (*sum < 1 || *sum > MAX_CAGE_SUM))
        letters = 0;
    if (letters == 0 || rest - token->text != token->length)
        return FAIL_TOKEN(error, token,
                          "found \"%s\"; expected a cage's letter, perhaps with its sum as in a12, "
                          "or a dot",
                          token->text);
    token->text[token->length = letters] = '\0';
    return QED_OK;
}

static qed_status read_cages(struct reading *reading, const struct line *line, const char *value,
                             qed_error *error)
{
    struct draft *draft = &reading->draft;
    TRY(read_block(reading, line, value, " of the cages", error));
    struct token *tokens = reading->reader->tokens.items;
    for (int cell = 0; cell < draft->cells; cell++)
        TRY(cut_sum(&tokens[cell], &draft->sums[cell], error));
    TRY(number_labels(tokens, draft->cells, draft->labels, error));
    int culprit,
        count = find_patches(draft->spec.rows, draft->spec.cols, draft->labels, draft->map);
    qed_status status = draft_add_mapped_cages(draft, count, true, &culprit, error);
    if (status == QED_ERROR_INPUT && error && !draft->sums[culprit])
        error_set(error, 0, 0, "%s; expected one such as %s12, or %s? for none", error->message,
                  tokens[culprit].text, tokens[culprit].text);
    return placed(status, tokens[culprit].line, tokens[culprit].column, error);
}

/* Reads cells such as "r1c1 r1c2" into the draft's cage cells. */
static qed_status read_cell_list(struct draft *draft, const struct line *line, const char **at,
                                 int *count, qed_error *error)
{
    for (*count = 0; *count == 0 || (**at != '=' && !is_finished(*at)); ++*count) {
        const char *name = *at;
        int cell;
        if (!take_cell(at, draft, &cell) || cell < 0 || *count == draft->cells)
            return FAIL_IN(error, line, name, "found %s; expected a cell from r1c1 to %s",
                           quote(line, name, (int)strcspn(name, SEPARATORS)).text,
                           draft_cell_name(draft, draft->cells - 1).text);
        if (!LIST_PUSH(&draft->cage_cells, cell))
            return FAIL_MEMORY(error);
        *at = skip(*at, SEPARATORS);
    }
    return QED_OK;
}

static qed_status read_cage(struct reading *reading, const struct line *line, const char *value,
                            qed_error *error)
{
    int count, sum = 0;
    TRY(read_cell_list(&reading->draft, line, &value, &count, error));
    if (take(&value, "=")) {
        const char *number = value = skip(value, SPACES);
        if (!take(&value, "?") && (!take_number(&value, &sum) || sum < 1))
            return FAIL_EXPECTED(error, line, number, "a sum from 1");
    }
    TRY(expect_no_more(line, value, error));
    return draft_add_cage(&reading->draft, count, sum, error);
}

/* Its id is negative, and so apart from those of the map. */
static qed_status read_region(struct reading *reading, const struct line *line, const char *value,
                              qed_error *error)
{
    struct draft *draft = &reading->draft;
    int count;
    TRY(read_cell_list(draft, line, &value, &count, error));
    draft->cage_cells.count -= count;
    const int *cells = draft->cage_cells.items + draft->cage_cells.count;
    for (int i = 0; i < count; i++) {
        if (draft->regions[cells[i]])
            return FAIL(error, QED_ERROR_INPUT, "%s is in two regions",
                        draft_cell_name(draft, cells[i]).text);
        draft->regions[cells[i]] = -1 - cells[0];
    }
    draft->spec.regions = draft->regions;
    return expect_no_more(line, value, error);
}

/* Reads "1259", "3,10,12", "-" for none or "." for any. `wide` digits need those commas. */
static qed_status take_marks(const struct line *line, const char **at, bool wide, digit_set *marks,
                             qed_error *error)
{
    const char *start = *at;
    if (take(at, "."))
        *marks = ~(digit_set)0;
    else if (!take(at, "-"))
        wide |= memchr(*at, ',', strcspn(*at, SPACES)) != NULL;
    for (int digit; is_digit(*start) && is_digit(**at); take(at, ",")) {
        if (wide)
            take_number(at, &digit);
        else
            digit = *(*at)++ - '0';
        if (digit < 1 || digit > QED_MAX_DIGITS)
            return FAIL_IN(error, line, start, "%d cannot be a pencil mark", digit);
        *marks |= digit_bit(digit);
    }
    if (*at == start || !(is_one_of(**at, SPACES "|") || is_finished(*at)))
        return FAIL_EXPECTED(error, line, *at, "pencil marks such as 1259 or 3,10,12, or a dot");
    return QED_OK;
}

static qed_status read_candidates(struct reading *reading, const struct line *first,
                                  const char *value, qed_error *error)
{
    struct draft *draft = &reading->draft;
    struct input *input = &reading->reader->input;
    int cols = draft->spec.cols;
    bool wide = draft->spec.kind != QED_KIND_SUGURU && cols > 9;
    TRY(expect_no_more(first, value, error));
    for (int row = 0; row < draft->spec.rows; row++) {
        struct place here = input->at;
        struct line line;
        if (!next_content_line(input, &line) || ends_block(&line)) {
            input->at = here;
            return FAIL_AT(error, QED_ERROR_INPUT, here.line, 1,
                           "row %d of the candidates is missing; expected %d rows", row + 1,
                           draft->spec.rows);
        }
        const char *at = line.text;
        int col = 0;
        for (; !is_finished(at = skip(at, SPACES "|")) && col < cols; col++)
            TRY(take_marks(&line, &at, wide, &draft->candidates[row * cols + col], error));
        if (col < cols || !is_finished(at))
            return FAIL_IN(error, &line, at,
                           "row %d of the candidates has too %s cells; expected %d", row + 1,
                           col < cols ? "few" : "many", cols);
    }
    draft->spec.candidates = draft->candidates;
    return QED_OK;
}

static qed_status read_version(struct reading *reading, const struct line *line, const char *value,
                               qed_error *error)
{
    (void)reading;
    int version;
    if (!take_number(&value, &version) || version < 1)
        return FAIL_EXPECTED(error, line, value, "the version, 1");
    if (version > TEXT_VERSION)
        return FAIL(error, QED_ERROR_UNSUPPORTED,
                    "this puzzle is in version %d of the format, which needs a later qedoku",
                    version);
    return expect_no_more(line, value, error);
}

static qed_status read_box(struct reading *reading, const struct line *line, const char *value,
                           qed_error *error)
{
    qed_puzzle_spec *spec = &reading->draft.spec;
    if (!take_size(&value, &spec->box_rows, &spec->box_cols) || spec->box_rows == 0)
        return FAIL_EXPECTED(error, line, value, "rows and columns, such as 2x3");
    return expect_no_more(line, value, error);
}

static qed_status read_diagonals(struct reading *reading, const struct line *line,
                                 const char *value, qed_error *error)
{
    reading->draft.spec.diagonals = take(&value, "yes") || take(&value, "true");
    if (!reading->draft.spec.diagonals && !take(&value, "no") && !take(&value, "false"))
        return FAIL_EXPECTED(error, line, value, "yes or no");
    return expect_no_more(line, value, error);
}

static qed_status read_json_value(const struct line *line, const char *value, json_t **json,
                                  qed_error *error)
{
    const char *raw = line_raw_at(line, (int)(value - line->text));
    struct place start = {0, line->start.line, column_at(line, value)};
    return json_parse_text(raw, line->raw + line->raw_length - raw, start, json, error);
}

/* The rest of the line, "#" and all; or if that is a JSON string, what it says. */
static qed_status read_words(const struct line *line, const char *value, char **words,
                             qed_error *error)
{
    json_t *json = NULL;
    if (*value == '"' && read_json_value(line, value, &json, NULL) == QED_ERROR_MEMORY)
        return FAIL_MEMORY(error);
    int end = line->length;
    while (line->text + end > value && is_one_of(line->text[end - 1], SPACES))
        end--;
    const char *raw = line_raw_at(line, (int)(value - line->text));
    *words = json ? strdup(json_string_value(json))
                  : copy_as_utf8(raw, end == line->length ? line->raw + line->raw_length - raw
                                                          : line_raw_at(line, end) - raw);
    json_decref(json);
    return *words ? QED_OK : FAIL_MEMORY(error);
}

static qed_status read_name(struct reading *reading, const struct line *line, const char *value,
                            qed_error *error)
{
    return read_words(line, value, &reading->name, error);
}

static qed_status read_level(struct reading *reading, const struct line *line, const char *value,
                             qed_error *error)
{
    return read_words(line, value, &reading->level, error);
}

static qed_status read_meta(struct reading *reading, const struct line *line, const char *value,
                            qed_error *error)
{
    json_t *json;
    TRY(read_json_value(line, value, &json, error));
    qed_status status = json_to_text(json, &reading->meta, error);
    json_decref(json);
    return status;
}

static const struct key {
    const char *name;
    qed_status (*read)(struct reading *reading, const struct line *line, const char *value,
                       qed_error *error);
    bool repeats;
    bool is_note; /* which a title above a plain grid might have too */
} keys[] = {
    {"version", read_version},
    {"name", read_name, .is_note = true},
    {"level", read_level, .is_note = true},
    {"meta", read_meta},
    {"box", read_box},
    {"diagonals", read_diagonals},
    {"givens", read_givens},
    {"regions", read_regions},
    {"cages", read_cages},
    {"region", read_region, .repeats = true},
    {"cage", read_cage, .repeats = true},
    {"candidates", read_candidates},
    {"solution", read_solution},
};

static const struct key *find_key(const char *name, int length)
{
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (is_among(name, length, keys[i].name))
            return &keys[i];
    return NULL;
}

static qed_status read_key(struct reading *reading, const struct line *line, qed_error *error)
{
    const char *name, *value;
    int length = split_key(line, &name, &value);
    if (length == 0)
        return FAIL_IN(error, line, name,
                       "found %s; expected a key such as \"givens:\", or \"end\"",
                       quote(line, name, (int)strlen(name)).text);
    const struct key *key = find_key(name, length);
    int64_t number = line->start.line;
    int column = column_at(line, name);
    if (!key)
        return FAIL_RULE(error, number, column, length, name);
    if (reading->seen >> (key - keys) & 1 && !key->repeats)
        return FAIL_IN(error, line, name, "\"%s:\" is given twice", key->name);
    reading->seen |= 1U << (key - keys);
    return placed(key->read(reading, line, value, error), number, column, error);
}

static qed_status read_heading(const struct line *line, struct draft *draft, qed_error *error)
{
    const char *at;
    qed_kind kind = heading_kind(line, &at);
    int rows = USUAL_SIDE, cols = USUAL_SIDE;
    if (!kind)
        return FAIL(error, QED_ERROR_INPUT,
                    "this key is in no puzzle; expected a line such as \"killer 9x9\" first");
    at = skip(at, SPACES);
    if ((kind == QED_KIND_SUGURU || !is_finished(at)) && !take_size(&at, &rows, &cols))
        return FAIL_IN(error, line, at, "found %s; expected rows and columns, such as 9x9",
                       quote(line, at, (int)strlen(at)).text);
    TRY(expect_no_more(line, at, error));
    if (kind != QED_KIND_SUGURU && cols > QED_MAX_DIGITS)
        return FAIL(error, QED_ERROR_TOO_LARGE, "the side is over the limit of %d", QED_MAX_DIGITS);
    return draft_start(draft, kind, rows, cols, error);
}

/* Fills in what could be known only once the regions were. */
static qed_status complete(struct reading *reading, qed_error *error)
{
    struct draft *draft = &reading->draft;
    int digits = draft->spec.kind == QED_KIND_SUGURU ? 0 : draft->spec.cols;
    for (int cell = 0; draft->spec.regions && cell < draft->cells; cell++)
        if (draft->regions[cell] == 0)
            return FAIL(error, QED_ERROR_INPUT, "%s is in no region",
                        draft_cell_name(draft, cell).text);
    memset(draft->labels, 0, sizeof *draft->labels * draft->cells);
    memset(draft->map, 0, sizeof *draft->map * draft->cells);
    for (int cell = 0;
         draft->spec.kind == QED_KIND_SUGURU && draft->spec.regions && cell < draft->cells;
         cell++) {
        int id = draft->regions[cell],
            size = id > 0 ? ++draft->labels[id - 1] : ++draft->map[-1 - id];
        digits = size > digits ? size : digits;
    }
    for (int cell = 0; cell < draft->cells; cell++)
        if (draft->candidates[cell] == ~(digit_set)0)
            draft->candidates[cell] = digits_up_to(digits);
    draft->spec.name = reading->name;
    draft->spec.level = reading->level;
    draft->spec.meta = reading->meta;
    return QED_OK;
}

/* A puzzle lasts until "end", the next heading or the end of the input. */
static qed_status read_text(qed_reader *reader, const struct line *heading, qed_puzzle **puzzle,
                            qed_error *error)
{
    struct reading reading = {.reader = reader};
    qed_status status = read_heading(heading, &reading.draft, error);
    struct line line;
    for (const char *rest; next_content_line(&reader->input, &line) && !is_end(&line);) {
        if (heading_kind(&line, &rest)) {
            reader->input.at = line.start;
            break;
        }
        if (status == QED_OK)
            status = read_key(&reading, &line, error);
    }
    if (status == QED_OK)
        status = complete(&reading, error);
    status = draft_finish(&reading.draft, status, reader, puzzle, error);
    free(reading.name);
    free(reading.level);
    free(reading.meta);
    return status;
}

/* "Sudoku 9x9" may be a mere title, so a heading counts only with a key of substance under it.
 * A rule with no heading counts too, to be refused: as a title it would be lost. */
static bool detect_text(qed_reader *reader, const struct line *first)
{
    const char *name, *value;
    int length = split_key(first, &name, &value);
    if (length > 0)
        return (is_among(name, length, "cages regions") && is_finished(value)) ||
               (is_among(name, length, "diagonals") && take(&value, "yes"));
    if (!heading_kind(first, &value))
        return false;
    struct line line;
    while (next_content_line(&reader->input, &line)) {
        if (!(length = split_key(&line, &name, &value)))
            return is_end(&line);
        const struct key *key = find_key(name, length);
        /* "Givens: 25" is a note. */
        bool counts = is_among(name, length, "givens cages regions solution") && is_digit(*value);
        if (key && !key->is_note && !counts)
            return true;
    }
    return false;
}

const struct format text_format = {
    .name = "text",
    .detect = detect_text,
    .read = read_text,
    .write = text_write,
    .holds = EVERY_FEATURE,
};
