/* A sudoku with one row a line. This is also the format of last resort, which decides that a line
 * is a title, so it errs towards an error: whatever looks like a row must be part of a whole grid.
 * Only a grid with nothing odd about it is taken without a look at the line after it. */
#include "formats/draft.h"
#include "formats/rows.h"
#include "formats/symbols.h"

enum {
    MOST_LINES = 2 * QED_MAX_DIGITS + 8, /* rows, and frames that could be rows */
    SHORT_TITLE = 7                      /* the most cells in "2024", "16 16" or "9x9" */
};

struct gathered {
    struct row row;
    struct place after;
    bool gap; /* something that is no row comes before it */
};

struct gathering {
    qed_reader *reader;
    bool marks_are_frames; /* so "---------" is never an empty row */
    struct gathered lines[MOST_LINES];
    int line_count;

    /* Those of the lines that are rows, as far as can be told yet. */
    struct gathered rows[MOST_LINES];
    int count, side;
    bool settled; /* two rows agree on the side */
    bool doubtful;
};

static int misfits(const qed_reader *reader, const struct row *row)
{
    return count_misfits(reader->tokens.items + row->first, row->width, row->width,
                         reader->alphabet);
}

static int filled_width(const struct row *row)
{
    return row->width - row->trailing_empties;
}

static bool could_be_row(const qed_reader *reader, const struct row *row)
{
    int wrong = misfits(reader, row);
    return !row->frame && row->width >= 3 && wrong <= (row->width >= 4) &&
           (wrong == 0 || filled_width(row) > 1);
}

/* The next line with any cell in it. Its tokens last until the next are added. */
static bool peek_row(qed_reader *reader, bool past_gaps, struct row *row)
{
    struct place here = reader->input.at;
    size_t count = reader->tokens.count;
    struct line line;
    bool found = false;
    for (int i = 0; !found && i < (past_gaps ? MOST_LINES : 1); i++) {
        reader->tokens.count = count;
        if (!input_line(&reader->input, &line) || !reader_split(reader, &line, 0, row))
            break;
        found = !row->frame && !(past_gaps && row->only_marks);
    }
    reader->input.at = here;
    reader->tokens.count = count;
    return found;
}

static bool row_follows(qed_reader *reader, int side)
{
    struct row row;
    return peek_row(reader, false, &row) && !row.only_marks && could_be_row(reader, &row) &&
           filled_width(&row) <= side + 1 && row.width >= side - 1;
}

static bool is_date(const char *text)
{
    int lengths[3];
    text = skip(text, SEPARATORS);
    for (int i = 0; i < 3; i++) {
        lengths[i] = (int)strspn(text, DIGITS);
        text += lengths[i];
        if (i < 2 && (lengths[i] == 0 || !is_one_of(*text++, "-./")))
            return false;
    }
    return lengths[1] <= 2 && lengths[0] + lengths[2] >= 5 &&
           ((lengths[0] == 4 && lengths[2] <= 2) || (lengths[0] <= 2 && lengths[2] == 4)) &&
           (is_finished(text) || text[strspn(text, " T:" DIGITS)] == '\0');
}

static bool starts_grid(qed_reader *reader, const struct line *line)
{
    struct row row, next;
    if (!reader_split(reader, line, 0, &row) || !could_be_row(reader, &row) || is_date(line->text))
        return false;
    if (row.only_marks)
        return row.width <= QED_MAX_DIGITS;
    if (row.width > SHORT_TITLE && misfits(reader, &row) == 0)
        return true;
    if (misfits(reader, &row) && row.width > 2 * SHORT_TITLE && row.mark == '.')
        return true;
    return peek_row(reader, true, &next) && abs(next.width - row.width) <= 2 &&
           misfits(reader, &next) * 2 < next.width;
}

static void choose_side(struct gathering *grid, bool any_symbols)
{
    int votes[QED_MAX_DIGITS + 1] = {0}, best = 0;
    for (int i = 0; i < grid->line_count; i++) {
        const struct row *row = &grid->lines[i].row;
        if (row->only_marks && any_symbols)
            continue;
        if (row->width <= QED_MAX_DIGITS && ++votes[row->width] > best) {
            best = votes[row->width];
            grid->side = row->width;
        }
    }
    grid->settled = best >= 2;
}

