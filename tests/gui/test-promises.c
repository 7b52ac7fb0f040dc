/* The actions and settings of each release in tests/promises must still be there. */

#include "gui-driver.h"
#include "mw-commands.h"
#include "mw-config.h"
#include "mw-keys.h"
#include "mw-widgets.h"

static GStrv
read_lines (const char *name)
{
  GStrv lines = g_strsplit (g_strchomp ((char *) get_file (promise_path (name))), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), >, 10);
  return lines;
}

static const char *
describe (const char *name, const GVariantType *type)
{
  return keep (g_strconcat (name, type != NULL ? " " : NULL,
                            type != NULL ? keep (g_variant_type_dup_string (type)) : NULL, NULL));
}

static void
test_actions_keep_their_names_and_parameters (void)
{
  g_auto (GStrv) lines = read_lines ("0.1.0/actions");

  for (int i = 0; lines[i] != NULL; i++)
    {
      const char *name = keep (g_strndup (lines[i], strcspn (lines[i], " ")));
      GActionMap *actions =
          *name == 'w' ? G_ACTION_MAP (gui_window ()) : G_ACTION_MAP (g_application_get_default ());
      GAction *action = g_action_map_lookup_action (actions, name + strlen ("win."));

      g_assert_cmpstr (action != NULL ? describe (name, g_action_get_parameter_type (action))
                                      : NULL,
                       ==, lines[i]);
    }
}

static void
test_settings_keep_their_keys_and_types (void)
{
  g_auto (GStrv) lines = read_lines ("0.1.0/settings");
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (g_settings_schema_source_get_default (), MW_APP_ID, TRUE);

  g_assert_cmpstr (g_settings_schema_get_path (schema), ==, "/org/mazewright/Mazewright/");
  for (int i = 0; lines[i] != NULL; i++)
    {
      const char *name = keep (g_strndup (lines[i], strcspn (lines[i], " ")));
      g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, name);

      g_assert_cmpstr (describe (name, g_settings_schema_key_get_value_type (key)), ==, lines[i]);
    }
}

static void
test_every_key_is_listed_and_has_one_use (void)
{
  g_autoptr (GSettings) settings = gui_settings ();
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);

  gui_keys ("ctrl+question");
  gui_wait_for_dialog ("Brush");
  WAIT_UNTIL (gui_shows ("Quit"));
  for (int frame = 0; frame < 40; frame++)
    gui_xdotool ("sleep 0");
  for (GtkWidget *at = GTK_WIDGET (gui_front ()); at != NULL;
       at = mw_widget_walk (GTK_WIDGET (gui_front ()), at))
    if (GTK_IS_LABEL (at))
      g_hash_table_add (listed, (gpointer) gtk_label_get_text (GTK_LABEL (at)));

  for (const MwCommandGroup *group = mw_commands_get_groups (); group->title != NULL; group++)
    MW_FOR_EACH_COMMAND (command, group)
      if (command->keys != NULL)
        {
          g_assert_true (g_hash_table_contains (listed, keep (mw_command_dup_title (command))));
          g_auto (GStrv) keys = mw_keys_list (settings, command);

          for (GStrv key = keys; *key != NULL; key++)
            g_assert_null (mw_keys_find_conflict (settings, command, *key));
        }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gui_add_test ("/gui/promises/actions-keep-their-names-and-parameters",
                test_actions_keep_their_names_and_parameters);
  gui_add_test ("/gui/promises/settings-keep-their-keys-and-types",
                test_settings_keep_their_keys_and_types);
  gui_add_test ("/gui/promises/every-key-is-listed-and-has-one-use",
                test_every_key_is_listed_and_has_one_use);

  return gui_run ();
}
