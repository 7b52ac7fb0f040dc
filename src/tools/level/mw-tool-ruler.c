#include "mw-level-ruler.h"
#include "mw-tool.h"

#include <glib/gi18n.h>

/* The outcome borrows this text. */
typedef struct
{
  char text[256];
  MwPoint end;
} Ruler;

static const char *
describe_crossing (const MwMeasurement *measurement)
{
  static const char *const moves[] = {
    [MW_SKILL_WALK] = N_ ("a walk crosses it"),
    [MW_SKILL_JUMP] = N_ ("a jump crosses it"),
    [MW_SKILL_BLAST] = N_ ("a shotgun jump crosses it"),
    [MW_SKILL_CHAINED_BLASTS] = N_ ("chained shotgun jumps cross it"),
  };

  if (!measurement->has_ground)
    return _ ("one end has nothing to stand on");

  return measurement->is_crossed ? _ (moves[measurement->skill]) : _ ("no move crosses it");
}

static void
update (MwStroke *stroke)
{
  Ruler *ruler = stroke->state;
  MwPoint from = mw_stroke_clamp_to_cell (stroke, stroke->start),
          to = mw_stroke_clamp_to_cell (stroke, stroke->position);

  if (mw_point_equal (from, to))
    stroke->outcome.notification = NULL;
  if (mw_point_equal (from, to)
      || (stroke->outcome.notification != NULL && mw_point_equal (to, ruler->end)))
    return;

  MwMeasurement measurement = mw_level_measure (stroke->map, from, to, stroke->floors.active);

  /* Translators: a distance, and then a phrase such as "a jump crosses it". */
  g_snprintf (ruler->text, sizeof ruler->text, _ ("%.1f tiles: %s"), measurement.distance,
              describe_crossing (&measurement));
  ruler->end = to;
  stroke->outcome.notification = ruler->text;
}

static void
show (const MwStroke *stroke, const MwOverlay *overlay)
{
  MwPoint from = mw_stroke_clamp_to_cell (stroke, stroke->start),
          to = mw_stroke_clamp_to_cell (stroke, stroke->position);

  mw_overlay_show_line (overlay, from, to);
  if (stroke->outcome.notification != NULL)
    mw_overlay_show_label (overlay, to, stroke->outcome.notification);
}

const MwTool mw_tool_ruler = {
  .id = "ruler",
  .name = N_ ("Ruler"),
  .hint = N_ ("Drag from one place to another to learn which move crosses the distance"),
  .icon = "mw-ruler-symbolic",
  .key = "u",
  .kinds = MW_LEVELS,
  .in_toolbar = MW_LEVELS,
  .group = "move",
  .ignores_ink = TRUE,
  .spans = TRUE,
  .only_informs = TRUE,
  .has_menu = TRUE,
  .state_size = sizeof (Ruler),
  .update = update,
  .show = show,
};
