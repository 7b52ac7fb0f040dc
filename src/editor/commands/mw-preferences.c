#include "mw-preferences.h"

#include "mw-commands.h"
#include "mw-file-chooser.h"
#include "mw-help.h"
#include "mw-keys-page.h"
#include "mw-widgets.h"
#include "mw-workarounds.h"

#include <glib/gi18n.h>

static void
on_folder_chosen (GObject *unused, GAsyncResult *result, gpointer row)
{
  g_autoptr (GFile) folder = mw_choose_file_finish (result);
  g_autofree char *name = folder != NULL ? g_file_get_parse_name (folder) : NULL;

  if (name != NULL)
    gtk_editable_set_text (row, name);
}

static void
on_choose_clicked (GtkWidget *row)
{
  mw_choose_folder_async (row, _ ("Game Folder"), on_folder_chosen, row);
}

static GtkWidget *
add_entry (AdwPreferencesGroup *group, const char *title, GSettings *settings, const char *key)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, NULL);

  g_settings_bind (settings, key, row, "text", G_SETTINGS_BIND_DEFAULT);
  adw_preferences_group_add (group, row);
  return row;
}

static AdwPreferencesGroup *
new_style_group (GSettings *settings)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Style"), NULL);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                                 (const char *[]){ "linked", NULL }, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) style = g_settings_create_action (settings, "style");

  g_action_map_add_action (G_ACTION_MAP (actions), style);
  gtk_widget_insert_action_group (box, "win", G_ACTION_GROUP (actions));

  for (const MwCommand *command = mw_view_commands; command->action != NULL; command++)
    if (g_str_equal (command->action, "win.style") && command->target != NULL)
      {
        GtkWidget *button = mw_action_toggle_new (command->action, command->target);

        g_object_set (button, "label", _ (command->label), "has-frame", TRUE, NULL);
        gtk_box_append (GTK_BOX (box), button);
      }

  adw_preferences_group_add (group, box);
  return group;
}

void
mw_preferences_show (GtkWindow *parent, GSettings *settings, gboolean shows_keys)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "transient-for", parent, "destroy-with-parent",
                    TRUE, "search-enabled", shows_keys, "default-height", 560, NULL);
  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ ("General"),
                                           "icon-name", "preferences-system-symbolic", NULL);
  AdwPreferencesPage *keys = mw_keys_page_new (settings);
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Dungeon of Quake"), "description",
                    _ ("For Try in the Game. The folder is the one that holds “maps”; the command "
                       "runs there, without a shell."),
                    NULL);
  GtkWidget *folder = add_entry (group, _ ("Game Folder"), settings, "game-folder");
  GtkWidget *choose = g_object_new (GTK_TYPE_BUTTON, "icon-name", "folder-open-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  add_entry (group, _ ("Launch Command"), settings, "game-command");
  mw_widget_set_name_and_tooltip (choose, _ ("Choose the Folder"));
  g_signal_connect_swapped (choose, "clicked", G_CALLBACK (on_choose_clicked), folder);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (folder), choose);

  adw_preferences_page_add (page, new_style_group (settings));
  adw_preferences_page_add (page, group);
  adw_preferences_window_add (window, page);
  adw_preferences_window_add (window, keys);
  adw_preferences_window_set_visible_page (window, shows_keys ? keys : page);
  mw_dialog_dispose_once_closed (window);
  mw_preferences_page_release_with (page, window);
  mw_preferences_page_release_with (keys, window);
  mw_help_attach (window, shows_keys ? "editing" : "campaigns");
  gtk_window_present (GTK_WINDOW (window));
}
