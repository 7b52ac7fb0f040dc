#include "mw-dqm-layout.h"

#include "mw-map.h"

#include <glib/gi18n.h>

static gboolean
scan_word (const MwInput *input, MwSpan *word, GError **error)
{
  const char *end = mw_input_end (input);
  gboolean quoted = *word->start == '"';
  const char *stops = quoted ? "\"\r\n" : " \t\r\n\f}\":";

  word->end = word->start + (*word->start != ':' && *word->start != '\0');
  while (word->end < end && strchr (stops, *word->end) == NULL)
    word->end++;

  if (word->end < end && *word->end == '\0')
    return mw_fail_at (error, mw_input_locate (input, word->end),
                       _ ("A NUL byte cannot stand among the attributes"));
  if (quoted && (word->end == end || *word->end != '"'))
    return mw_fail_at (error, mw_input_locate (input, word->start),
                       _ ("This text has no closing quote"));

  word->end += quoted;
  return TRUE;
}

/* Returns the place after the colon if @word is a name, else NULL. */
static const char *
find_colon (MwSpan word, const char *end)
{
  const char *at = word.end;

  while (at < end && (*at == ' ' || *at == '\t'))
    at++;

  return *word.start != '"' && at < end && *at == ':' ? at + 1 : NULL;
}

/* Extends @block from its opening brace to after its closing one. */
static gboolean
scan_block (MwDqmLayout *layout, const MwInput *input, MwSpan *block, GError **error)
{
  const char *end = mw_input_end (input);
  const char *at = block->start + 1;
  guint entries_before = layout->entries->len;

  while (layout->entries->len + layout->values->len + layout->blocks->len <= MW_MAX_ATTRIBUTE_WORDS)
    {
      at = mw_skip_white (at, end);
      if (at == end)
        return mw_fail_at (error, mw_input_locate (input, block->start),
                           _ ("This “%c” is never closed; the file may be cut off"), '{');
      if (*at == '}')
        {
          block->end = at + 1;
          g_array_append_val (layout->blocks, *block);
          return TRUE;
        }

      MwSpan word = { at };

      if (!scan_word (input, &word, error))
        return FALSE;

      const char *after_colon = find_colon (word, end);

      at = after_colon != NULL ? after_colon : word.end;
      if (after_colon != NULL || layout->entries->len == entries_before)
        {
          MwDqmEntry entry = { { word.start, after_colon != NULL ? word.end : word.start },
                               word,
                               layout->values->len };

          g_array_append_val (layout->entries, entry);
        }

      MwDqmEntry *entry = &g_array_index (layout->entries, MwDqmEntry, layout->entries->len - 1);

      entry->whole.end = at;
      if (after_colon == NULL)
        {
          g_array_append_val (layout->values, word);
          entry->n_values++;
        }
    }

  return mw_fail_full (error, MW_ERROR_LIMIT, mw_input_locate (input, block->start),
                       _ ("This “{” is not closed within the limit of %d names and values"),
                       MW_MAX_ATTRIBUTE_WORDS);
}

/* Adds the lines of @stretch, which lies before, between or after the blocks. */
static gboolean
scan_rows (MwDqmLayout *layout, const MwInput *input, MwSpan stretch, GError **error)
{
  const MwInput part = { .text = stretch.start, .length = stretch.end - stretch.start };
  const MwLine all = { part.text, part.length };
  gboolean before_block = stretch.end < mw_input_end (input);
  gboolean after_block = stretch.start > input->text;
  gboolean started = FALSE;
  guint count = layout->rows->len;

  if (before_block && mw_line_is_blank (&all))
    return TRUE;

  for (MwLine line = { 0 }; mw_input_next_line (&part, &line);)
    {
      gboolean indents_block = before_block && line.end_length == 0 && mw_line_is_blank (&line);
      gboolean has_tiles = line.length > 0 && !indents_block;

      started |= after_block ? !mw_line_is_blank (&line) : has_tiles;
      if (!started)
        continue;

      if (has_tiles
          && !mw_kind_check_size (MW_KIND_LEVEL, MAX ((gint64) line.length, layout->width),
                                  layout->rows->len + 1, error))
        return mw_error_locate (error, mw_input_locate (input, line.text));
      if (layout->rows->len < MW_MAX_LEVEL_SIDE)
        g_array_append_val (layout->rows, line);
      if (has_tiles)
        {
          count = layout->rows->len;
          layout->width = MAX (layout->width, (int) line.length);
        }
    }

  g_array_set_size (layout->rows, count);
  return TRUE;
}

gboolean
mw_dqm_layout_init (MwDqmLayout *layout, const MwInput *input, GError **error)
{
  const char *end = mw_input_end (input);

  *layout = (MwDqmLayout){
    .blocks = g_array_new (FALSE, FALSE, sizeof (MwSpan)),
    .entries = g_array_new (FALSE, FALSE, sizeof (MwDqmEntry)),
    .values = g_array_new (FALSE, FALSE, sizeof (MwSpan)),
    .rows = g_array_new (FALSE, FALSE, sizeof (MwLine)),
  };

  for (const char *at = input->text; at < end;)
    {
      MwSpan block = { memchr (at, '{', end - at), end };

      if (!scan_rows (layout, input, (MwSpan){ at, block.start != NULL ? block.start : end }, error)
          || (block.start != NULL && !scan_block (layout, input, &block, error)))
        return FALSE;
      at = block.end;
    }

  return layout->rows->len > 0
         || mw_fail_at (error, mw_input_locate (input, end), _ ("The level has no tiles"));
}

void
mw_dqm_layout_clear (MwDqmLayout *layout)
{
  g_clear_pointer (&layout->blocks, g_array_unref);
  g_clear_pointer (&layout->entries, g_array_unref);
  g_clear_pointer (&layout->values, g_array_unref);
  g_clear_pointer (&layout->rows, g_array_unref);
}
