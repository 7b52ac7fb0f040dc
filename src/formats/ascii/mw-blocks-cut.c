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

gboolean
mw_blocks_cut (MwBlocks *blocks, MwProgress *progress, GError **error)
{
  for (int y = 0; y < blocks->grid.count; y++)
    if (!cut_line (blocks, y, error)
        || !mw_progress_report (progress, y, blocks->grid.count, error))
      return FALSE;

  return TRUE;
}
