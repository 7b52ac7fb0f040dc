/* Fills a legend from its table and from the user's import options, and turns it into options. */

#include "mw-token-table.h"

static const char *const option_names[MW_N_LATTICE_VALUES] = { [MW_LATTICE_OPEN] = "floor",
                                                               [MW_LATTICE_WALL] = "wall",
                                                               [MW_LATTICE_START] = "start",
                                                               [MW_LATTICE_END] = "end" };

/* An option lists single characters side by side, but whole fields with commas between them. */
static gboolean
has_fields (const GArray *legend)
{
  for (guint id = 1; legend != NULL && id < legend->len; id++)
    if (g_utf8_strlen (mw_legend_get (legend, id)->token, -1) > 1)
      return TRUE;

  return FALSE;
}

static void
apply_option (const GArray *legend, const char *named, MwLatticeValue meaning)
{
  g_auto (GStrv) fields = has_fields (legend) ? g_strsplit (named, ",", -1) : NULL;

  for (guint id = 1; id < legend->len; id++)
    {
      MwLegendEntry *entry = mw_legend_get (legend, id);

      if (fields != NULL ? g_strv_contains ((const char *const *) fields, entry->token)
                         : strstr (named, entry->token) != NULL)
        entry->meaning = meaning;
    }
}

static void
count_tokens (const MwTokenTable *table)
{
  /* Taking turns between several counters spares the processor waiting for one. */
  guint counts[4][MW_MAX_TOKENS + 1] = { 0 };
  gsize area = (gsize) table->width * table->height;

  for (gsize i = 0; i < area; i++)
    counts[i % 4][table->ids[i]]++;

  for (MwPoint tile = { 0, 0 }; tile.y < table->height; tile.y++)
    for (tile.x = 0; tile.x < table->width;
         tile.x += tile.y % MAX (table->height - 1, 1) == 0 ? 1 : MAX (table->width - 1, 1))
      mw_token_table_get (table, tile)->count_on_border++;

  for (guint id = 0; id < table->legend->len; id++)
    {
      MwLegendEntry *entry = mw_legend_get (table->legend, id);

      entry->count = counts[0][id] + counts[1][id] + counts[2][id] + counts[3][id];

      gsize first =
          entry->count > 0 ? (guint8 *) memchr (table->ids, (int) id, area) - table->ids : 0;

      entry->first = MW_POINT (first % table->width, first / table->width);
    }
}

gboolean
mw_token_table_prepare (MwTokenTable *table, MwSourceFile *source)
{
  const MwOptions *options = source->import_options;

  count_tokens (table);
  g_clear_pointer (&source->legend, g_array_unref);
  source->legend = g_array_ref (table->legend);
  if (options == NULL || mw_options_find (options, "wall") == NULL)
    return FALSE;

  /* If two options name one token, the first of them wins. */
  for (int meaning = MW_LATTICE_END; meaning >= 0; meaning--)
    if (option_names[meaning] != NULL)
      apply_option (table->legend, mw_options_get_text (options, option_names[meaning]), meaning);

  return *mw_options_get_text (options, "wall") != '\0';
}

MwLegendEntry *
mw_legend_find (const GArray *legend, MwLatticeValue meaning)
{
  MwLegendEntry *found = NULL;

  for (guint id = 1; id < legend->len; id++)
    if (mw_legend_get (legend, id)->meaning == meaning
        && mw_legend_get (legend, id)->count > (found != NULL ? found->count : 0))
      found = mw_legend_get (legend, id);

  return found;
}

void
mw_legend_assign (const GArray *legend, MwOptions *options, const char *token,
                  MwLatticeValue meaning)
{
  const char *named = mw_options_get_text (options, option_names[meaning]);
  g_autofree char *more =
      g_strconcat (named, *named != '\0' && has_fields (legend) ? "," : "", token, NULL);

  mw_options_set (options, option_names[meaning], more, NULL);
}

void
mw_legend_assign_all (const GArray *legend, MwOptions *options)
{
  for (guint id = 1; id < legend->len; id++)
    if (mw_legend_get (legend, id)->meaning != MW_NO_MEANING)
      mw_legend_assign (legend, options, mw_legend_get (legend, id)->token,
                        mw_legend_get (legend, id)->meaning);
}
