#include "mw-placement.h"

/* No map has a longer side, and no line this far away can overflow a count of pixels. */
#define MAX_LINES 4096
#define MAX_DISTANCE (1 << 20)

MwPlacement *
mw_placement_new (MwPoint cells)
{
  MwPlacement *self = g_atomic_rc_box_new0 (MwPlacement);

  for (int a = 0; a < 2; a++)
    {
      MwPlacementAxis *axis = &self->axes[a];

      axis->count = a == 0 ? cells.x : cells.y;
      axis->lines = g_new (gint32, axis->count);
      for (int i = 0; i < axis->count; i++)
        axis->lines[i] = i;
    }

  return self;
}

MwPlacement *
mw_placement_ref (MwPlacement *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MwPlacement *self = data;

  g_free (self->axes[0].lines);
  g_free (self->axes[1].lines);
}

void
mw_placement_unref (MwPlacement *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static int
get_coordinate (MwPoint point, gboolean is_row)
{
  return is_row ? point.y : point.x;
}

static gboolean
rotates (const MwMapMotion *motion)
{
  return motion->transforms
         && (motion->transform == MW_ROTATE_RIGHT || motion->transform == MW_ROTATE_LEFT);
}

static int
move_line (const MwMapMotion *motion, int line, gboolean is_row)
{
  int splice = get_coordinate (motion->splice.splice, is_row);

  if (line == MW_NO_CELL
      || (line >= splice && line < splice - get_coordinate (motion->splice.added, is_row)))
    return MW_NO_CELL;

  return get_coordinate (mw_map_motion_move_cell (motion, MW_POINT (line, line)),
                         is_row != rotates (motion));
}

MwPlacement *
mw_placement_move (const MwPlacement *self, const MwMapMotion *motion)
{
  MwPlacement *moved = mw_placement_new (mw_placement_get_cells (self));

  moved->is_transposed = self->is_transposed != rotates (motion);
  for (int a = 0; a < 2; a++)
    {
      const MwPlacementAxis *axis = &self->axes[a];
      gboolean is_row = a != self->is_transposed;
      gboolean reverses =
          motion->transforms && move_line (motion, 1, is_row) < move_line (motion, 0, is_row);

      moved->axes[a].is_reversed = axis->is_reversed != reverses;
      for (int i = 0; i < axis->count; i++)
        moved->axes[a].lines[i] = move_line (motion, axis->lines[i], is_row);
    }

  return moved;
}

MwPlacement *
mw_placement_move_back (const MwPlacement *self, const MwMapMotion *motion)
{
  const MwPoint zero = { 0, 0 };
  MwMapMotion back = { motion->old_size, motion->transforms, motion->transform, motion->splice };
  g_autoptr (MwPlacement) unshifted =
      mw_placement_move (self, &(MwMapMotion){ .shift = mw_point_subtract (zero, motion->shift) });

  back.splice.added = mw_point_subtract (zero, motion->splice.added);
  if (rotates (motion))
    {
      back.old_size = MW_POINT (motion->old_size.y, motion->old_size.x);
      back.transform = motion->transform == MW_ROTATE_RIGHT ? MW_ROTATE_LEFT : MW_ROTATE_RIGHT;
    }

  return mw_placement_move (unshifted, &back);
}

/* A point between two lines goes with the later one, unless it is at the end. */
static gboolean
locate_on_axis (const MwPlacementAxis *axis, int *position)
{
  int index = CLAMP (*position / 2, 0, axis->count - 1);
  int offset = *position - (2 * index + 1);

  if (axis->lines[index] == MW_NO_CELL)
    return FALSE;

  *position = 2 * axis->lines[index] + 1 + (axis->is_reversed ? -offset : offset);
  return TRUE;
}

gboolean
mw_placement_locate (const MwPlacement *self, MwPoint *point)
{
  if (!locate_on_axis (&self->axes[0], &point->x) || !locate_on_axis (&self->axes[1], &point->y))
    return FALSE;

  if (self->is_transposed)
    *point = MW_POINT (point->y, point->x);
  return TRUE;
}

/* Each scroll of the map compares two states of the tab, which is quick only for trusted values. */
static GVariant *
axis_to_variant (const MwPlacementAxis *axis)
{
  g_autoptr (GBytes) lines = g_bytes_new (axis->lines, axis->count * sizeof (gint32));

  return g_variant_new ("(b@ai)", axis->is_reversed,
                        g_variant_new_from_bytes (G_VARIANT_TYPE ("ai"), lines, TRUE));
}

GVariant *
mw_placement_to_variant (const MwPlacement *self)
{
  return g_variant_new ("(b@(bai)@(bai))", self->is_transposed, axis_to_variant (&self->axes[0]),
                        axis_to_variant (&self->axes[1]));
}

static gboolean
axis_from_variant (MwPlacementAxis *axis, GVariant *placement, int index)
{
  g_autoptr (GVariant) array = NULL;
  gsize count;

  g_variant_get_child (placement, index, "(b@ai)", &axis->is_reversed, &array);

  const gint32 *lines = g_variant_get_fixed_array (array, &count, sizeof (gint32));

  if (count < 1 || count > MAX_LINES)
    return FALSE;

  axis->count = (int) count;
  axis->lines = g_memdup2 (lines, count * sizeof (gint32));
  for (gsize i = 0; i < count; i++)
    if (lines[i] < -MAX_DISTANCE || lines[i] > MAX_DISTANCE)
      axis->lines[i] = MW_NO_CELL;

  return TRUE;
}

MwPlacement *
mw_placement_new_from_variant (GVariant *value)
{
  g_autoptr (MwPlacement) self = g_atomic_rc_box_new0 (MwPlacement);

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE ("(b(bai)(bai))"))
      || !axis_from_variant (&self->axes[0], value, 1)
      || !axis_from_variant (&self->axes[1], value, 2))
    return NULL;

  g_variant_get_child (value, 0, "b", &self->is_transposed);
  return g_steal_pointer (&self);
}
