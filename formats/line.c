/* A sudoku on one line, perhaps with an id before it and a solution or a comment after it. */
#include "formats/draft.h"
#include "formats/rows.h"
#include "formats/symbols.h"

#define BETWEEN_FIELDS SEPARATORS ":#|'=&()[]"

enum { SHORTEST_FIELD = 12, MOST_FIELDS = 6, SUKAKU_CELLS = 729 };

struct field {
    const char *text;
    int length;
};

/* Where a line's puzzle is. With no `cells`, the whole line is cells that stand apart. */
struct layout {
    struct field cells, second;
    int count;
};

static int nearest_side(int cells)
{
    int side = 4;
    while (side * (side + 1) < cells)
        side++;
    return side;
}

static bool is_whole_puzzle(int cells)
{
    int box_rows, box_cols, side = square_side(cells);
    return side <= QED_MAX_DIGITS && side >= 4 && default_box(side, &box_rows, &box_cols);
}

static int field_misfits(struct field field, int side, const char *alphabet)
{
    int misfits = 0;
    for (const char *at = field.text; at < field.text + field.length; at++)
        if (!is_digit(*at) && *at != '.')
            misfits += count_misfits(&(struct token){{*at}, 1}, 1, side, alphabet);
    return misfits;
}

/* Whether a field is a puzzle or a damaged one, and not an id, a word or a ruled line. */
static bool looks_like_cells(struct field field, const char *alphabet)
{
    int ruled = 0;
    for (int i = 0; i < field.length; i++)
        ruled += !is_digit(field.text[i]) && is_one_of(field.text[i], "-*+_~");
    int side = nearest_side(field.length), tolerated = field.length / (side > 8 ? 5 : 12);
    return ruled < field.length && field_misfits(field, side, alphabet) <= tolerated;
}

/* The first field that is nearly the longest, so that a short puzzle never yields to its solution.
 */
static bool find_field(const struct line *line, const char *alphabet, struct layout *layout)
{
    struct field fields[MOST_FIELDS], field;
    int count = 0, longest = 0, chosen = 0;
    const char *text = line->text, *end = text + strcspn(text, "#");
    while (count < MOST_FIELDS && (text += strspn(text, BETWEEN_FIELDS "/")) < end) {
        if (text - line->text > 2 && text[-1] == ' ' && text[-2] == '/' && text[-3] == '/')
            break;
        field = (struct field){text, (int)strcspn(text, BETWEEN_FIELDS "/")};
        text += field.length;
        if (field.length < SHORTEST_FIELD)
            continue;
        if (count > 0 && field.length == fields[count - 1].length) {
            fields[count++] = field;
        } else if (looks_like_cells(field, alphabet)) {
            fields[count++] = field;
            longest = field.length > longest ? field.length : longest;
        }
    }
    while (chosen < count && fields[chosen].length * 2 < longest + 1 &&
           !(fields[chosen].length > 16 && memchr(fields[chosen].text, '.', fields[chosen].length)))
        chosen++;
    if (chosen == count)
        return false;
    /* An id of hex digits may pass for a damaged puzzle. */
    if (chosen + 1 < count && fields[chosen + 1].length == longest &&
        fields[chosen].length != longest && field_misfits(fields[chosen], 9, "") > 1 &&
        !memchr(fields[chosen].text, '.', fields[chosen].length))
        chosen++;
    *layout = (struct layout){fields[chosen], {0}, fields[chosen].length};
    if (chosen + 1 < count)
        layout->second = fields[chosen + 1];
    return true;
}

enum reading { AS_PUZZLE, AS_ROW, AS_EITHER };

/* Sixteen cells are a 4x4, or a row of a 16x16; likewise 36 and 64. A row repeats no digit, and a
 * whole puzzle has no large one. `*empty` is cleared if there is any digit. */
