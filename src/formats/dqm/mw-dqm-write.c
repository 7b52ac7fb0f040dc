/* Writes a level by editing the text it came from: first the rows, then the attributes. */

#include "mw-dqm.h"

#include "mw-dqm-layout.h"
#include "mw-level-from-maze.h"
#include "mw-level.h"

static const char *
get_row (const MwMap *level, int y)
{
  return (const char *) level->cells + mw_map_index (level, MW_POINT (0, y));
}

static void
append_attribute (GString *out, const MwAttribute *attribute, const char *newline)
{
  g_autofree char *values = g_strjoinv (" ", attribute->values);

  g_string_append_printf (out, "\t%s%s%s%s", attribute->name, *attribute->name != '\0' ? ": " : "",
                          values, newline);
}

static void
append_block (GString *out, const MwAttributes *attributes, const char *newline)
{
  if (mw_attributes_count (attributes) == 0)
    return;

  g_string_append_printf (out, "{%s", newline);
  for (guint i = 0; i < attributes->len; i++)
    append_attribute (out, attributes->pdata[i], newline);
  g_string_append_printf (out, "}%s%s", newline, newline);
}

static void
write_new_level (const MwMap *level, const char *newline, GString *out)
{
  append_block (out, level->properties.attributes, newline);
  for (int y = 0; y < level->height; y++)
    g_string_append (g_string_append_len (out, get_row (level, y), level->width), newline);
}

/* A short row stays short, unless there are now tiles past its end. */
static void
append_row (GString *out, const MwMap *level, int y, gsize at_least)
{
  const char *row = get_row (level, y);
  gsize length = level->width;

  while (length > at_least && row[length - 1] == MW_TILE_VOID)
    length--;

  g_string_append_len (out, row, (gssize) length);
}

static MwSpan
get_gap_after (const MwDqmLayout *layout, guint y)
{
  return (MwSpan){ mw_line_end (mw_lines_get (layout->rows, y)),
                   mw_lines_get (layout->rows, y + 1)->text };
}

static gboolean
rows_fit_in_place (const MwMap *level, const MwMap *source, const MwDqmLayout *layout)
{
  if (level->width != source->width || level->height != source->height
      || (level->properties.file_fixes & MW_FIX_ROWS))
    return FALSE;

  /* White space after a block among the rows would be dropped. */
  for (int y = 1; y < level->height; y++)
    if (mw_span_contains (get_gap_after (layout, y - 1), '{')
        && g_ascii_isspace (*get_row (level, y))
        && memcmp (get_row (level, y), get_row (source, y), level->width) != 0)
      return FALSE;

  return TRUE;
}

/* Returns the length that row @y had in the file, or the full width if the row is new. */
static gsize
find_old_length (const MwMap *level, int y, const MwMap *source, const MwDqmLayout *layout)
{
  const int candidates[] = { y, y - level->height + source->height };

  for (int i = 0; i < 2 && level->width == source->width; i++)
    if (candidates[i] >= 0 && candidates[i] < source->height
        && memcmp (get_row (level, y), get_row (source, candidates[i]), level->width) == 0)
      return MAX (mw_lines_get (layout->rows, candidates[i])->length, 1);

  return level->width;
}

static void
write_rows (const MwMap *level, const MwSourceFile *source, const MwDqmLayout *layout, GString *out)
{
  const MwLine *last = mw_lines_get (layout->rows, layout->rows->len - 1);
  gboolean in_place = rows_fit_in_place (level, source->map, layout);

  mw_span_append ((MwSpan){ source->input.text, mw_lines_get (layout->rows, 0)->text }, out);

  for (int y = 0; y < level->height; y++)
    if (in_place)
      {
        if (y > 0)
          mw_span_append (get_gap_after (layout, y - 1), out);
        append_row (out, level, y, mw_lines_get (layout->rows, y)->length);
      }
    else
      {
        /* A full first row gives the game the width, which the last row never does. */
        g_string_append (out, y > 0 ? source->input.newline : "");
        append_row (out, level, y,
                    y > 0 ? find_old_length (level, y, source->map, layout) : (gsize) level->width);
      }

  if (!in_place && last->end_length == 0)
    g_string_append (out, source->input.newline);

  /* Blocks among the rows move behind the last row, the one place where they shift no tiles. */
  for (guint y = 0; !in_place && y + 1 < layout->rows->len; y++)
    if (mw_span_contains (get_gap_after (layout, y), '{'))
      {
        MwSpan gap = get_gap_after (layout, y);

        while (gap.end[-1] != '}')
          gap.end--;
        mw_span_append (gap, out);
      }

  mw_span_append ((MwSpan){ mw_line_end (last), mw_input_end (&source->input) }, out);
}

static const char *
skip_indent_back (const char *at)
{
  while (at[-1] == ' ' || at[-1] == '\t')
    at--;

  return at;
}

static gboolean
starts_line (const char *at)
{
  return at[-1] == '\n' || at[-1] == '\r';
}

/* Removes the whole line if the entry is alone on it. The braces stop both searches. */
static void
remove_entry (MwPatch *patch, const MwDqmEntry *entry)
{
  MwSpan line = { skip_indent_back (entry->whole.start), entry->whole.end };

  while (*line.end == ' ' || *line.end == '\t')
    line.end++;

  gboolean alone = starts_line (line.start) && starts_line (line.end + 1);

  line.end += *line.end == '\r' && line.end[1] == '\n' ? 2 : 1;
  mw_patch_replace (patch, alone ? line : entry->whole, "");
}

