/* Reads a maze drawn in blocks, without being told what the blocks are: the text is cut into
 * blocks, and what each distinct block means follows from where it occurs. */

#include "mw-picture.h"
#include "mw-strings.h"
#include "mw-text.h"

#include <glib/gi18n.h>

#define NO_ROLE MW_N_ROLES
#define BLANK 0 /* the id of the block of spaces */

typedef enum
{
  AT_POST,
  AT_CELL,
  AT_INNER_WALL,
  AT_OUTER_WALL,
  N_PLACES
} Place;

typedef struct
{
  char *text;
  guint count;
  guint counts[N_PLACES];
  MwPoint first[N_PLACES];
  MwPoint last;
  gboolean solid;
} Block;

/* One attempt, with one block width. */
typedef struct
{
  const GArray *lines;
  int block_width;
  MwRect lattice;

  guint16 *ids; /* one for each spot */
  GArray *blocks;
  GHashTable *ids_by_text;
  guint16 ids_by_byte[128]; /* spares the hash table in the usual case */

  const Block *marks[MW_N_ROLES];
  gboolean guessed, has_floor;
} Attempt;

static void
block_clear (gpointer data)
{
  g_free (((Block *) data)->text);
}

static void
attempt_free (Attempt *attempt)
{
  g_free (attempt->ids);
  g_array_unref (attempt->blocks);
  g_hash_table_unref (attempt->ids_by_text);
  g_free (attempt);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Attempt, attempt_free)

static Block *
get_block (const Attempt *attempt, guint id)
{
  return &g_array_index (attempt->blocks, Block, id);
}

static MwLocation
locate (const Attempt *attempt, MwPoint spot)
{
  return (MwLocation){ mw_lines_get (attempt->lines, spot.y)->number,
                       spot.x * attempt->block_width + 1 };
}

static Place
get_place (const Attempt *attempt, MwPoint spot)
{
  if (!mw_lattice_is_wall (spot))
    return spot.x % 2 == 0 ? AT_POST : AT_CELL;

  return spot.x == 0 || spot.y == 0 || spot.x == attempt->lattice.width - 1
                 || spot.y == attempt->lattice.height - 1
             ? AT_OUTER_WALL
             : AT_INNER_WALL;
}

/* Returns G_MAXUINT16 when there are too many different blocks. */
static guint16
intern (Attempt *attempt, const char *text)
{
  gpointer known = g_hash_table_lookup (attempt->ids_by_text, text);

  if (known != NULL)
    return GPOINTER_TO_UINT (known);
  if (attempt->blocks->len == G_MAXUINT16)
    return G_MAXUINT16;

  Block block = { .text = g_strdup (text) };

  g_hash_table_insert (attempt->ids_by_text, block.text, GUINT_TO_POINTER (attempt->blocks->len));
  g_array_append_val (attempt->blocks, block);
  return attempt->blocks->len - 1;
}

/* What a trimmed line lacks is spaces. */
static guint16
take_block (Attempt *attempt, const char **at, const char *end)
{
  guchar byte = *at < end ? **at : ' ';
  gboolean one_byte = attempt->block_width == 1 && byte < 128;

  if (one_byte && (byte == ' ' || attempt->ids_by_byte[byte] != BLANK))
    {
      *at += *at < end;
      return attempt->ids_by_byte[byte];
    }

  char text[MW_MAX_BLOCK_WIDTH * 4 + 1];
  gboolean blank = TRUE;
  int length = 0;

  for (int i = 0; i < attempt->block_width; i++)
    {
      gunichar character = *at < end ? g_utf8_get_char (*at) : ' ';

      blank &= mw_picture_is_space (character);
      length += g_unichar_to_utf8 (character, text + length);
      *at = *at < end ? g_utf8_next_char (*at) : end;
    }
  text[length] = '\0';

  guint16 id = blank ? BLANK : intern (attempt, text);

  if (one_byte)
    attempt->ids_by_byte[byte] = id;
  return id;
}

static gboolean
refuse_block (const Attempt *attempt, const Block *block, MwPoint spot, const char *cause,
              GError **error)
{
  g_autofree char *shown = mw_excerpt (block->text, -1);

  /* Translators: characters from a file, then what is wrong with them. */
  return mw_fail_at (error, locate (attempt, spot), _ ("“%s” %s"), shown, cause);
}