static enum reading weigh_cells(const qed_reader *reader, const struct token *tokens, int count,
                                bool *empty)
{
    int side = square_side(count), large = 0, repeats = 0;
    digit_set seen = 0;
    for (const struct token *token = tokens; token < tokens + count; token++) {
        const char *known = token->length == 1 ? strchr(reader->alphabet, token->text[0]) : NULL;
        int digit = known ? (int)(known - reader->alphabet) + 1 : token_number(token);
        if (digit == 0 || token_blank(token) || (!known && to_lower(token->text[0]) == 'x'))
            continue;
        *empty = false;
        if (digit < 0 || digit > side) {
            large++;
        } else {
            repeats += digits_have(seen, digit);
            seen |= digit_bit(digit);
        }
    }
    return large == 0 && repeats == 0 ? AS_EITHER : repeats >= large ? AS_PUZZLE : AS_ROW;
}

/* Looks down the lines from the record's start until one of them settles the matter. */
static enum reading weigh_lines(qed_reader *reader, int count)
{
    enum reading reading = AS_EITHER;
    struct line line;
    int lines = 0;
    bool empty = true, spaced = false;
    reader->input.at = reader->start;
    while (reading == AS_EITHER && lines <= count && input_line(&reader->input, &line)) {
        struct row row;
        reader->tokens.count = 0;
        if (!reader_split(reader, &line, 0, &row))
            break;
        if (row.frame)
            continue;
        if (abs(row.width - count) > 1)
            break;
        spaced |= row.spaced || row.group < row.width;
        lines++;
        if (row.width == count)
            reading = weigh_cells(reader, reader->tokens.items, count, &empty);
    }
    if (reading != AS_EITHER)
        return reading;
    return lines != count ? AS_PUZZLE : empty || spaced ? AS_ROW : AS_EITHER;
}

static enum reading choose_reading(qed_reader *reader, int count)
{
    int side = square_side(count), box = reader->box_rows * reader->box_cols;
    if (reader->only == &line_format || reader->only == &grid_format)
        return reader->only == &line_format ? AS_PUZZLE : AS_ROW;
    if (box == side || box == count)
        return box == side ? AS_PUZZLE : AS_ROW;
    if (reader->last_line.next == reader->start.line && reader->last_line.side == side) {
        struct line line;
        struct row row;
        bool empty;
        reader->input.at = reader->start;
        if (!input_line(&reader->input, &line) || !reader_split(reader, &line, 0, &row))
            return AS_PUZZLE;
        if (row.width != count ||
            weigh_cells(reader, reader->tokens.items + row.first, count, &empty) != AS_ROW)
            return AS_PUZZLE;
    }
    return weigh_lines(reader, count);
}

/* A line with one long field is a puzzle however damaged, lest it vanish from a batch. */
static bool is_lone_field(const struct line *line, struct layout *layout)
{
    const char *text = skip(line->text, SEPARATORS);
    struct field field = {text, (int)strcspn(text, SEPARATORS)};
    *layout = (struct layout){field, {0}, field.length};
    return abs(field.length - 81) <= 1 && is_finished(text + field.length) &&
           !strpbrk(text, "/\x7f") && text[strspn(text, "-*+_~=|:.'")] != '\0';
}

/* Whether the line holds a puzzle, or what was meant for one. `*alone` says that it has no other
 * fields, so that it could be a row instead. */
