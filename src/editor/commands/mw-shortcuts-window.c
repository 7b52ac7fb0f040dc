#include "mw-shortcuts-window.h"

#include "mw-commands.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

static GtkWidget *
new_row (const MwCommand *command)
{
  g_autofree char *title = mw_command_dup_title (command);
  g_autofree char *key = mw_command_dup_key (command);
  GtkWidget *row = mw_text_row_new (title, "");
  GtkWidget *label = gtk_shortcut_label_new (key);

  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  return row;
}

/* Not a GtkShortcutsWindow, which neither scrolls nor can be filled from code before GTK 4.14. */
void
mw_shortcuts_window_show (GtkWindow *parent)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "transient-for",
                    parent, "destroy-with-parent", TRUE, "default-height", 560, NULL);
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (window), "shortcuts-list");

  for (const MwCommandGroup *group = mw_commands_get_groups (); group->title != NULL; group++)
    {
      AdwPreferencesGroup *rows =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (group->title), NULL);

      MW_FOR_EACH_COMMAND (command, group)
        if (command->keys != NULL)
          adw_preferences_group_add (rows, new_row (command));

      adw_preferences_page_add (page, rows);
    }

  adw_preferences_window_add (window, page);
  gtk_window_present (GTK_WINDOW (window));
}