/* Lines and solid blocks are walls, however rarely they occur. */
static gboolean
is_stroke (const Block *block)
{
  for (const char *at = block->text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (strchr ("|-# ", *at) == NULL && (character < 0x2500 || character > 0x2590))
        return FALSE;
    }

  return TRUE;
}

static gboolean
is_floor_dot (const Block *block)
{
  return block->text[strspn (block->text, ". ")] == '\0';
}

static gboolean
cut_line (Attempt *attempt, int y, GError **error)
{
  const MwLine *line = mw_lines_get (attempt->lines, y);
  const char *at = line->text;

  for (MwPoint spot = { 0, y }; spot.x < attempt->lattice.width; spot.x++)
    {
      guint16 id = take_block (attempt, &at, mw_line_end (line));

      attempt->ids[(gsize) y * attempt->lattice.width + spot.x] = id;
      if (id == BLANK)
        continue;
      if (id == G_MAXUINT16)
        return mw_fail_at (error, locate (attempt, spot),
                           _ ("There are too many different characters for a maze"));

      Block *block = get_block (attempt, id);
      Place place = get_place (attempt, spot);

      block->count++;
      block->last = spot;
      if (block->counts[place]++ > 0)
        continue;

      block->first[place] = spot;
      if (strchr (block->text, '\t') != NULL)
        return mw_fail_at (error, locate (attempt, spot),
                           _ ("A tab has no fixed width; use spaces in a maze"));
      if (block->counts[AT_CELL] > 0
          && (is_stroke (block)
              || (block->counts[AT_POST] > 0
                  && (!is_floor_dot (block) || block->first[AT_POST].y == 0))))
        return refuse_block (attempt, block, block->first[AT_CELL],
                             _ ("is a wall, but stands where a cell should be"), error);
    }

  return TRUE;
}

static MwRole
get_role (const Block *block)
{
  char letter = block->text[strspn (block->text, " ")];

  if (strchr ("iSA", letter) != NULL)
    return MW_START;

  return strchr ("EFGB", letter) != NULL ? MW_END : NO_ROLE;
}

static MwPoint
get_mark_spot (const Block *block)
{
  return block->first[block->counts[AT_CELL] > 0 ? AT_CELL : AT_OUTER_WALL];
}

static gboolean
take_lettered_mark (Attempt *attempt, const Block *block, MwRole role, GError **error)
{
  gboolean several_goals = role == MW_END && block->counts[AT_CELL] == block->count;

  if (block->counts[AT_INNER_WALL] > 0)
    return refuse_block (attempt, block, block->first[AT_INNER_WALL],
                         _ ("marks a start or an end, but stands between two cells"), error);
  if (attempt->marks[role] != NULL || (block->count > 1 && !several_goals))
    return refuse_block (attempt, block, block->last,
                         role == MW_START ? _ ("marks a second start") : _ ("marks a second end"),
                         error);

  attempt->marks[role] = block;
  return TRUE;
}

/* Doors in reading order, then cells. */
static gint64
rank_mark (const Attempt *attempt, const Block *block)
{
  MwPoint spot = get_mark_spot (block);
  gint64 side = spot.x == 0                             ? 0
                : spot.y == 0                           ? 1
                : spot.x == attempt->lattice.width - 1  ? 2
                : spot.y == attempt->lattice.height - 1 ? 3
                                                        : 4;

  return side << 32 | spot.y << 16 | spot.x;
}

static int
compare_marks (gconstpointer a, gconstpointer b, gpointer attempt)
{
  return rank_mark (attempt, *(Block *const *) a) < rank_mark (attempt, *(Block *const *) b) ? -1
                                                                                             : 1;
}

/* Blocks that occur once, where a mark could be, fill the roles that letters have left open. */
static void
take_unlettered_marks (Attempt *attempt, GPtrArray *singles)
{
  guint open_roles = (attempt->marks[MW_START] == NULL) + (attempt->marks[MW_END] == NULL);

  if (singles->len > open_roles)
    {
      for (guint i = 0; i < singles->len; i++)
        attempt->has_floor |= !((Block *) singles->pdata[i])->solid;
      return;
    }

  attempt->guessed = open_roles == 2 && singles->len > 0;
  g_ptr_array_sort_with_data (singles, compare_marks, attempt);

  for (guint i = 0; i < singles->len; i++)
    attempt->marks[attempt->marks[MW_START] == NULL ? MW_START : MW_END] = singles->pdata[i];
}

