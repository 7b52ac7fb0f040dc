/* Writes a tile grid, either afresh or by patching the rows of its source file. */

#include "mw-ascii.h"
#include "mw-format-tiles.h"
#include "mw-patch.h"

#include <glib/gi18n.h>

typedef struct
{
  const MwWriting *writing;
  MwTileGrid old;       /* the source file's grid; empty unless its style is kept */
  const GArray *legend; /* the source file's legend, or NULL */
  gboolean is_lattice, is_array, has_marks;
  MwPoint size;
  const char *separator;
  const char *characters[MW_N_LATTICE_VALUES];
  char *spellings[MW_N_LATTICE_VALUES];
} Writer;

static void
writer_clear (Writer *writer)
{
  mw_tile_grid_clear (&writer->old);
  for (int i = 0; i < MW_N_LATTICE_VALUES; i++)
    g_free (writer->spellings[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Writer, writer_clear)

static void
get_row (const Writer *writer, const MwMap *maze, int y, guint8 *points)
{
  if (writer->is_lattice)
    {
      (writer->has_marks ? mw_lattice_get_marked_row : mw_lattice_get_row) (maze, y, points);
      return;
    }

  for (int x = 0; x < maze->width; x++)
    points[x] = mw_maze_is_open (maze, MW_POINT (x, y)) ? MW_LATTICE_OPEN : MW_LATTICE_WALL;
  for (int role = MW_END; role >= MW_START && writer->has_marks; role--)
    {
      MwMark mark = mw_maze_get_mark (maze, role);

      if (mark.type != MW_MARK_NONE && mark.cell.y == y)
        points[mark.cell.x] = MW_LATTICE_START + role;
    }
}

/* Returns @character as the source file writes it, or else quoted like the file's other tiles. */
static char *
spell (const Writer *writer, const char *character)
{
  const MwTileGrid *old = &writer->old;
  const char *quote =
      writer->is_array && *writer->separator != '\0' && !g_ascii_isdigit (*character) ? "\"" : "";

  for (guint id = 1; old->table.legend != NULL && id < old->table.legend->len; id++)
    {
      const MwLegendEntry *entry = mw_legend_get (old->table.legend, id);

      if (g_str_equal (entry->token, character))
        return mw_span_dup (entry->spelling);
      if (*quote != '\0' && mw_span_has_prefix (entry->spelling, "'"))
        quote = "'";
    }

  return g_strconcat (quote, character,
                      old->is_double && !g_unichar_iswide (g_utf8_get_char (character)) ? character
                                                                                        : "",
                      quote, NULL);
}

static void
choose_spellings (Writer *writer)
{
  const MwWriting *writing = writer->writing;
  const char *floor = mw_options_get_text (writing->options, "floor");

  /* When redrawing, avoid a floor of spaces, which along an edge would be read as a margin. */
  if (writing->redraw && *floor == ' ')
    floor = *mw_options_get_text (writing->options, "out") != '.' ? "." : "-";

  writer->characters[MW_LATTICE_OPEN] = writer->characters[MW_LATTICE_OUTSIDE] = floor;
  writer->characters[MW_LATTICE_WALL] = mw_options_get_text (writing->options, "wall");
  writer->characters[MW_LATTICE_START] = mw_options_get_text (writing->options, "in");
  writer->characters[MW_LATTICE_END] = mw_options_get_text (writing->options, "out");

  for (MwLatticeValue point = 0; point < MW_N_LATTICE_VALUES; point++)
    {
      MwLatticeValue meaning = point == MW_LATTICE_OUTSIDE ? MW_LATTICE_OPEN : point;
      const MwLegendEntry *usual =
          writer->legend != NULL ? mw_legend_find (writer->legend, meaning) : NULL;

      /* The options cannot hold a whole field. */
      if (usual != NULL && g_utf8_strlen (usual->token, -1) > 1)
        writer->characters[point] = usual->token;
      writer->spellings[point] = spell (writer, writer->characters[point]);
    }
}

static void
set_import_options (const Writer *writer)
{
  const MwWriting *writing = writer->writing;
  const GArray *legend = writer->legend;

  for (MwLatticeValue meaning = 0; meaning < MW_N_LATTICE_VALUES; meaning++)
    if (meaning != MW_LATTICE_OUTSIDE)
      mw_legend_assign (legend, writing->import_options, writer->characters[meaning], meaning);
  for (guint id = 1; legend != NULL && id < legend->len; id++)
    mw_legend_assign (legend, writing->import_options, mw_legend_get (legend, id)->token,
                      mw_legend_get (legend, id)->meaning);

  mw_options_set (writing->import_options, "separator",
                  writer->old.is_double ? "auto" : writer->separator, NULL);
  mw_options_set (writing->import_options, "grid", writer->is_lattice ? "lattice" : "tiles", NULL);
}

/* Where @before is given and agrees with @points, the source file's own tile stays. */
static void
append_row (const Writer *writer, int y, const guint8 *points, const guint8 *before, GString *out)
{
  for (int x = 0; x < writer->size.x; x++)
    {
      const MwLegendEntry *kept = before != NULL && before[x] == points[x]
                                      ? mw_token_table_get (&writer->old.table, MW_POINT (x, y))
                                      : NULL;

      for (const char *at = writer->separator; x > 0 && *at != '\0'; at++)
        g_string_append_c (out, *at);
      if (kept != NULL && *kept->token != '\0')
        mw_span_append (kept->spelling, out);
      else
        for (const char *at = writer->spellings[points[x]]; *at != '\0'; at++)
          g_string_append_c (out, *at);
    }
}

static gboolean
write_standard_form (const Writer *writer, GString *out, GError **error)
{
  const MwWriting *writing = writer->writing;
  const char *header = mw_options_get_text (writing->options, "header");
  g_autofree guint8 *points = g_malloc0 (writer->size.x);

  if (writer->is_array)
    g_string_append (out, "[\n");
  else if (g_str_equal (header, "size"))
    g_string_append_printf (out, "%d %d\n", writer->size.y, writer->size.x);
  else if (g_str_equal (header, "movingai"))
    g_string_append_printf (out, "type octile\nheight %d\nwidth %d\nmap\n", writer->size.y,
                            writer->size.x);

  for (int y = 0; y < writer->size.y; y++)
    {
      get_row (writer, writing->map, y, points);
      g_string_append (out, writer->is_array ? "  [" : "");
      append_row (writer, y, points, NULL, out);
      g_string_append (out, !writer->is_array ? "\n" : y + 1 < writer->size.y ? "],\n" : "]\n]\n");
      if (!mw_progress_report (writing->progress, y, writer->size.y, error))
        return FALSE;
    }

  return TRUE;
}

/* Updates the size in the header. Numbers that were not the size stay. */
static void
edit_header (const Writer *writer, MwPatch *patch)
{
  const MwTileGrid *old = &writer->old;
  int first = mw_span_get_number (old->numbers[0]), second = mw_span_get_number (old->numbers[1]);
  gboolean swapped = first != old->table.height;
  g_autofree char *rows = g_strdup_printf ("%d", writer->size.y),
                  *columns = g_strdup_printf ("%d", writer->size.x);

  if ((swapped ? second : first) != old->table.height
      || (swapped ? first : second) != old->table.width)
    return;

  mw_patch_replace (patch, old->numbers[swapped], rows);
  if (old->numbers[0].start != old->numbers[1].start)
    mw_patch_replace (patch, old->numbers[!swapped], columns);
  else if (writer->size.x != writer->size.y)
    {
      mw_patch_insert (patch, old->numbers[0].end, " ");
      mw_patch_insert (patch, old->numbers[0].end, columns);
    }
}

/* Returns the text between two rows. */
static char *
dup_row_break (const Writer *writer)
{
  const MwTileGrid *old = &writer->old;

  if (old->table.height > 1 && (old->is_array || old->delimiter != 0))
    return mw_span_dup (
        (MwSpan){ mw_tile_grid_get_row (old, 0).end, mw_tile_grid_get_row (old, 1).start });

  return g_strdup (old->is_array ? "],[" : old->input->newline);
}

/* Replaces only the fields that change, so that the others keep their padding and their quotes. */
static void
edit_fields (const Writer *writer, int y, const guint8 *points, const guint8 *before,
             MwPatch *patch)
{
  MwSpan rest = mw_tile_grid_get_row (&writer->old, y);

  for (int x = 0; x < writer->size.x; x++)
    {
      MwSpan field = mw_tile_grid_take (&writer->old, &rest);

      if (points[x] != before[x])
        mw_patch_replace (patch, field, writer->spellings[points[x]]);
    }
}

static gboolean
edit_source (const Writer *writer, GString *out, GError **error)
{
  const MwWriting *writing = writer->writing;
  const MwTileGrid *old = &writer->old;
  const MwSourceFile *source = writing->source;
  gboolean merges = !writing->redraw && writer->size.x == old->table.width
                    && writer->size.y == old->table.height
                    && writer->is_lattice != source->is_tile_a_cell;
  g_autofree guint8 *points = g_malloc (writer->size.x),
                    *before = merges ? g_malloc (writer->size.x) : NULL;
  g_autofree char *row_break = dup_row_break (writer);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (MwPatch) patch = mw_patch_new ();
  const char *end = mw_tile_grid_get_row (old, old->table.height - 1).end;

  for (int y = 0; y < writer->size.y; y++)
    {
      get_row (writer, writing->map, y, points);
      if (merges)
        get_row (writer, source->map, y, before);
      if (merges && memcmp (points, before, writer->size.x) == 0)
        continue;
      if (merges && old->delimiter != 0
          && old->table.ids[(gsize) (y + 1) * writer->size.x - 1] != MW_MISSING_TOKEN)
        {
          edit_fields (writer, y, points, before, patch);
          continue;
        }

      MwSpan row = y < old->table.height ? mw_tile_grid_get_row (old, y) : (MwSpan){ end, end };

      g_string_assign (text, y < old->table.height ? "" : row_break);
      append_row (writer, y, points, before, text);
      while (y < old->table.height && old->delimiter == 0 && row.end < mw_input_end (old->input)
             && *row.end == ' ' && g_str_has_suffix (text->str, " "))
        g_string_truncate (text, text->len - 1);
      mw_patch_replace (patch, row, text->str);
      if (!mw_progress_report (writing->progress, y, writer->size.y, error))
        return FALSE;
    }

  if (writer->size.y < old->table.height)
    mw_patch_replace (patch, (MwSpan){ mw_tile_grid_get_row (old, writer->size.y - 1).end, end },
                      "");
  if (!merges)
    mw_warnings_add_category (writing->losses, source->extras, MW_LOST_IN_STANDARD_FORM);
  if (writer->is_lattice && source->is_tile_a_cell)
    mw_warnings_add (
        writing->losses, MW_NOWHERE,
        _ ("Walls between cells need tiles of their own, so the grid doubles in size"));

  edit_header (writer, patch);
  mw_patch_apply (patch, old->input, out);
  return TRUE;
}

gboolean
mw_tile_grid_write (const MwWriting *writing, GString *out, GError **error)
{
  const MwSourceFile *source =
      writing->keep_style && !writing->source->is_indirect ? writing->source : NULL;
  const MwMap *maze = writing->map;
  g_auto (Writer) writer = {
    writing,
    .legend = source != NULL ? source->legend : NULL,
    .is_lattice = source != NULL ? !source->is_tile_a_cell || mw_maze_has_thin_walls (maze)
                                 : !mw_maze_is_tiled (maze),
    .is_array = mw_options_get_flag (writing->options, "brackets"),
    .has_marks = !g_str_equal (mw_options_get_text (writing->options, "header"), "movingai"),
    .separator = mw_options_get_text (writing->options, "separator"),
  };

  if (source != NULL && !mw_tile_grid_init (&writer.old, source, writing->progress, error))
    return FALSE;
  if (source == NULL && writer.is_array && *writer.separator != ',')
    writer.separator = ",";

  writer.size = writer.is_lattice ? MW_POINT (2 * maze->width + 1, 2 * maze->height + 1)
                                  : MW_POINT (maze->width, maze->height);
  if (writing->keep_style && source == NULL && !writing->redraw
      && mw_wall_bits_write (writing, out))
    return TRUE;
  if (writing->keep_style && source == NULL)
    mw_warnings_add (writing->losses, MW_NOWHERE,
                     _ ("The style of this file can only be read, so it becomes a grid of tiles"));
  if (writer.old.has_indexes
      && !mw_point_equal (writer.size, MW_POINT (writer.old.table.width, writer.old.table.height)))
    {
      mw_warnings_add (writing->losses, MW_NOWHERE,
                       _ ("The numbers of the rows and columns are dropped"));
      source = NULL;
    }

  choose_spellings (&writer);
  set_import_options (&writer);

  gsize tile_size = strlen (writer.separator) + strlen (writer.spellings[MW_LATTICE_WALL]);

  return mw_ascii_check_file_size (tile_size * writer.size.x * writer.size.y, error)
         && (source != NULL ? edit_source : write_standard_form) (&writer, out, error);
}