/* A line of dashes is a row only where a dash is the blank, and it is as wide as a row. */
static void choose_rows(struct gathering *grid)
{
    char mark = 0;
    bool any_symbols = false, gap = false;
    for (int i = 0; i < grid->line_count; i++) {
        const struct row *row = &grid->lines[i].row;
        any_symbols |= !row->only_marks;
        if (!row->only_marks && (!mark || mark == '0') && row->mark)
            mark = row->mark;
    }
    choose_side(grid, any_symbols);
    grid->count = 0;
    grid->doubtful = false;
    for (int i = 0; i < grid->line_count; i++) {
        const struct row *row = &grid->lines[i].row;
        gap |= grid->lines[i].gap;
        if (row->only_marks && (grid->marks_are_frames || abs(row->width - grid->side) > 1 ||
                                (any_symbols && row->mark != mark))) {
            gap = true;
            continue;
        }
        grid->doubtful |= row->only_marks;
        grid->rows[grid->count] = grid->lines[i];
        grid->rows[grid->count].gap = gap && grid->count > 0;
        grid->count++;
        gap = false;
    }
}

static bool belongs(const struct gathering *grid, const struct row *row, bool gap)
{
    bool any_symbols = false;
    for (int i = 0; i < grid->line_count; i++)
        any_symbols |= !grid->lines[i].row.only_marks;
    if (row->only_marks)
        return true;
    if (!any_symbols)
        return grid->line_count == 0;
    if (row->width > QED_MAX_DIGITS || misfits(grid->reader, row) * 2 >= row->width)
        return false;
    /* Two damaged lines of a list of puzzles are not the start of one huge grid. */
    bool alone = gap || (grid->count == 1 && grid->side > 16);
    return !alone || abs(row->width - grid->side) <= 2;
}

/* Reads up to `extra` rows more than the side, and stops after the last row. */
static void gather(struct gathering *grid, int extra)
{
    qed_reader *reader = grid->reader;
    reader->input.at = reader->start;
    reader->tokens.count = 0;
    grid->line_count = grid->count = grid->side = 0;
    grid->settled = false;
    struct line line;
    bool gap = false, any_symbols = false;
    while ((!grid->settled || grid->count < grid->side + extra) && grid->line_count < MOST_LINES &&
           input_line(&reader->input, &line)) {
        struct row row;
        if (!reader_split(reader, &line, any_symbols && grid->settled ? grid->side : 0, &row))
            break;
        if (row.frame || (row.only_marks && row.width > QED_MAX_DIGITS)) {
            reader->tokens.count = row.first;
            gap = true;
            continue;
        }
        bool opens = !any_symbols && !row.only_marks;
        if (opens && grid->line_count > 0) { /* only marks so far, which may underline a title */
            if (!could_be_row(reader, &row) || row.width > QED_MAX_DIGITS || is_date(line.text) ||
                abs(row.width - grid->side) > 1)
                break;
        } else if (!belongs(grid, &row, gap)) {
            break;
        }
        any_symbols |= opens;
        grid->lines[grid->line_count++] = (struct gathered){row, reader->input.at, gap};
        grid->side = grid->side ? grid->side : row.width;
        choose_rows(grid);
        gap = false;
    }
    reader->input.at = grid->count        ? grid->rows[grid->count - 1].after
                       : grid->line_count ? grid->lines[grid->line_count - 1].after
                                          : reader->input.at;
}

/* The rows between gaps, counting from row `first`: the side if there are no gaps, or 0 if they
 * are not evenly spread. */
static int band_height(const struct gathering *grid, int first)
{
    int height = 0;
    for (int i = first + 1; i < grid->count; i++) {
        if (grid->rows[i].gap && !height)
            height = i - first;
        if (height && grid->rows[i].gap != ((i - first) % height == 0))
            return 0;
    }
    return !height ? grid->side : grid->side % height == 0 ? height : 0;
}