static gboolean
interpret_blocks (Attempt *attempt, GError **error)
{
  g_autoptr (GPtrArray) singles = g_ptr_array_new ();

  for (guint id = BLANK + 1; id < attempt->blocks->len; id++)
    {
      Block *block = get_block (attempt, id);
      MwRole role = get_role (block);

      block->solid = block->counts[AT_CELL] == 0;

      if (block->solid
          && (block->counts[AT_POST] > 0 || is_stroke (block)
              || block->counts[AT_INNER_WALL] > (role != NO_ROLE && block->count == 1)))
        continue;

      if (role != NO_ROLE)
        {
          if (!take_lettered_mark (attempt, block, role, error))
            return FALSE;
        }
      else if (block->count == 1 && !is_floor_dot (block))
        g_ptr_array_add (singles, block);
      else
        attempt->has_floor |= !block->solid;
    }

  take_unlettered_marks (attempt, singles);
  return TRUE;
}

static Attempt *
try_block_width (const GArray *lines, int columns, int block_width, MwProgress *progress,
                 GError **error)
{
  MwRect lattice = { 0, 0, columns / block_width, (int) lines->len };

  if (!mw_kind_check_size (MW_KIND_MAZE, lattice.width / 2, lattice.height / 2, error))
    {
      mw_error_locate (error, (MwLocation){ mw_lines_get (lines, 0)->number, 1 });
      return NULL;
    }

  g_autoptr (Attempt) attempt = g_new (Attempt, 1);

  *attempt = (Attempt){
    .lines = lines,
    .block_width = block_width,
    .lattice = lattice,
    .ids = g_new0 (guint16, (gsize) lattice.width * lattice.height),
    .blocks = g_array_new (FALSE, TRUE, sizeof (Block)),
    .ids_by_text = g_hash_table_new (g_str_hash, g_str_equal),
  };
  g_array_set_clear_func (attempt->blocks, block_clear);
  g_array_set_size (attempt->blocks, BLANK + 1);

  for (int y = 0; y < lattice.height; y++)
    if (!cut_line (attempt, y, error) || !mw_progress_report (progress, y, lattice.height, error))
      return NULL;

  return interpret_blocks (attempt, error) ? g_steal_pointer (&attempt) : NULL;
}

static gboolean
comes_later (const GError *error, const GError *than)
{
  MwLocation a = mw_error_get_location (error), b = mw_error_get_location (than);

  return a.line != b.line ? a.line > b.line : a.column > b.column;
}

/* The narrowest block that works, and better one that needs no floor characters. */
static Attempt *
find_block_width (const GArray *lines, int columns, MwProgress *progress, GError **error)
{
  g_autoptr (Attempt) fallback = NULL;
  g_autoptr (GError) furthest = NULL;

  for (int width = 1; width <= MIN (columns / 3, MW_MAX_BLOCK_WIDTH); width++)
    {
      if (columns % width != 0 || columns / width % 2 == 0)
        continue;

      g_autoptr (GError) failure = NULL;
      g_autoptr (Attempt) attempt = try_block_width (lines, columns, width, progress, &failure);

      if (!mw_progress_report (progress, 1, 1, error))
        return NULL;
      if (attempt != NULL && !attempt->has_floor)
        return g_steal_pointer (&attempt);

      if (attempt != NULL && fallback == NULL)
        fallback = g_steal_pointer (&attempt);
      else if (failure != NULL && (furthest == NULL || comes_later (failure, furthest)))
        {
          g_clear_error (&furthest);
          furthest = g_steal_pointer (&failure);
        }
    }

  if (fallback == NULL && furthest != NULL)
    g_propagate_error (error, g_steal_pointer (&furthest));
  else if (fallback == NULL)
    mw_fail_at (error, (MwLocation){ mw_lines_get (lines, 0)->number, columns },
                _ ("A maze is an odd number of blocks wide, at least 3, but this line is not"));

  return g_steal_pointer (&fallback);
}

