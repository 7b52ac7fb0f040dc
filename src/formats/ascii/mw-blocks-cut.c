/* Cuts a drawing into blocks, and counts where each distinct one occurs. */

#include "mw-blocks-private.h"

#include <glib/gi18n.h>

#define TOO_MANY G_MAXUINT16
#define MISPLACED (G_MAXUINT16 - 1)

static Place
get_place (const MwBlocks *blocks, MwPoint point)
{
  if (!mw_lattice_is_wall (point))
    return point.x % 2 == 0 ? AT_POST : AT_CELL;

  return point.x == 0 || point.y == 0 || point.x == blocks->lattice.width - 1
                 || point.y == blocks->lattice.height - 1
             ? AT_OUTER_WALL
             : AT_INNER_WALL;
}

static guint16
intern (MwBlocks *blocks, const char *text)
{
  gpointer known = g_hash_table_lookup (blocks->ids_by_text, text);

  if (known != NULL)
    return GPOINTER_TO_UINT (known);
  if (blocks->distinct->len == MISPLACED)
    return TOO_MANY;

  Block block = { .text = g_strdup (text) };

  g_hash_table_insert (blocks->ids_by_text, block.text, GUINT_TO_POINTER (blocks->distinct->len));
  g_array_append_val (blocks->distinct, block);
  return blocks->distinct->len - 1;
}

static inline guint16
intern_character (MwBlocks *blocks, gunichar character)
{
  char text[7] = { 0 };

  if (character == ' ' || (character < 128 && blocks->ids_by_byte[character] != BLANK))
    return blocks->ids_by_byte[character];

  g_unichar_to_utf8 (character != 0 ? character : 0xfffd, text);

  guint16 id = intern (blocks, text);

  if (character < 128)
    blocks->ids_by_byte[character] = id;
  return id;
}

/* If the walls repeat one character, a block that is only partly wall must be misaligned. */
static guint16
take_whole (MwBlocks *blocks, MwSpan *rest, int width)
{
  char text[MW_MAX_BLOCK_WIDTH * 4 + 1];
  int length = 0, blanks = 0, walls = 0;

  for (int i = 0; i < width; i++)
    {
      gunichar character = mw_span_next (rest);

      blanks += character == ' ';
      walls += character == blocks->grid.post;
      length += g_unichar_to_utf8 (character != 0 ? character : 0xfffd, text + length);
    }
  text[length] = '\0';

  if (walls > 0 && walls < width)
    return MISPLACED;

  return blanks == width ? BLANK : intern (blocks, text);
}

static int
rank (gunichar character, gboolean starts_word)
{
  if (character == ' ')
    return 0;
  if (character == '-' || mw_is_box (character))
    return 1;

  return character == '\t'
                 || (starts_word && character < 128
                     && mw_blocks_get_role ((char) character) != MW_N_ROLES)
             ? 3
             : 2;
}

/* Reduces a block to one character: a mark if it has one, or else the first that is no dash. */
static guint16
take_significant (MwBlocks *blocks, MwSpan *rest, int width, gboolean posts)
{
  gunichar best = ' ', previous = ' ';
  int best_rank = 0, walls = 0;

  for (int i = 0; i < width; i++)
    {
      gunichar character = mw_span_next (rest);
      gboolean starts_word = previous >= 128 || !g_ascii_isalnum (previous);
      gboolean is_post = character == blocks->grid.post;

      if (mw_is_vertical (character)
          || (blocks->grid.cut == MW_BLOCKS_RULED && posts && is_post && starts_word))
        return MISPLACED;

      walls += is_post || mw_is_box (character);
      if (rank (character, starts_word) > best_rank)
        {
          best = character;
          best_rank = rank (character, starts_word);
        }
      previous = character;
    }

  return blocks->grid.cut == MW_BLOCKS_PLAIN && walls > 0 && walls < width
             ? MISPLACED
             : intern_character (blocks, best);
}

/* A line that has been trimmed is read as if it ended in spaces. */
static inline guint16
take_block (MwBlocks *blocks, MwSpan *rest, MwPoint point)
{
  int width = point.x % 2 == 0 ? blocks->grid.pitch.post : blocks->grid.pitch.cell;

  if (blocks->grid.cut != MW_BLOCKS_WHOLE && point.x % 2 == 1)
    return take_significant (blocks, rest, width, point.y % 2 == 0);

  return width == 1 ? intern_character (blocks, mw_span_next (rest))
                    : take_whole (blocks, rest, width);
}

