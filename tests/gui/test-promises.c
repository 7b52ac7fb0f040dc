/* The actions and settings of each release in tests/promises must still be there. */

#include "gui-driver.h"
#include "mw-commands.h"
#include "mw-config.h"
#include "mw-keys.h"
#include "mw-widgets.h"

/* The lines of the file @name of every release. */
static GStrv
read_lines (const char *name)
{
  static const char *const releases[] = { "0.1.0", "0.1.0-5d902bd" };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (releases); i++)
    g_string_append (text,
                     get_file (promise_path (keep (g_build_filename (releases[i], name, NULL)))));

  GStrv lines = g_strsplit (g_strchomp (text->str), "\n", -1);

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
  g_auto (GStrv) lines = read_lines ("actions");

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
  g_auto (GStrv) lines = read_lines ("settings");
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

/* Stores what the recorded run left in its settings, with its folder replaced by ours. */
static void
install_recorded_settings (GSettings *settings)
{
  g_autoptr (GString) text = g_string_new (get_file (promise_path ("0.1.0-5d902bd/keyfile")));
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const char *group = "org/mazewright/Mazewright";

  g_string_replace (text, "/tmp/mazewright-promises", scratch_path ("recorded"), 0);
  g_assert_true (g_key_file_load_from_data (file, text->str, text->len, G_KEY_FILE_NONE, NULL));

  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);

  for (GStrv key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) old = g_settings_get_value (settings, *key);
      g_autoptr (GVariant) value =
          g_variant_parse (g_variant_get_type (old),
                           keep (g_key_file_get_value (file, group, *key, NULL)), NULL, NULL, NULL);

      g_assert_true (g_settings_set_value (settings, *key, value));
    }
}

static void
assert_recorded_run_is_back (GSettings *settings)
{
  WAIT_UNTIL (g_str_equal (gui_title (), "level.dqm") && gui_find ("sealed.dqm") != NULL
              && gui_find ("sealed") != NULL);

  AdwTabView *tabs = ADW_TAB_VIEW (gui_find_type (ADW_TYPE_TAB_VIEW));
  MwCanvas *canvas = mw_page_get_canvas (gui_page ());

  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (canvas)) > 0);
  g_assert_cmpint (adw_tab_view_get_n_pages (tabs), ==, 3);
  g_assert_cmpstr (adw_tab_page_get_title (adw_tab_view_get_nth_page (tabs, 0)), ==, "maze.txt");
  g_assert_cmpstr (adw_tab_page_get_title (adw_tab_view_get_nth_page (tabs, 2)), ==, "sealed.dqm");
  g_assert_cmpint (mw_toolbox_get_floors (toolbox_of (gui_session ())).active, ==, MW_FLOOR_TWO);
  g_assert_cmpfloat (mw_canvas_get_view (canvas)->cell, ==, 32);
  g_assert_true (g_settings_get_boolean (settings, "show-route"));
  g_assert_true (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  g_assert_cmpstr (keep (mw_keys_dup_label (settings, mw_commands_find ("win.show-grid", NULL))),
                   ==, "Ctrl+F7");
}

static void
test_recorded_tabs_and_settings_come_back (void)
{
  g_autoptr (GSettings) settings = gui_settings ();

  put_file ("recorded/maze.txt", get_file (promise_path ("inputs/maze.txt")));
  put_file ("recorded/maps/level.dqm", get_file (promise_path ("inputs/level.dqm")));
  put_file ("recorded/maps/sealed.dqm", get_file (promise_path ("inputs/sealed.dqm")));
  gui_stop ();
  install_recorded_settings (settings);

  /* The second start reads what today's program has stored. */
  for (int start = 0; start < 2; start++)
    {
      gui_restart ();
      assert_recorded_run_is_back (settings);
    }
}

/* Unlike gui_find(), this also sees the labels that are not mapped. */
static gboolean
has_label (const char *text)
{
  GtkWidget *dialog = GTK_WIDGET (gui_front ());

  for (GtkWidget *at = dialog; at != NULL; at = mw_widget_walk (dialog, at))
    if (GTK_IS_LABEL (at) && g_str_equal (gtk_label_get_text (GTK_LABEL (at)), text))
      return TRUE;

  return FALSE;
}

static void
test_every_key_is_listed_and_has_one_use (void)
{
  g_autoptr (GSettings) settings = gui_settings ();

  gui_keys ("ctrl+question");
  gui_wait_for_dialog ("Brush");
  WAIT_UNTIL (gui_shows ("Quit"));

  for (const MwCommandGroup *group = mw_commands_get_groups (); group->title != NULL; group++)
    MW_FOR_EACH_COMMAND (command, group)
      if (command->keys != NULL)
        {
          const char *title = keep (mw_command_dup_title (command));

          WAIT_UNTIL (has_label (title));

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
  gui_add_test ("/gui/promises/recorded-tabs-and-settings-come-back",
                test_recorded_tabs_and_settings_come_back);
  gui_add_test ("/gui/promises/every-key-is-listed-and-has-one-use",
                test_every_key_is_listed_and_has_one_use);

  return gui_run ();
}
