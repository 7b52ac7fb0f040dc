#include "mw-changes-bar.h"

#include "mw-edits.h"
#include "mw-notify.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define CHANGE_COLOR 0xc061cb

struct _MwChangesBar
{
  GtkBox parent_instance;

  MwSession *session;
  MwCanvas *canvas; /* a weak pointer */
  GtkLabel *summary;
  GtkWidget *buttons;

  /* The diff stays in sight until the next one is ready, but is not acted on meanwhile. */
  MwDiff *diff;
  MwJob *job;
  MwSourceFile *saved; /* what the last comparison has read of the file, or NULL */
};

G_DEFINE_FINAL_TYPE (MwChangesBar, mw_changes_bar, GTK_TYPE_BOX)

typedef struct
{
  MwSnapshot snapshot;
  MwSourceFile *saved; /* or NULL */
  MwDiff *diff;
} Comparison;

static MwCursor *
get_cursor (MwChangesBar *self)
{
  return mw_toolbox_get_cursor (mw_session_get_toolbox (self->session));
}

static int
find_current (MwChangesBar *self)
{
  return mw_diff_find_part (self->diff, mw_cursor_get_cell (get_cursor (self)));
}

static void
draw (MwChangesBar *self, const MwOverlay *overlay)
{
  if (self->diff == NULL || !gtk_widget_is_visible (GTK_WIDGET (self)))
    return;

  int current = find_current (self);

  mw_overlay_tint_region (overlay, &self->diff->cells, CHANGE_COLOR);
  if (current >= 0)
    mw_overlay_outline_region (overlay, &g_array_index (self->diff->parts, MwRegion, current));
}

static void
show_summary (MwChangesBar *self)
{
  if (self->canvas != NULL && mw_changes_bar_is_shown (self))
    mw_canvas_redraw_marks (self->canvas);
  if (self->diff == NULL)
    return;

  const MwDiff *diff = self->diff;
  g_autoptr (GString) text = g_string_new (NULL);
  guint count = diff->parts->len;
  int current = find_current (self);

  if (current >= 0)
    g_string_printf (text, _ ("Change %d of %u"), current + 1, count);
  else if (count > 0)
    g_string_printf (text, ngettext ("%u change since saving", "%u changes since saving", count),
                     count);
  else
    g_string_assign (text, _ ("Nothing on the map differs from the saved file"));

  if (diff->old_size.x != diff->old->width || diff->old_size.y != diff->old->height)
    g_string_append_printf (g_string_append (text, " · "), _ ("The size was %d × %d"),
                            diff->old_size.x, diff->old_size.y);
  if (diff->attributes_differ)
    g_string_append_printf (text, " · %s", _ ("The attributes differ"));

  gtk_label_set_text (self->summary, text->str);
  gtk_widget_set_sensitive (self->buttons, count > 0);
}

/* The file that the map was opened from is not read again when it is saved, so this does it. */
static MwSourceFile *
read_saved (const MwMapFile *map_file, MwSourceFile *last, MwProgress *progress, GError **error)
{
  MwSourceFile *known[] = { last, map_file->target.source_file };
  g_autofree char *name = g_file_get_basename (map_file->file);
  MwReading reading = mw_source_file_get_reading (map_file->target.source_file, name);

  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    if (known[i] != NULL && g_bytes_equal (known[i]->bytes, map_file->on_disk))
      return mw_source_file_ref (known[i]);

  return mw_source_file_import (map_file->on_disk, &reading, progress, error);
}

static gboolean
compare (gpointer data, MwProgress *progress, GError **error)
{
  Comparison *comparison = data;
  const MwMap *map = comparison->snapshot.map;
  g_autoptr (MwSourceFile) last = g_steal_pointer (&comparison->saved);

  comparison->saved = read_saved (comparison->snapshot.map_file, last, progress, error);
  if (comparison->saved == NULL)
    return FALSE;
  if (!mw_map_can_replace (comparison->saved->map, map))
    return mw_fail (error, MW_ERROR_INPUT, _ ("The saved file opens as another kind of map"));

  comparison->diff = mw_diff_new (comparison->saved->map, map, progress, error);
  return comparison->diff != NULL;
}

static void
on_compared (gpointer owner, gpointer data, const GError *error)
{
  MwChangesBar *self = owner;
  Comparison *comparison = data;

  if (error != NULL)
    {
      mw_notify_user ("%s", error->message);
      mw_changes_bar_set_shown (self, FALSE);
      return;
    }

  g_clear_pointer (&self->diff, mw_diff_unref);
  g_clear_pointer (&self->saved, mw_source_file_unref);
  self->diff = g_steal_pointer (&comparison->diff);
  self->saved = g_steal_pointer (&comparison->saved);
  show_summary (self);
}

static void
comparison_clear (gpointer data)
{
  Comparison *comparison = data;

  mw_snapshot_clear (&comparison->snapshot);
  g_clear_pointer (&comparison->saved, mw_source_file_unref);
  g_clear_pointer (&comparison->diff, mw_diff_unref);
}

