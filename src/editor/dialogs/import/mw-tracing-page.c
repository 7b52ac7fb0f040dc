#include "mw-tracing-page.h"

#include "mw-corner-editor.h"
#include "mw-lattice.h"
#include "mw-underlay-painter.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define OVERLAY_SIDE 1200
#define WALL_COLOR 0x00b0ff

/* This is the data of a job. The first one for a picture has only the bytes. */
typedef struct
{
  GBytes *bytes;
  MwPicture *picture;
  MwTraceGrid grid;
  gboolean counts_cells;

  cairo_surface_t *image, *overlay;
  MwTracing *tracing;
} Attempt;

struct _MwTracingPage
{
  GtkBox parent_instance;

  MwCornerEditor *editor;
  GtkSpinButton *columns, *rows;
  GtkCheckButton *counts_cells;

  Attempt last;
  MwJob *job;
  gboolean is_outdated; /* The user has changed something since the job started. */
  gboolean is_showing_cells;
};

G_DEFINE_FINAL_TYPE (MwTracingPage, mw_tracing_page, GTK_TYPE_BOX)

static void on_traced (gpointer owner, gpointer data, const GError *error);

static void
attempt_clear (gpointer data)
{
  Attempt *attempt = data;

  g_clear_pointer (&attempt->bytes, g_bytes_unref);
  g_clear_pointer (&attempt->picture, mw_picture_unref);
  g_clear_pointer (&attempt->image, cairo_surface_destroy);
  g_clear_pointer (&attempt->overlay, cairo_surface_destroy);
  g_clear_pointer (&attempt->tracing, mw_tracing_free);
}

static MwVector
locate (const MwTraceGrid *grid, MwPoint point)
{
  return mw_trace_grid_to_pixel (grid, MW_VECTOR (point.x / 2.0, point.y / 2.0));
}

static cairo_surface_t *
draw_walls (const MwTracing *tracing, const MwTraceGrid *grid, MwPoint size)
{
  double scale = (double) OVERLAY_SIDE / MAX (size.x, size.y);
  double cell =
      hypot (grid->corners[2].x - grid->corners[0].x, grid->corners[2].y - grid->corners[0].y)
      / hypot (grid->cells.x, grid->cells.y);
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) ceil (size.x * scale), (int) ceil (size.y * scale));
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_scale (cr, cairo_image_surface_get_width (image) / (double) size.x,
               cairo_image_surface_get_height (image) / (double) size.y);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  MW_FOR_EACH_CELL (point, mw_lattice_bounds (tracing->maze))
    {
      MwPoint along = { point.x % 2, point.y % 2 }, beside;
      MwSide side;

      if (!mw_lattice_to_wall (tracing->maze, point, &beside, &side)
          || !mw_maze_shows_wall (tracing->maze, beside, side))
        continue;

      MwVector from = locate (grid, mw_point_subtract (point, along)),
               to = locate (grid, mw_point_add (point, along));

      mw_cairo_line (cr, from.x, from.y, to.x, to.y);
      mw_cairo_stroke (cr, WALL_COLOR, 1, fmin (cell / 7, 5 / scale));
    }

  for (guint i = 0; i < MIN (tracing->doubtful->len, MW_MAX_DOUBTS); i++)
    {
      MwVector at = locate (grid, g_array_index (tracing->doubtful, MwPoint, i));

      mw_cairo_circle (cr, at.x, at.y, fmax (0.45 * cell, 8 / scale));
      mw_cairo_stroke (cr, MW_DOUBT_COLOR, 1, 5 / scale);
    }

  return image;
}

static gboolean
trace (gpointer data, MwProgress *progress, GError **error)
{
  Attempt *attempt = data;

  if (attempt->picture == NULL)
    {
      attempt->picture = mw_picture_decode (attempt->bytes, progress, error);
      if (attempt->picture == NULL)
        return FALSE;

      attempt->image = mw_picture_make_surface (attempt->picture, MW_CORNER_EDITOR_IMAGE_SIDE);
      attempt->grid = mw_trace_guess_grid (attempt->picture);
    }
  else if (attempt->counts_cells)
    attempt->grid.cells = mw_trace_guess_cells (attempt->picture, attempt->grid.corners);

  attempt->tracing = mw_trace (attempt->picture, &attempt->grid, progress, error);
  if (attempt->tracing == NULL)
    return FALSE;

  attempt->overlay =
      draw_walls (attempt->tracing, &attempt->grid, mw_picture_get_size (attempt->picture));
  return TRUE;
}

static void
start (MwTracingPage *self, Attempt attempt)
{
  self->is_outdated = FALSE;
  mw_job_start (self, &(MwJobSpec){ trace, on_traced, attempt_clear, &attempt, sizeof attempt,
                                    .slot = &self->job });
}