static bool find_layout(qed_reader *reader, const struct line *line, struct layout *layout,
                        bool *alone)
{
    struct row row;
    bool has_field = find_field(line, reader->alphabet, layout);
    *alone = false;
    if (has_field && layout->count > QED_MAX_DIGITS && is_whole_puzzle(layout->count))
        return true;
    reader->tokens.count = 0;
    if (!reader_split(reader, line, 0, &row))
        return false;
    int wrong =
        count_misfits(reader->tokens.items, row.width, nearest_side(row.width), reader->alphabet);
    bool all_cells = !row.frame && wrong <= row.width / 40;
    if (all_cells && row.width > QED_MAX_DIGITS && is_whole_puzzle(row.width) &&
        !(has_field && row.width == 4 * layout->count)) {
        *layout = (struct layout){.count = row.width};
        return true;
    }
    if (has_field) {
        *alone = row.width == layout->count;
        if (is_whole_puzzle(layout->count) || layout->count > QED_MAX_DIGITS)
            return true;
        /* Too short for a puzzle. With a comment after it, it is no row either. */
        int dots = 0;
        for (int i = 0; i < layout->count; i++)
            dots += is_one_of(layout->cells.text[i], ".0");
        return layout->count > 36 && dots * 3 > layout->count && dots < layout->count - 2 &&
               (!*alone || layout->count > 49);
    }
    if (is_lone_field(line, layout))
        return true;
    *layout = (struct layout){.count = row.width};
    *alone = true;
    if (row.width <= QED_MAX_DIGITS)
        return all_cells && !row.only_marks && is_whole_puzzle(row.width);
    return !row.frame && !row.only_marks && wrong <= row.width / 8 &&
           (row.width < 100 || row.mark == '.' || row.mark == '0') &&
           count_misfits(reader->tokens.items, row.width, 9, "") * 2 < row.width;
}

static bool detect_line(qed_reader *reader, const struct line *line)
{
    struct layout layout;
    bool alone;
    if (!find_layout(reader, line, &layout, &alone))
        return false;
    return !alone || layout.count > QED_MAX_DIGITS || !is_whole_puzzle(layout.count) ||
           choose_reading(reader, layout.count) != AS_ROW;
}

/* Nine places for each cell, of which the nth holds n or a blank. */
static bool is_sukaku(const struct token *tokens, int count)
{
    int letters = 0;
    for (int i = 0; i < count; i++)
        letters += is_letter(tokens[i].text[0]) || tokens[i].length > 1;
    return count == SUKAKU_CELLS && letters < 9;
}

static qed_status fill_sukaku(const struct token *tokens, struct draft *draft, qed_error *error)
{
    TRY(draft_start(draft, QED_KIND_SUDOKU, 9, 9, error));
    for (int i = 0; i < SUKAKU_CELLS; i++) {
        int digit = i % 9 + 1, number = token_number(&tokens[i]);
        if (number == digit)
            draft->candidates[i / 9] |= digit_bit(digit);
        else if (number != 0 && !token_blank(&tokens[i]))
            return FAIL_TOKEN(error, &tokens[i],
                              "found \"%s\"; expected the pencil mark %d of %s, or a blank",
                              tokens[i].text, digit, draft_cell_name(draft, i / 9).text);
    }
    draft->spec.candidates = draft->candidates;
    return QED_OK;
}

static qed_status fill_draft(qed_reader *reader, struct draft *draft, qed_error *error)
{
    const struct token *tokens = reader->tokens.items;
    int count = (int)reader->tokens.count, side = nearest_side(count);
    draft->notation.one_line = true;
    if (is_sukaku(tokens, count))
        return fill_sukaku(tokens, draft, error);
    if (count == 0)
        return FAIL(error, QED_ERROR_INPUT,
                    "the puzzle is missing; expected cells such as 81 digits");
    if (side > QED_MAX_DIGITS)
        return FAIL(error, QED_ERROR_TOO_LARGE, "the line is over the limit of %dx%d cells",
                    QED_MAX_DIGITS, QED_MAX_DIGITS);
    if (count != side * side) {
        bool lined = reader->last_line.next == reader->start.line;
        side = lined ? reader->last_line.side : count > 36 && count < 100 ? 9 : side;
        const struct token *last = &tokens[count > side * side ? side * side : count - 1];
        return FAIL_AT(error, QED_ERROR_INPUT, last->line, last->column + (count < side * side),
                       "the line has %d cell%s; expected %d for %dx%d", count, plural(count),
                       side * side, side, side);
    }
    TRY(draft_start(draft, QED_KIND_SUDOKU, side, side, error));
    return draft_decode(draft, tokens, reader->alphabet, error);
}

qed_status line_read_text(qed_reader *reader, const char *text, size_t length, struct place place,
                          qed_puzzle **puzzle, qed_error *error)
{
    struct draft draft = {0};
    reader->tokens.count = 0;
    if (!split_text(text, length, place, &reader->tokens))
        return FAIL_MEMORY(error);
    return draft_finish(&draft, fill_draft(reader, &draft, error), reader, puzzle, error);
}

