/* Reads a maze drawn in blocks, without being told what the blocks are: the text is cut into
 * blocks, and what each distinct block means follows from where it occurs. */

#include "mw-blocks-private.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

#define NO_ROLE MW_N_ROLES

static void
block_clear (gpointer data)
{
  g_free (((Block *) data)->text);
}

void
mw_blocks_free (MwBlocks *blocks)
{
  g_free (blocks->ids);
  g_array_unref (blocks->distinct);
  g_hash_table_unref (blocks->ids_by_text);
  g_free (blocks);
}

static Place
get_place (const MwBlocks *blocks, MwPoint spot)
{
  if (!mw_lattice_is_wall (spot))
    return spot.x % 2 == 0 ? AT_POST : AT_CELL;

  return spot.x == 0 || spot.y == 0 || spot.x == blocks->lattice.width - 1
                 || spot.y == blocks->lattice.height - 1
             ? AT_OUTER_WALL
             : AT_INNER_WALL;
}

/* Returns G_MAXUINT16 when there are too many different blocks. */
static guint16
intern (MwBlocks *blocks, const char *text)
{
  gpointer known = g_hash_table_lookup (blocks->ids_by_text, text);

  if (known != NULL)
    return GPOINTER_TO_UINT (known);
  if (blocks->distinct->len == G_MAXUINT16)
    return G_MAXUINT16;

  Block block = { .text = g_strdup (text) };

  g_hash_table_insert (blocks->ids_by_text, block.text, GUINT_TO_POINTER (blocks->distinct->len));
  g_array_append_val (blocks->distinct, block);
  return blocks->distinct->len - 1;
}

/* What a trimmed line lacks is spaces. */
static guint16
take_block (MwBlocks *blocks, const char **at, const char *end)
{
  guchar byte = *at < end ? **at : ' ';
  gboolean one_byte = blocks->block_width == 1 && byte < 128;

  if (one_byte && (byte == ' ' || blocks->ids_by_byte[byte] != BLANK))
    {
      *at += *at < end;
      return blocks->ids_by_byte[byte];
    }

  char text[MW_MAX_BLOCK_WIDTH * 4 + 1];
  gboolean blank = TRUE;
  int length = 0;

  for (int i = 0; i < blocks->block_width; i++)
    {
      gunichar character = *at < end ? g_utf8_get_char (*at) : ' ';

      blank &= mw_is_space (character);
      length += g_unichar_to_utf8 (character, text + length);
      *at = *at < end ? g_utf8_next_char (*at) : end;
    }
  text[length] = '\0';

  guint16 id = blank ? BLANK : intern (blocks, text);

  if (one_byte)
    blocks->ids_by_byte[byte] = id;
  return id;
}