static gboolean
check_outline (const GArray *lines, int columns, GError **error)
{
  const MwLine *first = mw_lines_get (lines, 0), *last = mw_lines_get (lines, lines->len - 1);

  for (guint y = 0; y < lines->len; y++)
    {
      const MwLine *line = mw_lines_get (lines, y);
      int length = mw_picture_measure_line (line);

      if (length > columns || (y % 2 == 0 && length < columns))
        return mw_fail_at (error, (MwLocation){ line->number, MIN (length, columns) + 1 },
                           _ ("This line has %d characters, but the first has %d"), length,
                           columns);
      if (y % 2 == 0 && mw_picture_is_space (g_utf8_get_char (line->text)))
        return mw_fail_at (error, (MwLocation){ line->number, 1 },
                           _ ("A post of the outer wall is missing here"));
    }

  if (lines->len < 3 || lines->len % 2 == 0)
    return mw_fail_at (
        error, (MwLocation){ last->number, 1 },
        _ ("A maze has an odd number of lines, at least 3, but this has %u; a line may be missing"),
        lines->len);
  if (first->length > 3 && memcmp (first->text, "+--", 3) == 0 && first->text[columns - 1] == '+')
    return mw_fail_at (error, (MwLocation){ first->number, 1 },
                       _ ("Posts and walls must be equally wide, which “+--+” is not"));

  return TRUE;
}

/* A file that is cut off after a row of posts is still a maze, but one that lies open below. */
static void
note_open_bottom (MwSource *source)
{
  const MwMap *maze = source->map;

  for (int x = 0; x < maze->width; x++)
    if (!mw_maze_has_wall (maze, MW_POINT (x, maze->height - 1), MW_SIDE_BOTTOM))
      {
        mw_notes_add (
            source->notes,
            (MwLocation){ mw_lines_get (source->lines, source->lines->len - 1)->number, 1 },
            _ ("The bottom wall has holes; the file may be cut off"));
        return;
      }
}

static MwMap *
build_maze (const Attempt *attempt)
{
  MwMap *maze =
      mw_map_new_filled (MW_KIND_MAZE, attempt->lattice.width / 2, attempt->lattice.height / 2, 0);
  const int offsets[MW_N_SIDES] = { -attempt->lattice.width, 1, attempt->lattice.width, -1 };
  guint8 *cell = maze->cells;

  for (int y = 1; y < attempt->lattice.height; y += 2)
    for (int x = 1; x < attempt->lattice.width; x += 2, cell++)
      for (MwSide side = 0; side < MW_N_SIDES; side++)
        *cell |=
            get_block (attempt, attempt->ids[y * attempt->lattice.width + x + offsets[side]])->solid
            << side;

  return maze;
}

/* "ii" is remembered as "i", which stays right at another block width. */
static void
remember_mark (MwOptions *options, const char *name, const char *text)
{
  gsize step = g_utf8_next_char (text) - text, length = strlen (text);
  g_autofree char *shortest =
      g_strndup (text, memcmp (text, text + step, length - step) == 0 ? step : length);

  mw_options_set (options, name, shortest, NULL);
}

static void
place_marks (const Attempt *attempt, MwSource *source)
{
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    {
      const Block *block = attempt->marks[role];

      if (block == NULL)
        continue;

      mw_maze_set_mark (source->map, role, mw_lattice_to_mark (source->map, get_mark_spot (block)));
      remember_mark (source->options, role == MW_START ? "in" : "out", block->text);
      if (block->count > 1)
        mw_notes_add (source->notes, locate (attempt, get_mark_spot (block)),
                      _ ("There are several goal cells: the first is taken as the end"));
    }

  if (attempt->guessed && attempt->marks[MW_START] != NULL)
    mw_notes_add (source->notes, locate (attempt, get_mark_spot (attempt->marks[MW_START])),
                  _ ("The marks do not tell start from end: the first (left, top, right, bottom) "
                     "is taken as the start"));
  if (attempt->marks[MW_START] == NULL && attempt->marks[MW_END] == NULL)
    mw_picture_guess_doors (source);
}

gboolean
mw_text_read (MwSource *source, MwProgress *progress, GError **error)
{
  if (!mw_picture_find_lines (source, FALSE, error))
    return FALSE;

  int columns = mw_picture_measure_line (mw_lines_get (source->lines, 0));

  if (!check_outline (source->lines, columns, error))
    return FALSE;

  g_autoptr (Attempt) attempt = find_block_width (source->lines, columns, progress, error);

  if (attempt == NULL)
    return FALSE;

  const Block *corner = get_block (attempt, attempt->ids[0]);

  if (!mw_options_set (source->options, "wall", corner->text, NULL))
    return refuse_block (attempt, corner, MW_POINT (0, 0), _ ("cannot be a wall"), error);

  source->map = build_maze (attempt);
  place_marks (attempt, source);
  note_open_bottom (source);
  if (attempt->has_floor)
    mw_notes_add (source->dress, MW_NOWHERE, _ ("What is drawn in the passages is dropped"));

  return TRUE;
}