static qed_status line_read_cells(qed_reader *reader, const struct line *line, const char *cells,
                                  int length, qed_puzzle **puzzle, qed_error *error)
{
    struct draft draft = {0};
    reader->tokens.count = 0;
    if (!split_characters(line, cells, length, &reader->tokens))
        return FAIL_MEMORY(error);
    return draft_finish(&draft, fill_draft(reader, &draft, error), reader, puzzle, error);
}

qed_status line_read_solution(const char *cells, int length, qed_puzzle *puzzle, qed_error *error)
{
    const char *symbols = puzzle->notation.symbols[0] ? puzzle->notation.symbols : "123456789";
    if (length != puzzle->rules->cells)
        return QED_OK;
    uint8_t *solution = malloc(length);
    if (!solution)
        return FAIL_MEMORY(error);
    for (int cell = 0; cell < length; cell++) {
        int digit = is_digit(cells[cell]) && symbols[0] == '1' ? cells[cell] - '1' : 0;
        while (digit >= 0 && digit < puzzle->rules->digits && symbols[digit] &&
               to_lower(symbols[digit]) != to_lower(cells[cell]))
            digit++;
        if (digit < 0 || digit >= puzzle->rules->digits || !symbols[digit]) {
            free(solution);
            return QED_OK;
        }
        solution[cell] = (uint8_t)(digit + 1);
    }
    puzzle->solution = solution;
    return QED_OK;
}

static bool has_blanks(struct field field)
{
    for (int i = 0; i < field.length; i++)
        if (!is_digit(field.text[i]) ? !is_letter(field.text[i]) : field.text[i] == '0')
            return true;
    return false;
}

/* Whether each symbol makes one region of a jigsaw, which a solution's never would. */
static bool is_jigsaw_map(struct field field, int side)
{
    int counts[128] = {0}, neighbours = 0;
    for (int i = 0; i < field.length; i++) {
        if (++counts[(int)field.text[i]] > side)
            return false;
        neighbours += (i % side > 0 && field.text[i] == field.text[i - 1]) +
                      (i >= side && field.text[i] == field.text[i - side]);
    }
    return neighbours >= field.length / 2;
}

static qed_status read_jigsaw(qed_reader *reader, const struct line *line, struct layout layout,
                              qed_puzzle **puzzle, qed_error *error)
{
    struct draft draft = {0};
    reader->tokens.count = 0;
    if (!split_characters(line, layout.cells.text, layout.count, &reader->tokens))
        return FAIL_MEMORY(error);
    qed_status status = fill_draft(reader, &draft, error);
    for (int cell = 0; status == QED_OK && cell < draft.cells; cell++)
        draft.regions[cell] = (unsigned char)layout.second.text[cell];
    draft.spec.regions = draft.regions;
    return draft_finish(&draft, status, reader, puzzle, error);
}

/* A second grid on the line is the solution, before or after, or else the regions. */
static qed_status read_fields(qed_reader *reader, const struct line *line, struct layout layout,
                              qed_puzzle **puzzle, qed_error *error)
{
    struct field cells = layout.cells, second = layout.second;
    int side = square_side(layout.count);
    if (second.length != cells.length || !side)
        return line_read_cells(reader, line, cells.text, cells.length, puzzle, error);
    if (is_jigsaw_map(second, side))
        return read_jigsaw(reader, line, layout, puzzle, error);
    if (!has_blanks(cells) && has_blanks(second)) {
        second = cells;
        cells = layout.second;
    }
    TRY(line_read_cells(reader, line, cells.text, cells.length, puzzle, error));
    TRY(line_read_solution(second.text, second.length, *puzzle, error));
    bool is_id = side <= 8 && !looks_like_cells(second, reader->alphabet);
    if ((*puzzle)->solution || is_id || (int)strspn(second.text, ".0") >= second.length)
        return QED_OK;
    return FAIL_IN(
        error, line, second.text,
        "a second grid is on the line; expected the solution there, or one puzzle a line");
}