/* A job that runs is left to finish, or nothing would be shown for as long as a drag lasts. */
static void
trace_again (MwTracingPage *self)
{
  MwTraceGrid grid = mw_corner_editor_get_grid (self->editor);

  grid.cells.x = gtk_spin_button_get_value_as_int (self->columns);
  grid.cells.y = gtk_spin_button_get_value_as_int (self->rows);
  self->is_outdated = self->last.picture != NULL;
  if (self->is_outdated && self->job == NULL)
    start (self, (Attempt){ g_bytes_ref (self->last.bytes), mw_picture_ref (self->last.picture),
                            grid, gtk_check_button_get_active (self->counts_cells) });
}

static void
on_cells_changed (MwTracingPage *self)
{
  if (self->is_showing_cells)
    return;

  gtk_check_button_set_active (self->counts_cells, FALSE);
  trace_again (self);
}

static void
on_traced (gpointer owner, gpointer data, const GError *error)
{
  MwTracingPage *self = owner;
  Attempt *last = &self->last;

  attempt_clear (last);
  *last = *(Attempt *) data;
  *(Attempt *) data = (Attempt){ NULL };

  if (last->image != NULL)
    mw_corner_editor_set_picture (self->editor, g_steal_pointer (&last->image),
                                  mw_picture_get_size (last->picture), last->grid.corners,
                                  MW_POINT (1, 1));
  mw_corner_editor_set_overlay (self->editor, g_steal_pointer (&last->overlay));
  gtk_widget_set_sensitive (GTK_WIDGET (self), last->picture != NULL);

  if (gtk_check_button_get_active (self->counts_cells))
    {
      self->is_showing_cells = TRUE;
      gtk_spin_button_set_value (self->columns, last->grid.cells.x);
      gtk_spin_button_set_value (self->rows, last->grid.cells.y);
      self->is_showing_cells = FALSE;
    }

  if (self->is_outdated)
    trace_again (self);
  else
    g_signal_emit_by_name (self, "traced", error);
}

static void
mw_tracing_page_dispose (GObject *object)
{
  attempt_clear (&MW_TRACING_PAGE (object)->last);

  G_OBJECT_CLASS (mw_tracing_page_parent_class)->dispose (object);
}

static void
mw_tracing_page_class_init (MwTracingPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_tracing_page_dispose;
  mw_class_add_signal (klass, "traced", G_TYPE_POINTER);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tracingpage");
}

static GtkSpinButton *
add_number (MwTracingPage *self, GtkBox *column, const char *text)
{
  GtkWidget *number =
      gtk_spin_button_new_with_range (1, mw_kind_get_info (MW_KIND_MAZE)->max_side, 1);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);

  gtk_box_append (row,
                  g_object_new (GTK_TYPE_LABEL, "label", text, "use-underline", TRUE,
                                "mnemonic-widget", number, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (row, number);
  gtk_box_append (column, GTK_WIDGET (row));
  /* The counting stops at the first digit, or it could replace a number that is being typed. */
  mw_follow (number, "changed", on_cells_changed, self);
  mw_follow (number, "value-changed", on_cells_changed, self);
  return GTK_SPIN_BUTTON (number);
}

static void
mw_tracing_page_init (MwTracingPage *self)
{
  GtkBox *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  const char *hint = _ ("Put each circle on a corner of the maze. Tab and the arrow keys move them "
                        "too. Found walls are blue, and doubtful ones have an orange ring.");

  self->editor = g_object_new (MW_TYPE_CORNER_EDITOR, NULL);
  self->columns = add_number (self, column, _ ("_Columns"));
  self->rows = add_number (self, column, _ ("_Rows"));
  self->counts_cells = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Count _Automatically"),
                                     "use-underline", TRUE, NULL);

  gtk_box_append (column, GTK_WIDGET (self->counts_cells));
  gtk_box_append (column, GTK_WIDGET (mw_wrapping_label_new (hint, "dim-label", 20)));
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", column, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "hexpand", FALSE, NULL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->editor));
  mw_follow (self->editor, "moved", trace_again, self);
  mw_follow (self->counts_cells, "toggled", trace_again, self);
}

void
mw_tracing_page_set_picture (MwTracingPage *self, GBytes *bytes)
{
  g_clear_pointer (&self->job, mw_job_drop);
  attempt_clear (&self->last);
  mw_corner_editor_set_picture (self->editor, NULL, MW_POINT (1, 1), self->last.grid.corners,
                                MW_POINT (1, 1));
  gtk_check_button_set_active (self->counts_cells, TRUE);
  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
  if (bytes != NULL)
    start (self, (Attempt){ g_bytes_ref (bytes) });
}

const MwTracing *
mw_tracing_page_get_tracing (MwTracingPage *self)
{
  return self->job == NULL ? self->last.tracing : NULL;
}

void
mw_tracing_page_open (MwTracingPage *self, MwWorkspace *workspace, GFile *file)
{
  const Attempt *last = &self->last;
  g_autoptr (MwUnderlayState) underlay =
      mw_underlay_state_new (file, last->bytes, last->picture, &last->grid, last->tracing);
  MwSession *session =
      mw_workspace_add_untitled (workspace, mw_map_copy (last->tracing->maze), NULL, TRUE);

  mw_underlay_set_state (mw_session_get_underlay (session), underlay, last->picture);
}