static gboolean
cut_line (MwBlocks *blocks, int y, GError **error)
{
  MwSpan rest = mw_line_get_span (&blocks->grid.lines[y]);

  for (MwPoint point = { 0, y }; point.x < blocks->lattice.width; point.x++)
    {
      guint16 id = take_block (blocks, &rest, point);

      blocks->ids[(gsize) y * blocks->lattice.width + point.x] = id;
      if (id == BLANK)
        continue;
      if (id >= MISPLACED)
        return mw_fail_at (error, locate (blocks, point), "%s",
                           id == TOO_MANY
                               ? _ ("There are too many different characters for a maze")
                               : _ ("This does not line up with the posts of the other lines"));

      Block *block = get_block (blocks, id);
      Place place = get_place (blocks, point);

      block->count++;
      block->last = point;
      block->uprights += y & ~point.x & 1;
      block->links += mw_lattice_is_wall (point)
                      && block->text[strspn (block->text, y % 2 == 0 ? "| " : "- ")] == '\0';
      if (block->counts[place]++ > 0)
        continue;

      block->first[place] = point;
      if (strchr (block->text, '\t') != NULL)
        return mw_fail_at (error, locate (blocks, point),
                           _ ("A tab has no fixed width; use spaces in a maze"));
    }

  return TRUE;
}

static void
block_clear (gpointer data)
{
  g_free (((Block *) data)->text);
}

void
mw_blocks_free (MwBlocks *blocks)
{
  g_clear_pointer (&blocks->maze, mw_map_free);
  g_clear_error (&blocks->second_mark);
  g_free (blocks->ids);
  g_array_unref (blocks->distinct);
  g_hash_table_unref (blocks->ids_by_text);
  g_free (blocks);
}

MwBlockGrid
mw_block_grid_for (const MwSourceFile *source, int columns, MwPitch pitch, MwBlockCut cut)
{
  return (MwBlockGrid){ mw_lines_get (source->lines, 0),
                        (int) source->lines->len,
                        columns,
                        pitch,
                        cut,
                        .is_chosen = source->import_options != NULL };
}

MwBlocks *
mw_blocks_read (const MwBlockGrid *grid, MwProgress *progress, GError **error)
{
  MwRect lattice = { 0, 0, grid->columns, MAX (3, grid->count | 1) };

  if (!mw_kind_check_size (MW_KIND_MAZE, lattice.width / 2, lattice.height / 2, error))
    {
      mw_error_locate (error, (MwLocation){ grid->lines->number, 1 });
      return NULL;
    }

  g_autoptr (MwBlocks) blocks = g_new (MwBlocks, 1);

  *blocks = (MwBlocks){
    .grid = *grid,
    .lattice = lattice,
    .ids = g_new0 (guint16, (gsize) lattice.width * lattice.height),
    .distinct = g_array_new (FALSE, TRUE, sizeof (Block)),
    .ids_by_text = g_hash_table_new (g_str_hash, g_str_equal),
  };
  g_array_set_clear_func (blocks->distinct, block_clear);
  g_array_set_size (blocks->distinct, BLANK + 1);

  for (int y = 0; y < grid->count; y++)
    if (!cut_line (blocks, y, error) || !mw_progress_report (progress, y, grid->count, error))
      return NULL;

  return mw_blocks_interpret (blocks, error) ? g_steal_pointer (&blocks) : NULL;
}

const char *
mw_blocks_get_corner (const MwBlocks *blocks)
{
  return blocks->corner != NULL ? blocks->corner->text : " ";
}

const Block *
mw_blocks_find_floor (const MwBlocks *blocks)
{
  const Block *start = blocks->marks[MW_START], *end = blocks->marks[MW_END];
  guint unmarked = (guint) mw_maze_count_cells (blocks->maze, MW_CELL_OPEN)
                   - (start != NULL ? start->counts[AT_CELL] : 0)
                   - (end != NULL ? end->counts[AT_CELL] : 0);

  for (guint id = BLANK + 1; id < blocks->distinct->len && unmarked > 0; id++)
    if (get_block (blocks, id)->counts[AT_CELL] == unmarked && !get_block (blocks, id)->solid
        && get_block (blocks, id) != start && get_block (blocks, id) != end)
      return get_block (blocks, id);

  return NULL;
}
