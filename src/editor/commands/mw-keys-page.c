#include "mw-keys-page.h"

#include "mw-alerts.h"
#include "mw-keys.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define ROWS_PER_FRAME 4

typedef struct
{
  GSettings *settings;
  const MwCommand *command;
  GtkWidget *widget, *keys, *reset_button;

  /* These are valid while the dialog waits for a key. */
  GtkWidget *pressed;
  GtkLabel *warning;
} Row;

/* The rows are added a few at a time, because making them all at once would freeze the window. */
typedef struct
{
  GSettings *settings;
  const MwCommandGroup *group;
  const MwCommand *command;
  AdwPreferencesGroup *rows;
} Filling;

static void
show_keys (Row *row)
{
  g_auto (GStrv) keys = mw_keys_list (row->settings, row->command);

  gtk_shortcut_label_set_accelerator (GTK_SHORTCUT_LABEL (row->keys),
                                      keys[0] != NULL ? keys[0] : "");
  gtk_widget_set_visible (row->reset_button, mw_keys_are_changed (row->settings, row->command));
}

static void
reset (Row *row)
{
  mw_keys_set (row->settings, row->command, NULL);
}

static gboolean
on_key_pressed (Row *row, guint unused, guint code, GdkModifierType state, GtkEventController *keys)
{
  GdkEvent *event = gtk_event_controller_get_current_event (keys);
  guint key = gdk_key_event_get_keyval (event), lower = gdk_keyval_to_lower (key);
  /* Shift counts as a modifier of a letter, but not of a sign that can only be typed with it. */
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ()
                              & ~(lower == key && gdk_keyval_to_unicode (key) > ' '
                                      ? gdk_key_event_get_consumed_modifiers (event)
                                      : 0);

  if (gdk_key_event_is_modifier (event) || key == GDK_KEY_ISO_Left_Tab
      || (modifiers == 0 && (key == GDK_KEY_Escape || key == GDK_KEY_Return || key == GDK_KEY_Tab)))
    return GDK_EVENT_PROPAGATE;

  g_autofree char *name = gtk_accelerator_name (lower, modifiers);
  const MwCommand *other = mw_keys_find_conflict (row->settings, row->command, name);
  g_autofree char *title = other != NULL ? mw_command_dup_title (other) : NULL;
  gboolean is_reserved = mw_key_is_reserved (lower, modifiers);

  gtk_shortcut_label_set_accelerator (GTK_SHORTCUT_LABEL (row->pressed), name);
  if (is_reserved || other == NULL)
    gtk_label_set_text (row->warning, is_reserved ? _ ("The window needs this key itself.") : "");
  else
    mw_label_printf (row->warning, _ ("“%s” has this key, and would lose it."), title);
  mw_ask_set_valid (row->pressed, !is_reserved);
  return GDK_EVENT_STOP;
}

static void
on_answered (GObject *unused, GAsyncResult *result, gpointer data)
{
  MwAnswer answer = mw_ask_finish (result);
  Row *row = data;

  if (answer != MW_ANSWER_CANCEL)
    mw_keys_set (row->settings, row->command,
                 answer == MW_ANSWER_SUGGESTED
                     ? gtk_shortcut_label_get_accelerator (GTK_SHORTCUT_LABEL (row->pressed))
                     : "");
  g_object_unref (row->widget);
}

static void
ask_for_key (GtkWidget *widget, Row *row)
{
  g_autofree char *title = mw_command_dup_title (row->command);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  GtkEventController *keys =
      g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  row->pressed = g_object_new (GTK_TYPE_SHORTCUT_LABEL, "disabled-text", _ ("Press the new key"),
                               "halign", GTK_ALIGN_CENTER, "height-request", 30, NULL);
  row->warning = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "css-classes",
                               (const char *[]){ "warning", NULL }, NULL);
  gtk_box_append (box, row->pressed);
  gtk_box_append (box, GTK_WIDGET (row->warning));

  const MwQuestion question = { title, .controls = box, .other = _ ("_No Key"),
                                .suggested = _ ("_Set") };
  GtkWidget *dialog = mw_ask_async (g_object_ref (widget), &question, on_answered, row);

  mw_ask_set_valid (row->pressed, FALSE);
  /* With the focus on Cancel, Enter would press that. */
  gtk_window_set_focus (GTK_WINDOW (dialog), NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), row);
  gtk_widget_add_controller (dialog, keys);
}

static GtkWidget *
new_row (GSettings *settings, const MwCommand *command)
{
  g_autofree char *title = mw_command_dup_title (command);
  GtkWidget *widget = mw_text_row_new (title, "");
  Row *row = g_new (Row, 1);
  GClosure *on_keys_changed = g_cclosure_new_swap (G_CALLBACK (show_keys), row, NULL);

  *row = (Row){ settings, command, widget,
                g_object_new (GTK_TYPE_SHORTCUT_LABEL, "valign", GTK_ALIGN_CENTER, NULL),
                g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "has-frame",
                              FALSE, "valign", GTK_ALIGN_CENTER, NULL) };
  mw_widget_set_name_and_tooltip (row->reset_button, _ ("Reset This Key"));
  adw_action_row_add_suffix (ADW_ACTION_ROW (widget), row->reset_button);
  adw_action_row_add_suffix (ADW_ACTION_ROW (widget), row->keys);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (widget), command->action != NULL);

  g_signal_connect_data (widget, "activated", G_CALLBACK (ask_for_key), row,
                         (GClosureNotify) G_CALLBACK (g_free), 0);
  g_signal_connect_swapped (row->reset_button, "clicked", G_CALLBACK (reset), row);
  g_object_watch_closure (G_OBJECT (widget), on_keys_changed);
  g_signal_connect_closure (settings, "changed::keys", on_keys_changed, FALSE);
  show_keys (row);
  return widget;
}

static gboolean
fill (GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
  Filling *filling = data;

  for (int added = 0;
       gtk_widget_get_mapped (page) && added < ROWS_PER_FRAME && filling->group->title != NULL;)
    {
      if (filling->command == NULL)
        {
          filling->command = filling->group->commands;
          filling->rows =
              g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (filling->group->title), NULL);
          adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), filling->rows);
        }

      const MwCommand *command = filling->command++;

      if (command->label != NULL)
        {
          adw_preferences_group_add (filling->rows, new_row (filling->settings, command));
          added++;
        }
      else if (command->action == NULL)
        *filling = (Filling){ filling->settings, filling->group + 1 };
    }

  return filling->group->title != NULL;
}

static void
begin_filling (GtkWidget *page, GSettings *settings)
{
  g_signal_handlers_disconnect_by_data (page, settings);
  gtk_widget_add_tick_callback (
      page, fill, g_memdup2 (&(Filling){ settings, mw_commands_get_groups () }, sizeof (Filling)),
      g_free);
}

static void
reset_all (GSettings *settings)
{
  g_settings_reset (settings, "keys");
}

AdwPreferencesPage *
mw_keys_page_new (GSettings *settings)
{
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ ("Keys"),
                                           "icon-name", "input-keyboard-symbolic", NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Reset All"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (page), "shortcuts-list");
  adw_preferences_page_add (page, g_object_new (ADW_TYPE_PREFERENCES_GROUP, "description",
                                                _ ("Click a command to change its key."),
                                                "header-suffix", button, NULL));
  mw_follow (button, "clicked", reset_all, settings);
  g_signal_connect (page, "map", G_CALLBACK (begin_filling), settings);
  return page;
}