/* Whether a row is "1 2 3 ..." or "A B C ...", as the names of the columns would be. */
static bool counts_up(const qed_reader *reader, const struct row *row)
{
    const struct token *tokens = reader->tokens.items + row->first;
    for (int i = 1; i < row->width; i++)
        if (tokens[i].length == 1 ? base36(tokens[i].text[0]) != base36(tokens[i - 1].text[0]) + 1
                                  : token_number(&tokens[i]) != token_number(&tokens[i - 1]) + 1)
            return false;
    return true;
}

/* Whether the first row names the columns: then a whole grid, and no more, comes after it. */
static bool has_heading(struct gathering *grid)
{
    if (grid->count != grid->side || !counts_up(grid->reader, &grid->rows[0].row) ||
        !row_follows(grid->reader, grid->side))
        return false;
    gather(grid, 1);
    if (grid->count == grid->side + 1 && !row_follows(grid->reader, grid->side))
        return true;
    gather(grid, 0);
    return false;
}

static bool runs_on(struct gathering *grid)
{
    return grid->count > grid->side ||
           (grid->count == grid->side && row_follows(grid->reader, grid->side));
}

/* Finds where the grid ends. A short one must not borrow rows from the next. */
static void find_rows(struct gathering *grid)
{
    gather(grid, 0);
    if (grid->doubtful && runs_on(grid)) {
        grid->marks_are_frames = true;
        gather(grid, 0);
        if (grid->count != grid->side || runs_on(grid)) {
            grid->marks_are_frames = false;
            gather(grid, 0);
        }
    }
    if (band_height(grid, 0) || counts_up(grid->reader, &grid->rows[0].row) || !runs_on(grid))
        return;
    int next = 1;
    while (next < grid->count && !(grid->rows[next].gap && band_height(grid, next)))
        next++;
    grid->count = next;
    grid->reader->input.at = grid->rows[next - 1].after;
}

/* A spreadsheet may add empty columns on the right. */
static void trim_columns(struct gathering *grid)
{
    int box_rows, box_cols, needed = 0;
    for (int i = 0; i < grid->count; i++)
        if (filled_width(&grid->rows[i].row) > needed)
            needed = filled_width(&grid->rows[i].row);
    if (grid->count < grid->side && needed > 0 && needed <= grid->count && grid->count != 8 &&
        default_box(grid->count, &box_rows, &box_cols))
        grid->side = grid->count;
    for (int i = 0; i < grid->count; i++) {
        struct row *row = &grid->rows[i].row;
        if (row->width > grid->side && filled_width(row) <= grid->side)
            row->width = grid->side;
    }
}

static qed_status check_rows(const struct gathering *grid, qed_error *error)
{
    const struct row *first = &grid->rows[0].row;
    if (grid->count == 1)
        return FAIL_AT(error, QED_ERROR_INPUT, first->start.line, first->end_column,
                       "the line has %d cells; expected a whole puzzle, such as 81 for 9x9, or "
                       "more rows",
                       first->width);
    for (int i = 0; i < grid->count; i++)
        TRY(check_width(grid->reader, &grid->rows[i].row, i + 1, grid->side, "", error));
    if (grid->count != grid->side)
        return FAIL_AT(error, QED_ERROR_INPUT, grid->rows[grid->count - 1].row.start.line, 1,
                       "the grid ends after %d rows of %d cells; expected %d rows", grid->count,
                       grid->side, grid->side);
    return QED_OK;
}

/* Frames and gaps show the boxes, where they agree with each other. */
static void choose_boxes(const struct gathering *grid, qed_puzzle_spec *spec)
{
    int width = grid->rows[0].row.group, height = band_height(grid, 0), side = grid->side;
    for (int i = 0; i < grid->count; i++)
        if (grid->rows[i].row.group != width)
            return;
    bool drawn = width * height == side || (grid->rows[0].row.barred && height == side);
    if (drawn && width > 1 && width < side && side % width == 0 && !square_side(side)) {
        spec->box_rows = side / width;
        spec->box_cols = width;
    }
}

