#include "gui-driver.h"
#include "mw-format-picker.h"
#include "test-command.h"

static void
test_a_copy_in_another_format_leaves_the_tab (void)
{
  const char *path = put_file ("own.json", MAZE_M);

  gui_load (path);
  gui_keys ("ctrl+shift+e");
  gui_wait_for_dialog ("66 × 66 pixels");
  gui_click ("Text");
  WAIT_UNTIL (gui_shows ("#####\ni   #\n### #"));
  gui_click ("Export…");
  gui_choose_file (scratch_path ("copy.txt"));
  WAIT_UNTIL (gui_shows ("Exported “copy.txt”"));
  g_assert_cmpstr (g_file_peek_path (mw_session_get_file (gui_session ())), ==, path);

  gui_tap (MW_VECTOR (1, 0.5));
  gui_keys ("ctrl+shift+e");
  WAIT_UNTIL (strstr (get_file (scratch_path ("copy.txt")), "i # #") != NULL);
  g_assert_true (mw_session_is_modified (gui_session ()));
  g_assert_cmpstr (get_file (path), ==, MAZE_M);
  gui_keys ("ctrl+z");
}

static void
test_the_preview_refuses_what_the_file_would (void)
{
  gui_load (put_file ("cut.json", MAZE_M));
  gui_keys ("ctrl+e");
  gui_wait_for_dialog ("pixels");
  gui_click ("Object");
  WAIT_UNTIL (gui_shows ("22 × 22 mm"));
  gui_fill ("Wall Thickness", "11");
  WAIT_UNTIL (gui_shows ("It must be less than"));
  g_assert_false (gtk_widget_is_sensitive (gui_find ("Export…")));
  gui_click ("Game Engine");
  WAIT_UNTIL (gui_shows ("triangles"));
  gui_click ("Export…");
  gui_choose_file (scratch_path ("scene"));
  WAIT_UNTIL (gui_shows ("Exported “scene.glb”"));
}

static void
test_every_format_is_under_a_purpose (void)
{
  g_autoptr (GSettings) settings = gui_settings ();

  for (MwKind kind = 0; mw_kind_is_in (kind, MW_ANY_MAP); kind++)
    for (const MwFormat *const *format = mw_formats; *format != NULL; format++)
      {
        g_autoptr (MwFormatPicker) picker =
            g_object_ref_sink (g_object_new (MW_TYPE_FORMAT_PICKER, NULL));

        g_settings_set_string (settings, "export-format", (*format)->name);
        mw_format_picker_begin (picker, kind, settings);
        g_assert_cmpint (mw_format_picker_get_format (picker) == *format, ==,
                         mw_format_writes (*format, kind));
      }
}

static void
test_a_purpose_sets_its_options (void)
{
  gui_load (put_file ("purpose.json", MAZE_M));
  gui_keys ("ctrl+e");
  gui_click ("Paper");
  WAIT_UNTIL (gui_find ("A4") != NULL || gui_find ("Letter") != NULL);
  gui_click ("Object");
  WAIT_UNTIL (gui_shows ("2 loose pieces"));
  gui_choose ("A Laser Cutter (SVG)", "A 3D Printer (STL)");
  WAIT_UNTIL (gui_shows ("× 8 mm"));
  gui_click ("Picture");
  gui_choose ("PNG", "SVG");
  WAIT_UNTIL (gui_shows ("66 × 66") && gui_find ("For a Cutter") == NULL);
  gui_click ("Game Engine");
  gui_choose ("glTF Scene", "CSV");
  gui_click ("Export…");
  gui_choose_file (scratch_path ("grid"));
  WAIT_UNTIL (gui_shows ("Exported “grid.csv”"));

  gui_wait_for_window ();
  gui_load (put_file ("purpose.dqm", "#sf#\n"));
  gui_keys ("ctrl+e");
  gui_wait_for_dialog ("Game Engine");
  g_assert_true (gui_find ("Object") == NULL && gui_find ("Text") == NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  gui_add_test ("/gui/exporting/a-copy-in-another-format-leaves-the-tab",
                test_a_copy_in_another_format_leaves_the_tab);
  gui_add_test ("/gui/exporting/the-preview-refuses-what-the-file-would",
                test_the_preview_refuses_what_the_file_would);
  gui_add_test ("/gui/exporting/every-format-is-under-a-purpose",
                test_every_format_is_under_a_purpose);
  gui_add_test ("/gui/exporting/a-purpose-sets-its-options", test_a_purpose_sets_its_options);

  return gui_run ();
}
