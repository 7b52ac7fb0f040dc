#include "mw-underlay-state.h"

#include "mw-file.h"
#include "mw-lattice.h"
#include "mw-picture-copies.h"

#include <math.h>

#define DEFAULT_STRENGTH 0.4

/* An array of doubts is stored as it is in memory. */
G_STATIC_ASSERT (sizeof (MwDoubt) == 3 * sizeof (gint32));

static GBytes *
list_doubts (const MwTracing *tracing)
{
  guint count = tracing != NULL ? MIN (tracing->doubtful->len, MW_MAX_DOUBTS) : 0;
  MwDoubt *doubts = g_new (MwDoubt, count);

  for (guint i = 0; i < count; i++)
    {
      MwPoint point = g_array_index (tracing->doubtful, MwPoint, i), cell;
      MwSide side;

      doubts[i] = (MwDoubt){ point, mw_lattice_to_wall (tracing->maze, point, &cell, &side)
                                        && mw_maze_shows_wall (tracing->maze, cell, side) };
    }

  return g_bytes_new_take (doubts, count * sizeof (MwDoubt));
}

MwUnderlayState *
mw_underlay_state_new (GFile *file, GBytes *bytes, const MwPicture *picture,
                       const MwTraceGrid *grid, const MwTracing *tracing)
{
  MwUnderlayState *self = g_new0 (MwUnderlayState, 1);

  g_set_object (&self->file, file);
  self->copy_name = file == NULL ? g_uuid_string_random () : NULL;
  self->pasted = file == NULL ? g_bytes_ref (bytes) : NULL;
  self->picture_size = mw_picture_get_size (picture);
  memcpy (self->corners, grid->corners, sizeof self->corners);
  self->placement = mw_placement_new (grid->cells);
  self->doubts = list_doubts (tracing);
  self->strength = DEFAULT_STRENGTH;
  return self;
}

MwUnderlayState *
mw_underlay_state_copy (const MwUnderlayState *self)
{
  MwUnderlayState *copy = g_memdup2 (self, sizeof *self);

  copy->file = self->file != NULL ? g_object_ref (self->file) : NULL;
  copy->copy_name = g_strdup (self->copy_name);
  copy->pasted = self->pasted != NULL ? g_bytes_ref (self->pasted) : NULL;
  copy->placement = mw_placement_ref (self->placement);
  copy->doubts = g_bytes_ref (self->doubts);
  return copy;
}

void
mw_underlay_state_free (MwUnderlayState *self)
{
  g_clear_object (&self->file);
  g_free (self->copy_name);
  g_bytes_unref (self->pasted);
  g_clear_pointer (&self->placement, mw_placement_unref);
  g_bytes_unref (self->doubts);
  g_free (self);
}

MwTraceGrid
mw_underlay_state_get_grid (const MwUnderlayState *self)
{
  MwTraceGrid grid = { .cells = mw_placement_get_cells (self->placement) };

  memcpy (grid.corners, self->corners, sizeof grid.corners);
  return grid;
}

GBytes *
mw_underlay_state_read (const MwUnderlayState *self, MwProgress *progress, GError **error)
{
  if (self->pasted != NULL)
    return g_bytes_ref (self->pasted);

  g_autoptr (GFile) file =
      self->file != NULL ? g_object_ref (self->file) : mw_picture_copies_get_file (self->copy_name);

  return mw_file_read (file, progress, error);
}

GVariant *
mw_underlay_state_to_variant (const MwUnderlayState *self)
{
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (NULL);
  g_autofree char *uri = self->file != NULL ? g_file_get_uri (self->file) : NULL;
  g_autoptr (GBytes) corners = g_bytes_new (self->corners, sizeof self->corners);

  g_variant_dict_insert (&dict, uri != NULL ? "uri" : "copy", "s",
                         uri != NULL ? uri : self->copy_name);
  g_variant_dict_insert (&dict, "missing", "b", self->is_missing);
  g_variant_dict_insert (&dict, "size", "(ii)", self->picture_size.x, self->picture_size.y);
  g_variant_dict_insert_value (&dict, "corners",
                               g_variant_new_from_bytes (G_VARIANT_TYPE ("a(dd)"), corners, TRUE));
  g_variant_dict_insert_value (&dict, "placement", mw_placement_to_variant (self->placement));
  g_variant_dict_insert_value (
      &dict, "doubts", g_variant_new_from_bytes (G_VARIANT_TYPE ("a(iii)"), self->doubts, TRUE));
  g_variant_dict_insert (&dict, "strength", "d", self->strength);
  return g_variant_dict_end (&dict);
}

/* The comparisons also refuse NaN. A guessed corner may lie a little outside the picture. */
static gboolean
get_corners (GVariant *dict, MwUnderlayState *self)
{
  g_autoptr (GVariant) list = g_variant_lookup_value (dict, "corners", G_VARIANT_TYPE ("a(dd)"));

  if (list == NULL || g_variant_n_children (list) != 4
      || !g_variant_lookup (dict, "size", "(ii)", &self->picture_size.x, &self->picture_size.y))
    return FALSE;

  for (int i = 0; i < 4; i++)
    {
      MwVector *corner = &self->corners[i];

      g_variant_get_child (list, i, "(dd)", &corner->x, &corner->y);
      if (!(fabs (corner->x) <= 2.0 * self->picture_size.x
            && fabs (corner->y) <= 2.0 * self->picture_size.y))
        return FALSE;
    }

  MwTraceGrid grid = mw_underlay_state_get_grid (self);

  return mw_trace_grid_is_valid (&grid);
}

static GBytes *
get_doubts (GVariant *dict, MwPoint cells)
{
  g_autoptr (GVariantIter) iter = NULL;
  GByteArray *doubts = g_byte_array_new ();
  MwDoubt doubt;

  g_variant_lookup (dict, "doubts", "a(iii)", &iter);
  while (iter != NULL && doubts->len < MW_MAX_DOUBTS * sizeof doubt
         && g_variant_iter_next (iter, "(iii)", &doubt.point.x, &doubt.point.y, &doubt.is_wall))
    if (mw_rect_contains (MW_RECT (0, 0, 2 * cells.x + 1, 2 * cells.y + 1), doubt.point))
      g_byte_array_append (doubts, (const guint8 *) &doubt, sizeof doubt);

  return g_byte_array_free_to_bytes (doubts);
}

MwUnderlayState *
mw_underlay_state_new_from_variant (GVariant *dict)
{
  g_autoptr (MwUnderlayState) self = g_new0 (MwUnderlayState, 1);
  g_autoptr (GVariant) placement = g_variant_lookup_value (dict, "placement", NULL);
  const char *text;

  if (g_variant_lookup (dict, "uri", "&s", &text))
    self->file = g_file_new_for_uri (text);
  else if (g_variant_lookup (dict, "copy", "&s", &text) && g_uuid_string_is_valid (text))
    self->copy_name = g_strdup (text);
  else
    return NULL;

  self->placement = placement != NULL ? mw_placement_new_from_variant (placement) : NULL;
  if (self->placement == NULL || !get_corners (dict, self))
    return NULL;

  self->doubts = get_doubts (dict, mw_placement_get_cells (self->placement));
  g_variant_lookup (dict, "missing", "b", &self->is_missing);
  if (!g_variant_lookup (dict, "strength", "d", &self->strength)
      || !(self->strength >= 0 && self->strength <= 1))
    self->strength = DEFAULT_STRENGTH;

  return g_steal_pointer (&self);
}