static qed_status read_line(qed_reader *reader, const struct line *first, qed_puzzle **puzzle,
                            qed_error *error)
{
    struct line line = *first;
    struct layout layout;
    struct draft draft = {0};
    bool alone;
    find_layout(reader, &line, &layout, &alone);
    if (alone && layout.count <= QED_MAX_DIGITS && is_whole_puzzle(layout.count)) {
        bool ambiguous = choose_reading(reader, layout.count) == AS_EITHER;
        reader->input.at = reader->start;
        for (int lines = 0; lines < (ambiguous ? layout.count : 1); lines++)
            if (!next_content_line(&reader->input, &line))
                return QED_OK;
        if (ambiguous)
            return FAIL(error, QED_ERROR_INPUT,
                        "these %d lines could be one %dx%d sudoku or %d small ones; say which "
                        "with --from grid or --from line",
                        layout.count, layout.count, layout.count, layout.count);
        find_layout(reader, &line, &layout, &alone);
    }
    qed_status status = layout.cells.text ? read_fields(reader, &line, layout, puzzle, error)
                                          : draft_finish(&draft, fill_draft(reader, &draft, error),
                                                         reader, puzzle, error);
    if (status == QED_OK)
        reader->last_line.side = (*puzzle)->rules->rows;
    if (status == QED_OK || reader->last_line.next == reader->start.line)
        reader->last_line.next = reader->input.at.line;
    return status;
}

bool line_read_quickly(qed_reader *reader, qed_puzzle **puzzle)
{
    struct input *input = &reader->input;
    if (reader->format != &line_format || input_ready(input) <= 81 ||
        input_bytes(input)[81] != '\n' || reader->alphabet[0] || !reader->plain_rules ||
        !rules_are_classic_9x9(reader->plain_rules) || !reader->previous)
        return false;
    /* No branches, so that the compiler does 16 cells at a time. */
    const uint8_t *text = (const uint8_t *)input_bytes(input);
    uint8_t givens[81], dots = 0, zeros = 0, others = 0;
    for (int cell = 0; cell < 81; cell++) {
        uint8_t digit = text[cell] - '0';
        dots |= text[cell] == '.';
        zeros |= digit == 0;
        others |= (digit > 9) & (text[cell] != '.');
        givens[cell] = digit > 9 ? 0 : digit;
    }
    if (others || (dots && zeros) || puzzle_new_blank(reader->plain_rules, puzzle, NULL) != QED_OK)
        return false;
    memcpy((*puzzle)->givens, givens, sizeof givens);
    (*puzzle)->notation.one_line = true;
    reader->start = input->at;
    input->at = (struct place){input->at.offset + 82, input->at.line + 1, 1};
    reader->last_line.next = input->at.line;
    reader->last_line.side = 9;
    return true;
}

void line_write_cells(const qed_puzzle *puzzle, const uint8_t *grid, FILE *out)
{
    char text[3 * QED_MAX_DIGITS * QED_MAX_DIGITS];
    bool numbers = puzzle->rules->digits >= (int)sizeof USUAL_SYMBOLS;
    size_t length = 0;
    for (int cell = 0; cell < puzzle->rules->cells; cell++) {
        if (numbers && cell > 0)
            text[length++] = ' ';
        if (numbers && grid[cell] > 9)
            text[length++] = (char)('0' + grid[cell] / 10);
        text[length++] = (char)(numbers ? '0' + grid[cell] % 10 : ("." USUAL_SYMBOLS)[grid[cell]]);
    }
    fwrite(text, 1, length, out);
}

static qed_status write_line(const qed_puzzle *puzzle, uint64_t index, FILE *out, qed_error *error)
{
    (void)index, (void)error;
    line_write_cells(puzzle, puzzle->givens, out);
    fputc('\n', out);
    return QED_OK;
}

const struct format line_format = {
    .name = "line",
    .detect = detect_line,
    .read = read_line,
    .write = write_line,
    .holds = FEATURE_GIVENS,
};