static qed_status fill_draft(const struct gathering *grid, struct draft *draft, qed_error *error)
{
    qed_reader *reader = grid->reader;
    TRY(check_rows(grid, error));
    TRY(draft_start(draft, QED_KIND_SUDOKU, grid->side, grid->side, error));
    struct token *tokens = reader->tokens.items;
    for (int i = 0; i < grid->count; i++)
        memmove(tokens + i * grid->side, tokens + grid->rows[i].row.first,
                sizeof *tokens * grid->side);
    choose_boxes(grid, &draft->spec);
    return draft_decode(draft, tokens, reader->alphabet, error);
}

/* A few rows left over from a bad grid are part of the same mistake. */
static void skip_leftovers(qed_reader *reader, int side)
{
    struct place here = reader->input.at;
    struct line line;
    int count = 0;
    while (count <= side / 2 && row_follows(reader, side) && input_line(&reader->input, &line))
        count++;
    if (count > side / 2)
        reader->input.at = here;
}

static bool detect_grid(qed_reader *reader, const struct line *line)
{
    return starts_grid(reader, line);
}

static qed_status read_grid(qed_reader *reader, const struct line *line, qed_puzzle **puzzle,
                            qed_error *error)
{
    (void)line;
    struct gathering grid;
    grid.reader = reader;
    grid.marks_are_frames = false;
    find_rows(&grid);
    bool any_symbols = false;
    for (int i = 0; i < grid.count; i++)
        any_symbols |= !grid.rows[i].row.only_marks;
    if (!any_symbols && (grid.count != grid.side || grid.count < 4 || band_height(&grid, 0) <= 1 ||
                         grid.rows[0].row.mark == EMPTY_FIELD))
        return QED_OK;
    if (has_heading(&grid)) {
        reader->input.at = grid.rows[0].after;
        return QED_OK;
    }
    trim_columns(&grid);
    reader->start = grid.rows[0].row.start;
    struct draft draft = {0};
    qed_status status =
        draft_finish(&draft, fill_draft(&grid, &draft, error), reader, puzzle, error);
    if (status != QED_OK && grid.count > 1)
        skip_leftovers(reader, grid.side);
    return status;
}

static void write_frame(const struct rules *rules, int cell_width, FILE *out)
{
    for (int col = 0; col < rules->cols; col++) {
        fputs(col == 0 ? "" : col % rules->box_cols == 0 ? "-+-" : "-", out);
        fprintf(out, "%.*s", cell_width, "--");
    }
    fputc('\n', out);
}

/* Bare rows, which most programs read. A frame is drawn only to show unusual boxes. */
static qed_status write_grid(const qed_puzzle *puzzle, uint64_t index, FILE *out, qed_error *error)
{
    const struct rules *rules = puzzle->rules;
    int box_rows, box_cols, cell_width = rules->digits > 9 ? 2 : 1;
    bool framed = !default_box(rules->rows, &box_rows, &box_cols) || box_rows != rules->box_rows;
    if (framed && (rules->box_rows == 1 || rules->box_cols == 1 || square_side(rules->rows)))
        return FAIL(error, QED_ERROR_UNSUPPORTED,
                    "the grid format cannot hold boxes of %dx%d; text and json hold everything",
                    rules->box_rows, rules->box_cols);
    fputs(index > 0 ? "\n" : "", out);
    for (int cell = 0; cell < rules->cells; cell++) {
        int row = cell / rules->cols, col = cell % rules->cols, digit = puzzle->givens[cell];
        if (framed && col == 0 && row > 0 && row % rules->box_rows == 0)
            write_frame(rules, cell_width, out);
        if (col > 0 && (framed || rules->cols > 9))
            fputs(framed && col % rules->box_cols == 0 ? " | " : " ", out);
        if (digit && cell_width == 2)
            fprintf(out, "%2d", digit);
        else
            fprintf(out, "%*c", cell_width, digit ? USUAL_SYMBOLS[digit - 1] : '.');
        fputs(col + 1 == rules->cols ? "\n" : "", out);
    }
    return QED_OK;
}

const struct format grid_format = {
    .name = "grid",
    .detect = detect_grid,
    .read = read_grid,
    .write = write_grid,
    .holds = FEATURE_GIVENS | FEATURE_ODD_BOXES,
};
