#include "mw-edit.h"

#include "mw-error.h"
#include "mw-tiles.h"

void
mw_outcome_select (MwOutcome *outcome, MwRegion selection)
{
  outcome->selects = TRUE;
  mw_region_take (&outcome->selection, selection);
  g_clear_pointer (&outcome->floating, mw_floating_unref);
}

void
mw_outcome_float (MwOutcome *outcome, MwFloating *floating)
{
  mw_outcome_select (outcome, mw_floating_get_region (floating));
  outcome->floating = floating;
}

void
mw_outcome_clear (MwOutcome *outcome)
{
  g_clear_pointer (&outcome->stamp, mw_clip_unref);
  mw_region_clear (&outcome->selection);
  mw_floating_unref (outcome->floating);
  *outcome = (MwOutcome){ NULL };
}

MwMap *
mw_locks_snapshot (const MwFloors *floors, const MwMap *map)
{
  return mw_floors_is_protected (floors, MW_FLOOR_ONE)
                 || mw_floors_is_protected (floors, MW_FLOOR_TWO)
             ? mw_map_copy (map)
             : NULL;
}

gboolean
mw_locks_check (const MwFloors *floors, const MwMap *before, const MwMap *after, MwPoint shift,
                GError **error)
{
  if (before == NULL)
    return TRUE;

  MW_FOR_EACH_CELL (cell, mw_map_bounds (before))
    {
      MwPoint moved = mw_point_add (cell, shift);
      guint8 was = mw_map_get (before, cell),
             is = mw_map_contains (after, moved) ? mw_map_get (after, moved) : MW_TILE_VOID;
      const char *refusal = was != is ? mw_floors_check_change (floors, was, is) : NULL;

      if (refusal != NULL)
        return mw_fail (error, MW_ERROR_OPTION, "%s", refusal);
    }

  return TRUE;
}

gboolean
mw_edit_run (MwEdit *edit, MwMap *map, MwProgress *progress, GError **error)
{
  g_autoptr (MwMap) before = mw_locks_snapshot (&edit->floors, map);

  return edit->run (edit, map, progress, error) && mw_progress_report (progress, 1, 1, error)
         && mw_locks_check (&edit->floors, before, map, edit->outcome.motion.shift, error);
}

void
mw_edit_free (MwEdit *edit)
{
  if (edit->clear != NULL)
    edit->clear (edit);

  mw_outcome_clear (&edit->outcome);
  g_free (edit);
}