static gboolean
refuse_block (const MwBlocks *blocks, const Block *block, MwPoint spot, const char *cause,
              GError **error)
{
  g_autofree char *shown = mw_excerpt (block->text, -1);

  /* Translators: characters from a file, then what is wrong with them. */
  return mw_fail_at (error, locate (blocks, spot), _ ("“%s” %s"), shown, cause);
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
cut_line (MwBlocks *blocks, int y, GError **error)
{
  const MwLine *line = mw_lines_get (blocks->lines, y);
  const char *at = line->text;

  for (MwPoint spot = { 0, y }; spot.x < blocks->lattice.width; spot.x++)
    {
      guint16 id = take_block (blocks, &at, mw_line_end (line));

      blocks->ids[(gsize) y * blocks->lattice.width + spot.x] = id;
      if (id == BLANK)
        continue;
      if (id == G_MAXUINT16)
        return mw_fail_at (error, locate (blocks, spot),
                           _ ("There are too many different characters for a maze"));

      Block *block = get_block (blocks, id);
      Place place = get_place (blocks, spot);

      block->count++;
      block->last = spot;
      if (block->counts[place]++ > 0)
        continue;

      block->first[place] = spot;
      if (strchr (block->text, '\t') != NULL)
        return mw_fail_at (error, locate (blocks, spot),
                           _ ("A tab has no fixed width; use spaces in a maze"));
      if (block->counts[AT_CELL] > 0
          && (is_stroke (block)
              || (block->counts[AT_POST] > 0
                  && (!is_floor_dot (block) || block->first[AT_POST].y == 0))))
        return refuse_block (blocks, block, block->first[AT_CELL],
                             _ ("is a wall, but stands where a cell should be"), error);
    }

  return TRUE;
}

MwRole
mw_blocks_get_role (char letter)
{
  switch (letter)
    {
    case 'i':
    case 'S':
    case 'A':
      return MW_START;
    case 'E':
    case 'F':
    case 'G':
    case 'B':
      return MW_END;
    default:
      return NO_ROLE;
    }
}

static MwRole
get_role (const Block *block)
{
  return mw_blocks_get_role (block->text[strspn (block->text, " .")]);
}

static gboolean
take_lettered_mark (MwBlocks *blocks, const Block *block, MwRole role, GError **error)
{
  gboolean several_goals = role == MW_END && block->counts[AT_CELL] == block->count;

  if (block->counts[AT_INNER_WALL] > 0)
    return refuse_block (blocks, block, block->first[AT_INNER_WALL],
                         _ ("marks a start or an end, but stands between two cells"), error);
  if (blocks->marks[role] != NULL || (block->count > 1 && !several_goals))
    return refuse_block (blocks, block, block->last,
                         role == MW_START ? _ ("marks a second start") : _ ("marks a second end"),
                         error);

  blocks->marks[role] = block;
  return TRUE;
}

/* Doors in reading order, then cells. */
static gint64
rank_mark (const MwBlocks *blocks, const Block *block)
{
  MwPoint spot = get_mark_spot (block);
  gint64 side = spot.x == 0                            ? 0
                : spot.y == 0                          ? 1
                : spot.x == blocks->lattice.width - 1  ? 2
                : spot.y == blocks->lattice.height - 1 ? 3
                                                       : 4;

  return side << 32 | spot.y << 16 | spot.x;
}

static int
compare_marks (gconstpointer a, gconstpointer b, gpointer blocks)
{
  return rank_mark (blocks, *(Block *const *) a) < rank_mark (blocks, *(Block *const *) b) ? -1 : 1;
}

/* Blocks that occur once, where a mark could be, fill the roles that letters have left open. */
static void
take_unlettered_marks (MwBlocks *blocks, GPtrArray *singles)
{
  guint open_roles = (blocks->marks[MW_START] == NULL) + (blocks->marks[MW_END] == NULL);

  if (singles->len > open_roles)
    {
      for (guint i = 0; i < singles->len; i++)
        blocks->has_floor |= !((Block *) singles->pdata[i])->solid;
      return;
    }

  blocks->guessed = open_roles == 2 && singles->len > 0;
  g_ptr_array_sort_with_data (singles, compare_marks, blocks);

  for (guint i = 0; i < singles->len; i++)
    blocks->marks[blocks->marks[MW_START] == NULL ? MW_START : MW_END] = singles->pdata[i];
}

static gboolean
interpret_blocks (MwBlocks *blocks, GError **error)
{
  g_autoptr (GPtrArray) singles = g_ptr_array_new ();
  Block *pair = NULL;

  for (guint id = BLANK + 1; id < blocks->distinct->len; id++)
    {
      Block *block = get_block (blocks, id);
      MwRole role = get_role (block);

      block->solid = block->counts[AT_CELL] == 0;
      block->doubtful = block->counts[AT_INNER_WALL] == block->count && !is_stroke (block);

      if (block->solid
          && (block->counts[AT_POST] > 0 || is_stroke (block)
              || block->counts[AT_INNER_WALL] > (role != NO_ROLE && block->count == 1)))
        continue;

      if (role != NO_ROLE)
        {
          if (!take_lettered_mark (blocks, block, role, error))
            return FALSE;
        }
      else if (block->count == 1 && !is_floor_dot (block))
        g_ptr_array_add (singles, block);
      else if (block->solid && block->count == 2)
        pair = block;
      else
        blocks->has_floor |= !block->solid;
    }

  take_unlettered_marks (blocks, singles);

  /* One sign at both doors, such as an arrow, leaves them as good as bare gaps. */
  if (pair != NULL && blocks->marks[MW_START] == NULL && blocks->marks[MW_END] == NULL
      && blocks->lattice.width * blocks->lattice.height > 9)
    {
      pair->solid = FALSE;
      blocks->has_floor = TRUE;
    }
  return TRUE;
}

MwBlocks *
mw_blocks_read (const MwBlockGrid *grid, MwProgress *progress, GError **error)
{
  const GArray *lines = grid->lines;
  MwRect lattice = { 0, 0, grid->columns, (int) lines->len };

  if (!mw_kind_check_size (MW_KIND_MAZE, lattice.width / 2, lattice.height / 2, error))
    {
      mw_error_locate (error, (MwLocation){ mw_lines_get (lines, 0)->number, 1 });
      return NULL;
    }

  g_autoptr (MwBlocks) blocks = g_new (MwBlocks, 1);

  *blocks = (MwBlocks){
    .lines = lines,
    .block_width = grid->block_width,
    .pitch = grid->pitch,
    .lattice = lattice,
    .ids = g_new0 (guint16, (gsize) lattice.width * lattice.height),
    .distinct = g_array_new (FALSE, TRUE, sizeof (Block)),
    .ids_by_text = g_hash_table_new (g_str_hash, g_str_equal),
  };
  g_array_set_clear_func (blocks->distinct, block_clear);
  g_array_set_size (blocks->distinct, BLANK + 1);

  for (int y = 0; y < lattice.height; y++)
    if (!cut_line (blocks, y, error) || !mw_progress_report (progress, y, lattice.height, error))
      return NULL;

  return interpret_blocks (blocks, error) ? g_steal_pointer (&blocks) : NULL;
}

gboolean
mw_blocks_check_outline (const GArray *lines, int width, GError **error)
{
  for (guint y = 0; y < lines->len; y++)
    {
      const MwLine *line = mw_lines_get (lines, y);
      int length = mw_ascii_measure_line (line);

      if (length > width || (y % 2 == 0 && length < width))
        return mw_fail_at (error, (MwLocation){ line->number, MIN (length, width) + 1 },
                           _ ("This line has %d characters, but the first has %d"), length, width);
      if (y % 2 == 0 && mw_is_space (g_utf8_get_char (line->text)))
        return mw_fail_at (error, (MwLocation){ line->number, 1 },
                           _ ("A post of the outer wall is missing here"));
    }

  return (lines->len >= 3 && lines->len % 2 == 1)
         || mw_fail_at (error, (MwLocation){ mw_lines_get (lines, lines->len - 1)->number, 1 },
                        _ ("A maze has an odd number of lines, at least 3, but this has %u; a line "
                           "may be missing"),
                        lines->len);
}

const char *
mw_blocks_get_corner (const MwBlocks *blocks)
{
  return get_block (blocks, blocks->ids[0])->text;
}

const Block *
mw_blocks_find_floor (const MwBlocks *blocks)
{
  const Block *start = blocks->marks[MW_START], *end = blocks->marks[MW_END];
  guint unmarked = blocks->lattice.width / 2 * (blocks->lattice.height / 2)
                   - (start != NULL ? start->counts[AT_CELL] : 0)
                   - (end != NULL ? end->counts[AT_CELL] : 0);

  for (guint id = BLANK + 1; id < blocks->distinct->len && unmarked > 0; id++)
    if (get_block (blocks, id)->counts[AT_CELL] == unmarked && get_block (blocks, id) != start
        && get_block (blocks, id) != end)
      return get_block (blocks, id);

  return NULL;
}

gboolean
mw_blocks_are_convincing (const MwBlocks *blocks)
{
  const Block *start = blocks->marks[MW_START], *end = blocks->marks[MW_END];
  const Block *floor = mw_blocks_find_floor (blocks);

  return !blocks->has_floor || (floor != NULL && is_floor_dot (floor))
         || (start != NULL && get_role (start) == MW_START && end != NULL
             && get_role (end) == MW_END && end->count == 1);
}
