#include "mw-suggestions-bar.h"

#include "mw-cairo-text.h"
#include "mw-edits.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define BADGE_RADIUS 9 /* pixels */

struct _MwSuggestionsBar
{
  GtkBox parent_instance;

  MwSession *session;
  MwCanvas *canvas; /* a weak pointer */
  GtkLabel *summary;
  GtkWidget *buttons[MW_MAX_SUGGESTIONS];

  GArray *suggestions; /* for the maze as it is, or NULL */
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwSuggestionsBar, mw_suggestions_bar, GTK_TYPE_BOX)

typedef struct
{
  MwMap *maze;
  GArray *suggestions;
} Search;

static guint
count_suggestions (MwSuggestionsBar *self)
{
  return self->suggestions != NULL ? self->suggestions->len : 0;
}

static void
draw_wall (const MwOverlay *overlay, MwWall wall, gboolean builds, guint number)
{
  MwVector middle = mw_viewport_to_pixel (
      overlay->view, mw_grid_get_side_middle (overlay->map, wall.cell, wall.side));
  /* Two changes may share a wall, so each number has its own direction from it. */
  static const MwVector directions[MW_MAX_SUGGESTIONS] = { { -0.8, -0.6 },
                                                           { 0.8, -0.6 },
                                                           { 0, 1 } };
  MwVector badge = mw_vector_advance (middle, directions[number - 1], 1.7 * BADGE_RADIUS);
  g_autofree char *text = g_strdup_printf ("%u", number);
  MwVector size = mw_cairo_text (NULL, text, 12, 0, badge, 4 * BADGE_RADIUS);

  mw_overlay_show_wall (overlay, wall.cell, wall.side, builds);
  mw_cairo_circle (overlay->cr, badge.x, badge.y, BADGE_RADIUS);
  mw_cairo_fill (overlay->cr, builds ? MW_ACCENT : MW_REFUSED, 1);
  cairo_set_source_rgb (overlay->cr, 1, 1, 1);
  mw_cairo_text (overlay->cr, text, 12, 0, mw_vector_advance (badge, size, -0.5), 4 * BADGE_RADIUS);
  cairo_new_path (overlay->cr);
}

static void
draw (MwSuggestionsBar *self, const MwOverlay *overlay)
{
  for (guint i = 0; i < count_suggestions (self) && gtk_widget_is_visible (GTK_WIDGET (self)); i++)
    {
      const MwSuggestion *suggestion = &g_array_index (self->suggestions, MwSuggestion, i);

      draw_wall (overlay, suggestion->opened, FALSE, i + 1);
      draw_wall (overlay, suggestion->closed, TRUE, i + 1);
    }
}

/* Takes @suggestions, which may be NULL. */
static void
show_suggestions (MwSuggestionsBar *self, GArray *suggestions, const char *summary)
{
  g_clear_pointer (&self->suggestions, g_array_unref);
  self->suggestions = suggestions;
  gtk_label_set_text (self->summary, summary);
  mw_widget_set_tooltip (GTK_WIDGET (self->summary), summary);

  for (guint i = 0; i < MW_MAX_SUGGESTIONS; i++)
    {
      gtk_widget_set_visible (self->buttons[i], i < count_suggestions (self));
      if (i >= count_suggestions (self))
        continue;

      /* Translators: This is the number of a suggested change, and the effort that it adds. */
      g_autofree char *label = g_strdup_printf (_ ("%u: +%.0f"), i + 1,
                                                g_array_index (suggestions, MwSuggestion, i).gain);

      gtk_button_set_label (GTK_BUTTON (self->buttons[i]), label);
    }

  if (self->canvas != NULL)
    mw_canvas_redraw_marks (self->canvas);
}

static gboolean
search (gpointer data, MwProgress *progress, GError **error)
{
  Search *self = data;

  self->suggestions = mw_maze_suggest_changes (self->maze, progress, error);
  return self->suggestions != NULL;
}

static void
search_clear (gpointer data)
{
  mw_map_free (((Search *) data)->maze);
  g_clear_pointer (&((Search *) data)->suggestions, g_array_unref);
}

static void
on_searched (gpointer self, gpointer data, const GError *error)
{
  GArray *found = g_steal_pointer (&((Search *) data)->suggestions);

  show_suggestions (self, found,
                    error != NULL    ? error->message
                    : found->len > 0 ? _ ("Each opens red, and closes blue")
                                     : _ ("No single change makes this maze harder"));
}

static void
update (MwSuggestionsBar *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  g_clear_pointer (&self->job, mw_job_drop);
  show_suggestions (self, NULL, _ ("Looking for changes…"));
  if (mw_document_is_editing (mw_session_get_document (self->session)))
    return;

  Search request = { mw_map_copy (mw_session_get_map (self->session)) };

  mw_job_start (self, &(MwJobSpec){ search, on_searched, search_clear, &request, sizeof request,
                                    .slot = &self->job });
}

static void
on_apply_clicked (MwSuggestionsBar *self, GtkWidget *button)
{
  if (!mw_toolbox_finish_stroke (mw_session_get_toolbox (self->session)))
    return;

  for (guint i = 0; i < count_suggestions (self); i++)
    if (self->buttons[i] == button)
      mw_session_edit (self->session, mw_edit_new_suggestion (
                                          &g_array_index (self->suggestions, MwSuggestion, i)));
}

static void
hide (MwSuggestionsBar *self)
{
  g_clear_pointer (&self->job, mw_job_drop);
  show_suggestions (self, NULL, "");
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
mw_suggestions_bar_show (MwSuggestionsBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  update (self);
}

static void
mw_suggestions_bar_finalize (GObject *object)
{
  MwSuggestionsBar *self = MW_SUGGESTIONS_BAR (object);

  g_clear_weak_pointer (&self->canvas);
  g_clear_pointer (&self->suggestions, g_array_unref);
  g_object_unref (self->session);

  G_OBJECT_CLASS (mw_suggestions_bar_parent_class)->finalize (object);
}

static void
mw_suggestions_bar_class_init (MwSuggestionsBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_suggestions_bar_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "suggestionsbar");
}

static void
mw_suggestions_bar_init (MwSuggestionsBar *self)
{
  GtkWidget *close_button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                          "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  self->summary = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE,
                                "xalign", 0.0F, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->summary));
  for (int i = 0; i < MW_MAX_SUGGESTIONS; i++)
    {
      self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "tooltip-text",
                                       _ ("Make This Change, Which Adds So Much Effort"),
                                       "focus-on-click", FALSE, NULL);
      gtk_box_append (GTK_BOX (self), self->buttons[i]);
      mw_follow (self->buttons[i], "clicked", on_apply_clicked, self);
    }

  mw_widget_set_name_and_tooltip (close_button, _ ("Hide the Suggestions"));
  gtk_box_append (GTK_BOX (self), close_button);
  mw_follow (close_button, "clicked", hide, self);
  g_object_set (self, "spacing", 6, "visible", FALSE, NULL);
}

GtkWidget *
mw_suggestions_bar_new (MwSession *session, MwCanvas *canvas)
{
  MwSuggestionsBar *self = g_object_new (MW_TYPE_SUGGESTIONS_BAR, NULL);

  self->session = g_object_ref (session);
  g_set_weak_pointer (&self->canvas, canvas);
  mw_follow (canvas, "draw-overlay", draw, self);
  mw_follow (mw_session_get_document (session), "changed", update, self);
  mw_follow (mw_session_get_document (session), "history-changed", update, self);
  return GTK_WIDGET (self);
}