static gboolean
has_saved_file (MwChangesBar *self)
{
  const MwMapFile *map_file = mw_session_get_map_file (self->session);

  return map_file->file != NULL && map_file->on_disk != NULL;
}

static void
update (MwChangesBar *self)
{
  g_clear_pointer (&self->job, mw_job_drop);
  if (mw_changes_bar_is_shown (self) && has_saved_file (self))
    {
      Comparison comparison = { mw_snapshot_take (mw_session_get_map (self->session),
                                                  mw_session_get_map_file (self->session)),
                                self->saved != NULL ? mw_source_file_ref (self->saved) : NULL };

      mw_job_start (self, &(MwJobSpec){ compare, on_compared, comparison_clear, &comparison,
                                        sizeof comparison, .slot = &self->job });
      return;
    }

  if (self->diff != NULL && self->canvas != NULL)
    mw_canvas_redraw_marks (self->canvas);
  g_clear_pointer (&self->diff, mw_diff_unref);
  g_clear_pointer (&self->saved, mw_source_file_unref);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

gboolean
mw_changes_bar_is_shown (MwChangesBar *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self));
}

void
mw_changes_bar_set_shown (MwChangesBar *self, gboolean shown)
{
  if (shown && !has_saved_file (self))
    mw_notify_user (_ ("This map has no saved file to compare it with"));

  gtk_widget_set_visible (GTK_WIDGET (self), shown);
  update (self);
}

void
mw_changes_bar_step (MwChangesBar *self, int direction)
{
  if (self->diff == NULL || self->diff->parts->len == 0)
    return;

  int count = (int) self->diff->parts->len, current = find_current (self);
  int next = current < 0 && direction < 0 ? count - 1 : (current + direction + count) % count;
  const MwRegion *part = &g_array_index (self->diff->parts, MwRegion, next);
  MwPoint first = mw_rect_corner (part->bounds);

  while (!mw_region_contains (part, first))
    first.x++;
  mw_session_reveal_cell (self->session, first);
}

void
mw_changes_bar_revert (MwChangesBar *self, MwPoint cell)
{
  int part = self->diff != NULL ? mw_diff_find_part (self->diff, cell) : -1;

  if (self->job != NULL)
    mw_notify_user (_ ("The map is still being compared"));
  else if (part < 0)
    mw_notify_user (_ ("Nothing has changed here; go to a change first"));
  else
    mw_session_edit (self->session,
                     mw_edit_new_revert (mw_session_get_toolbox (self->session), self->diff, part));
}

static void
mw_changes_bar_finalize (GObject *object)
{
  MwChangesBar *self = MW_CHANGES_BAR (object);

  g_clear_weak_pointer (&self->canvas);
  g_clear_pointer (&self->diff, mw_diff_unref);
  g_clear_pointer (&self->saved, mw_source_file_unref);
  g_object_unref (self->session);

  G_OBJECT_CLASS (mw_changes_bar_parent_class)->finalize (object);
}

static void
mw_changes_bar_class_init (MwChangesBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_changes_bar_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "changesbar");
}

static void
add_button (gpointer box, const char *action, const char *icon, const char *name)
{
  GtkWidget *button = mw_action_button_new (GTK_TYPE_BUTTON, action, NULL, name);

  if (icon != NULL)
    gtk_button_set_icon_name (GTK_BUTTON (button), icon);
  gtk_widget_add_css_class (button, "flat");
  gtk_box_append (box, button);
}

static void
mw_changes_bar_init (MwChangesBar *self)
{
  self->summary = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE,
                                "xalign", 0.0F, NULL);
  self->buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  add_button (self->buttons, "win.previous-change", "go-previous-symbolic", _ ("Previous Change"));
  add_button (self->buttons, "win.next-change", "go-next-symbolic", _ ("Next Change"));
  add_button (self->buttons, "win.revert-change", NULL, _ ("Revert This Change"));
  gtk_button_set_label (GTK_BUTTON (gtk_widget_get_last_child (self->buttons)), _ ("Revert"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->summary));
  gtk_box_append (GTK_BOX (self), self->buttons);
  add_button (self, "win.show-changes", "window-close-symbolic", _ ("Hide the Changes"));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

GtkWidget *
mw_changes_bar_new (MwSession *session, MwCanvas *canvas)
{
  MwChangesBar *self = g_object_new (MW_TYPE_CHANGES_BAR, NULL);

  self->session = g_object_ref (session);
  g_set_weak_pointer (&self->canvas, canvas);
  mw_follow (canvas, "draw-overlay", draw, self);
  mw_follow (get_cursor (self), "notify::cell", show_summary, self);
  mw_follow (mw_session_get_document (session), "history-changed", update, self);
  mw_follow (session, "saved-file-changed", update, self);
  return GTK_WIDGET (self);
}
