#include "mw-crosshair.h"

#include "mw-first-person.h"

#include <glib/gi18n.h>

void
mw_crosshair_aim (MwCrosshair *self, MwWorld *world, const MwBody *body)
{
  int pitch = mw_kind_get_info (world->kind)->pitch;
  /* If walls have tiles of their own, a tile stands for a lattice point and not for a square. */
  double offset = pitch == 1 ? 0.5 : 0;
  MwPoint tile = { 0, 0 };

  self->has_target = self->is_on && mw_first_person_pick (world, body, &tile);
  self->target = MW_VECTOR ((tile.x + offset) / pitch, (tile.y + offset) / pitch);
  world->marked = MW_RECT (tile.x, tile.y, self->has_target, self->has_target);
}

void
mw_crosshair_drag (MwCrosshair *self)
{
  if (self->has_target && mw_toolbox_get_stroke (self->toolbox) != NULL)
    mw_toolbox_drag (self->toolbox, self->target, 0);
}

void
mw_crosshair_use (MwCrosshair *self, MwPressFlags flags)
{
  gboolean begins = mw_toolbox_get_stroke (self->toolbox) == NULL;

  if (begins && self->has_target)
    mw_toolbox_press (self->toolbox, self->target, flags);
  if (!begins || !mw_toolbox_get_tool (self->toolbox)->spans)
    mw_toolbox_release (self->toolbox);
}

char *
mw_crosshair_describe (const MwCrosshair *self)
{
  return g_strdup_printf (
      "%s: %s\n%s", _ (mw_toolbox_get_tool (self->toolbox)->name),
      _ (mw_toolbox_get_ink (self->toolbox)->name),
      _ ("A click or Enter builds, a right click erases, "
         "comma and full stop choose a tile, E stops building, Esc goes back to the map"));
}

void
mw_crosshair_draw (cairo_t *cr, MwVector middle)
{
  mw_cairo_line (cr, middle.x - 9, middle.y, middle.x + 9, middle.y);
  mw_cairo_line (cr, middle.x, middle.y - 9, middle.x, middle.y + 9);
  mw_cairo_stroke_preserve (cr, MW_BLACK, 0.8, 4);
  mw_cairo_stroke (cr, 0xffffff, 1, 2);
}
