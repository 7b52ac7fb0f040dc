#include "mw-paint-balance.h"

#include "mw-glyphs.h"

/* A tile on which a run takes this much damage on average has the full shade. */
#define HEAVY_DAMAGE 0.5
/* An enemy that does less damage than this in the mean run is not marked. */
#define NOTABLE_HARM 0.2

static void
shade_damage (cairo_t *cr, const MwViewport *view, const MwHarm *harm)
{
  const MwSymbolStyle *style = &mw_symbol_styles[MW_SYMBOL_DAMAGE];
  MwVector corner = mw_viewport_to_pixel (view, MW_VECTOR (harm->cell.x, harm->cell.y));

  cairo_rectangle (cr, corner.x, corner.y, view->cell, view->cell);
  mw_cairo_fill (cr, style->color,
                 style->weight * (0.25 + sqrt (MIN (harm->damage / HEAVY_DAMAGE, 1))));
}

/* A sign grows with the number of runs that have ended on its tile. */
static void
mark_ends (cairo_t *cr, const MwViewport *view, const MwBalance *balance, MwRunEnd end)
{
  const MwMap *level = balance->course->playtest->world->tiles;
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer index, count;

  for (guint i = 0; i < balance->runs->len; i++)
    {
      const MwRunSummary *run = &g_array_index (balance->runs, MwRunSummary, i);

      index = GUINT_TO_POINTER (mw_map_index (level, run->last_cell));
      if (run->end == end)
        g_hash_table_insert (
            counts, index,
            GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (counts, index)) + 1));
    }

  for (g_hash_table_iter_init (&iter, counts); g_hash_table_iter_next (&iter, &index, &count);)
    mw_symbol_paint_sign (
        cr, end == MW_RUN_DIED ? MW_SYMBOL_DEATH : MW_SYMBOL_STUCK,
        mw_viewport_get_middle (view, mw_map_point (level, GPOINTER_TO_UINT (index))),
        view->cell * (0.7 + 1.5 * sqrt ((double) GPOINTER_TO_UINT (count) / balance->runs->len)));
}

void
mw_paint_balance (cairo_t *cr, const MwViewport *view, const MwBalance *balance)
{
  for (guint i = 0; i < balance->harm_taken->len; i++)
    shade_damage (cr, view, &g_array_index (balance->harm_taken, MwHarm, i));

  for (guint i = 0; i < balance->harm_done->len; i++)
    {
      const MwHarm *harm = &g_array_index (balance->harm_done, MwHarm, i);

      if (harm->damage >= NOTABLE_HARM)
        mw_symbol_paint_sign (cr, MW_SYMBOL_CULPRIT, mw_viewport_get_middle (view, harm->cell),
                              view->cell * (1 + 0.25 * MIN (harm->damage, 3)));
    }

  mark_ends (cr, view, balance, MW_RUN_DIED);
  mark_ends (cr, view, balance, MW_RUN_STUCK);
  if (balance->runs->len == 0)
    mw_symbol_paint_sign (cr, MW_SYMBOL_STUCK, mw_viewport_get_middle (view, balance->obstacle),
                          2 * view->cell);
}

guint
mw_balance_list_symbols (const MwBalance *balance)
{
  gboolean has_culprit = balance->harm_done->len > 0
                         && g_array_index (balance->harm_done, MwHarm, 0).damage >= NOTABLE_HARM;
  guint symbols = (balance->harm_taken->len > 0) << MW_SYMBOL_DAMAGE
                  | has_culprit << MW_SYMBOL_CULPRIT | (balance->runs->len == 0) << MW_SYMBOL_STUCK;

  for (guint i = 0; i < balance->runs->len; i++)
    {
      MwRunEnd end = g_array_index (balance->runs, MwRunSummary, i).end;

      symbols |= (end == MW_RUN_DIED) << MW_SYMBOL_DEATH | (end == MW_RUN_STUCK) << MW_SYMBOL_STUCK;
    }

  return symbols;
}

void
mw_paint_shortcut (cairo_t *cr, const MwViewport *view, const MwShortcut *shortcut)
{
  for (guint i = 1; i < shortcut->waypoints->len; i++)
    {
      const MwWaypoint *to = &g_array_index (shortcut->waypoints, MwWaypoint, i);
      MwVector from = mw_viewport_get_middle (view, to[-1].position.cell);

      if (to->skill <= shortcut->intended)
        continue;

      cairo_move_to (cr, from.x, from.y);
      for (int bend = 0; bend <= to->bend_count; bend++)
        {
          MwVector next = mw_viewport_get_middle (view, bend < to->bend_count ? to->bends[bend]
                                                                              : to->position.cell);

          cairo_line_to (cr, next.x, next.y);
        }
    }

  mw_symbol_stroke (cr, MW_SYMBOL_SHORTCUT, view->cell);
}

static MwVector
locate (const MwViewport *view, MwVec3 position)
{
  return mw_viewport_to_pixel (view,
                               MW_VECTOR (position.x / MW_TILE_UNITS, position.z / MW_TILE_UNITS));
}

void
mw_paint_enemies (cairo_t *cr, const MwViewport *view, const MwRun *run, int frame)
{
  for (int i = 0; run->enemies != NULL && i < run->fight->n_enemies; i++)
    {
      const MwEnemyPlace *enemy = &mw_run_get_enemies (run, frame)[i];
      MwVector middle = locate (view, enemy->position);

      if (!mw_enemy_place_is_shown (enemy))
        continue;

      mw_cairo_enter_square (cr, MW_VECTOR (middle.x - view->cell / 2, middle.y - view->cell / 2),
                             view->cell);
      mw_glyph_draw (cr, run->fight->enemies[i].is_knight ? MW_THING_KNIGHT : MW_THING_GRUNT, 0);
      cairo_restore (cr);
    }
}

void
mw_paint_player (cairo_t *cr, const MwViewport *view, const MwBody *body)
{
  MwVector middle = locate (view, body->position);

  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_rotate (cr, G_PI - body->controls.yaw * G_PI / 180);
  MW_CAIRO_POLYGON (cr, 0, -9, 6, 6, 0, 3, -6, 6);
  mw_cairo_fill_preserve (cr, MW_ORANGE, 1);
  mw_cairo_stroke (cr, MW_BLACK, 1, 1.5);
  cairo_restore (cr);
}