static void
edit_entry (MwPatch *patch, const MwDqmLayout *layout, const MwDqmEntry *entry,
            const MwAttribute *attribute)
{
  const MwSpan *values = mw_dqm_layout_get_values (layout, entry);
  guint count = g_strv_length (attribute->values);
  gboolean changed = count != entry->n_values;

  for (guint i = 0; i < MAX (count, entry->n_values); i++)
    if (i >= entry->n_values)
      {
        mw_patch_insert (patch, entry->whole.end, " ");
        mw_patch_insert (patch, entry->whole.end, attribute->values[i]);
      }
    else if (i >= count)
      mw_patch_replace (patch,
                        (MwSpan){ i > 0 ? values[i - 1].end : values[i].start, values[i].end }, "");
    else if (!mw_span_equal_text (values[i], attribute->values[i]))
      {
        /* A number in place of a text must not run into its neighbours. */
        gboolean touches_before = *values[i].start == '"' && !g_ascii_isspace (values[i].start[-1]);
        gboolean touches_after = i + 1 < entry->n_values && values[i].end == values[i + 1].start;
        g_autofree char *text = g_strconcat (touches_before ? " " : "", attribute->values[i],
                                             touches_after ? " " : "", NULL);

        mw_patch_replace (patch, values[i], text);
        changed = TRUE;
      }

  /* The game reads past the end of a number that touches the brace. */
  if (changed && !g_ascii_isspace (*entry->whole.end))
    mw_patch_insert (patch, entry->whole.end, " ");
}

static void
add_entries (MwPatch *patch, const MwDqmLayout *layout, const MwAttributes *attributes,
             GHashTable *written, const char *newline)
{
  const char *place =
      skip_indent_back (g_array_index (layout->blocks, MwSpan, layout->blocks->len - 1).end - 1);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < mw_attributes_count (attributes); i++)
    if (!g_hash_table_contains (written, attributes->pdata[i]))
      append_attribute (lines, attributes->pdata[i], newline);

  if (lines->len > 0 && !starts_line (place))
    g_string_prepend (lines, newline);
  mw_patch_insert (patch, place, lines->str);
}

/* All attributes go into the first block, in the standard layout. */
static void
rewrite_blocks (MwPatch *patch, const MwDqmLayout *layout, const MwAttributes *attributes,
                const char *newline)
{
  for (guint i = 0; i < layout->blocks->len; i++)
    {
      g_autoptr (GString) block = g_string_append (g_string_new ("{"), newline);

      for (guint k = 0; i == 0 && k < mw_attributes_count (attributes); k++)
        append_attribute (block, attributes->pdata[k], newline);
      mw_patch_replace (patch, g_array_index (layout->blocks, MwSpan, i),
                        g_string_append_c (block, '}')->str);
    }
}

static gboolean
write_attributes (const MwProperties *properties, const MwInput *input, GString *out,
                  GError **error)
{
  const MwAttributes *attributes = properties->attributes;
  g_autoptr (GHashTable) written = g_hash_table_new (NULL, NULL);
  g_autoptr (MwPatch) patch = mw_patch_new ();
  g_auto (MwDqmLayout) layout = { 0 };

  if (!mw_dqm_layout_init (&layout, input, error))
    return FALSE;

  if ((properties->file_fixes & MW_FIX_BLOCK) && layout.blocks->len > 0)
    {
      rewrite_blocks (patch, &layout, attributes, input->newline);
      mw_patch_apply (patch, input, out);
      return TRUE;
    }

  /* The loop runs backwards, because the last entry of a name is the one that counts. */
  for (guint i = layout.entries->len; i-- > 0;)
    {
      const MwDqmEntry *entry = &g_array_index (layout.entries, MwDqmEntry, i);
      g_autofree char *name = mw_span_dup (entry->name);
      const MwAttribute *attribute = mw_attributes_find (attributes, name);

      if (attribute == NULL)
        remove_entry (patch, entry);
      else if (g_hash_table_add (written, (gpointer) attribute))
        edit_entry (patch, &layout, entry, attribute);
    }

  if (layout.blocks->len > 0)
    add_entries (patch, &layout, attributes, written, input->newline);
  else
    append_block (out, attributes, input->newline);

  mw_patch_apply (patch, input, out);
  return TRUE;
}

static gboolean
edit_source (const MwMap *level, const MwSourceFile *source, GString *out, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (MwDqmLayout) layout = { 0 };

  if (!mw_dqm_layout_init (&layout, &source->input, error))
    return FALSE;

  write_rows (level, source, &layout, text);

  const MwInput with_new_rows = { .text = text->str,
                                  .length = text->len,
                                  .newline = source->input.newline };

  if (!write_attributes (&level->properties, &with_new_rows, out, error))
    return FALSE;

  for (gsize i = 0; i < out->len && (level->properties.file_fixes & MW_FIX_LINE_ENDS); i++)
    if (out->str[i] == '\r' && out->str[i + 1] != '\n')
      out->str[i] = '\n';

  return TRUE;
}

gboolean
mw_dqm_write (const MwWriting *writing, GString *out, GError **error)
{
  if (writing->source != NULL && !writing->redraw
      && !(writing->map->properties.file_fixes & MW_FIX_LAYOUT))
    return edit_source (writing->map, writing->source, out, error);

  g_autoptr (MwMap) converted = NULL;

  if (mw_kind_is_in (writing->map->kind, writing->format->also_writes)
      && (converted = mw_level_from_maze (writing->map, writing->options, writing->losses, error))
             == NULL)
    return FALSE;

  write_new_level (converted != NULL ? converted : writing->map,
                   writing->source != NULL && g_str_equal (writing->source->input.newline, "\r\n")
                       ? "\r\n"
                       : "\n",
                   out);
  return TRUE;
}
