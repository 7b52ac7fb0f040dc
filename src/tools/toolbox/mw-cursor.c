#include "mw-cursor.h"

#include "mw-grid.h"
#include "mw-object.h"

struct _MwCursor
{
  GObject parent_instance;

  MwDocument *document;
  MwPoint cell;
  gboolean shown;
  int line_start;
  gboolean wrapped; /* The cursor has just wrapped to the next row. */
};

G_DEFINE_FINAL_TYPE (MwCursor, mw_cursor, G_TYPE_OBJECT)

static MwRect
get_bounds (MwCursor *self)
{
  return mw_map_bounds (mw_document_get_map (self->document));
}

static void
set_shown (MwCursor *self, gboolean shown)
{
  if (self->shown == shown)
    return;

  self->shown = shown;
  g_object_notify (G_OBJECT (self), "shown");
}

static void
place (MwCursor *self, MwPoint cell)
{
  self->cell = mw_map_clamp_cell (mw_document_get_map (self->document), cell);
  self->wrapped = FALSE;
  set_shown (self, TRUE);
  g_object_notify (G_OBJECT (self), "cell");
}

static const MwPoint *
peek_cell (MwCursor *self)
{
  return &self->cell;
}

static void
mw_cursor_finalize (GObject *object)
{
  g_object_unref (MW_CURSOR (object)->document);

  G_OBJECT_CLASS (mw_cursor_parent_class)->finalize (object);
}

static void
mw_cursor_class_init (MwCursorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_cursor_finalize;

  mw_class_add_getter (klass, "cell", G_TYPE_POINTER, G_CALLBACK (peek_cell));
  mw_class_add_getter (klass, "shown", G_TYPE_BOOLEAN, G_CALLBACK (mw_cursor_is_shown));
}

static void
mw_cursor_init (MwCursor *self)
{
}

MwCursor *
mw_cursor_new (MwDocument *document)
{
  MwCursor *self = g_object_new (MW_TYPE_CURSOR, NULL);

  self->document = g_object_ref (document);
  return self;
}

/* The cell is clamped, because a handler of a resize may ask before the cursor has followed. */
MwPoint
mw_cursor_get_cell (MwCursor *self)
{
  return mw_map_clamp_cell (mw_document_get_map (self->document), self->cell);
}

gboolean
mw_cursor_is_shown (MwCursor *self)
{
  return self->shown;
}

void
mw_cursor_hide (MwCursor *self)
{
  set_shown (self, FALSE);
}

void
mw_cursor_restore (MwCursor *self, MwPoint cell)
{
  self->cell = mw_map_clamp_cell (mw_document_get_map (self->document), cell);
  self->line_start = MIN (self->line_start, self->cell.x);
  self->wrapped = FALSE;
  g_object_notify (G_OBJECT (self), "cell");
}

void
mw_cursor_follow (MwCursor *self, const MwMapMotion *motion)
{
  MwPoint line_start = mw_map_motion_move_cell (motion, MW_POINT (self->line_start, self->cell.y));
  gboolean wrapped = self->wrapped;

  self->line_start = MAX (line_start.x, 0);
  mw_cursor_restore (self, mw_map_motion_move_cell (motion, self->cell));
  self->wrapped = wrapped;
}

void
mw_cursor_move_to (MwCursor *self, MwPoint cell)
{
  place (self, cell);
  self->line_start = self->cell.x;
}

void
mw_cursor_step (MwCursor *self, MwSide side)
{
  const MwMap *map = mw_document_get_map (self->document);
  const MwGridInfo *grid = mw_map_get_grid (map);
  MwPoint cell = mw_cursor_get_cell (self);

  /* A ring has no ends, and its cells do not lie under those of the next. */
  mw_cursor_move_to (self, grid->has_rings ? mw_grid_get_neighbour (
                               map, cell, grid->get_side_for_arrow (cell, side))
                                           : mw_point_step (cell, side));
}

void
mw_cursor_advance (MwCursor *self)
{
  gboolean wraps =
      self->cell.x + 1 == get_bounds (self).width && self->cell.y + 1 < get_bounds (self).height;

  place (self, wraps ? MW_POINT (self->line_start, self->cell.y + 1)
                     : mw_point_step (self->cell, MW_SIDE_RIGHT));
  self->wrapped = wraps;
}

void
mw_cursor_go_back (MwCursor *self)
{
  gboolean unwraps = self->cell.y > 0 && (self->wrapped || self->cell.x == 0);

  place (self, unwraps ? MW_POINT (get_bounds (self).width - 1, self->cell.y - 1)
                       : mw_point_step (self->cell, MW_SIDE_LEFT));
}

void
mw_cursor_next_line (MwCursor *self)
{
  place (self, MW_POINT (self->line_start, self->cell.y + !self->wrapped));
}
