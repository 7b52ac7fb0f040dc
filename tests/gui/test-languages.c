#include "gui-driver.h"
#include "mw-dial.h"
#include "mw-process.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <locale.h>

#define SCREEN_WIDTH 1024
#define SCREEN_HEIGHT 600
#define HEADER_OVERHANG 2 /* libadwaita gives a header bar negative margins */

static gboolean has_large_text;

/* @root and everything that is shown in it. */
static GPtrArray *
list_shown (gpointer root)
{
  GPtrArray *widgets = g_ptr_array_new ();

  g_ptr_array_add (widgets, root);
  for (guint i = 0; i < widgets->len; i++)
    for (GtkWidget *child = gtk_widget_get_first_child (widgets->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      if (gtk_widget_get_mapped (child))
        g_ptr_array_add (widgets, child);

  return widgets;
}

static GtkWidget *
wait_for (const char *name)
{
  g_test_message ("Waiting for “%s”", name);
  WAIT_UNTIL (gui_find (name) != NULL);
  return gui_find (name);
}

/* Names that the user has chosen may be of any length, and are the only texts to be shortened. */
static void
assert_is_whole (GtkWidget *widget)
{
  gboolean is_a_name = gtk_widget_get_ancestor (widget, ADW_TYPE_WINDOW_TITLE) != NULL
                       || gtk_widget_get_ancestor (widget, ADW_TYPE_TAB_BAR) != NULL;
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);

  if (GTK_IS_LABEL (widget) && !is_a_name
      && pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
    g_error ("“%s” is shortened", gtk_label_get_text (GTK_LABEL (widget)));
  if (ADW_IS_HEADER_BAR (widget) && scroller != NULL)
    g_assert_cmpint (gtk_widget_get_width (widget), <=,
                     gtk_widget_get_width (scroller) + HEADER_OVERHANG);
}

/* Of the window, dialog or menu that shows @name: its least size fits the screen, no text is cut
 * off, no two labels share a mnemonic, and with the usual font no panel has had to fold away. */
static void
assert_fits (const char *name)
{
  GtkWidget *surface = GTK_WIDGET (gtk_widget_get_native (wait_for (name)));
  g_autoptr (GHashTable) mnemonics = g_hash_table_new (g_str_hash, g_str_equal);
  int width, height;

  gui_settle ();
  gtk_widget_measure (surface, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, SCREEN_WIDTH);
  gtk_widget_measure (surface, GTK_ORIENTATION_VERTICAL, SCREEN_WIDTH, &height, NULL, NULL, NULL);
  g_assert_cmpint (height, <=, SCREEN_HEIGHT);

  g_autoptr (GPtrArray) widgets = list_shown (surface);

  for (guint i = 0; i < widgets->len; i++)
    {
      gpointer widget = widgets->pdata[i];

      assert_is_whole (widget);
      if (ADW_IS_FLAP (widget) && !has_large_text)
        g_assert_false (adw_flap_get_folded (widget));
      if (!GTK_IS_LABEL (widget) || gtk_label_get_mnemonic_keyval (widget) == GDK_KEY_VoidSymbol)
        continue;

      guint keyval = gdk_keyval_to_lower (gtk_label_get_mnemonic_keyval (widget));
      const char *key = keep (g_strdup_printf ("%u", keyval));

      g_assert_cmpstr (g_hash_table_lookup (mnemonics, key), ==, NULL);
      g_hash_table_insert (mnemonics, (gpointer) key, (gpointer) gtk_label_get_text (widget));
    }
}

static void
assert_dialog_fits (const char *keys, const char *name)
{
  gui_keys (keys);
  gui_wait_for_dialog (name);
  assert_fits (name);
  gui_keys ("Escape");
  gui_wait_for_window ();
}

static void
assert_menu_fits (const char *button, const char *item)
{
  gui_click (button);
  assert_fits (item);
  gui_keys ("Escape");
  WAIT_UNTIL (gui_find (item) == NULL);
}

static void
use_small_screen (void)
{
  gui_resize (SCREEN_WIDTH, SCREEN_HEIGHT);
  WAIT_UNTIL (gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (gui_window ())))
              == SCREEN_WIDTH);
}

static void
show_properties (void)
{
  gui_settle ();
  gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.show-problems", NULL);
}

static void
test_german_mazes_fit (void)
{
  use_small_screen ();
  assert_fits ("Labyrinth zeichnen");
  assert_dialog_fits ("ctrl+shift+m", "Mit allen Wänden beginnen");

  gui_load (example_path ("courtyard.json"));
  gui_show_details ();
  show_properties ();
  assert_fits ("Schleifen");
  assert_menu_fits ("Gestalten und reparieren", "Rand schließen");
  assert_menu_fits ("Neu", "Buch …");
  assert_menu_fits ("Hauptmenü", "Tastenkürzel");
  assert_menu_fits ("Menü Bearbeiten", "Ausschneiden");
  assert_menu_fits ("Vergrößerung", "Einpassen");
  assert_dialog_fits ("ctrl+g", "Als Labyrinth öffnen");
  assert_dialog_fits ("ctrl+e", "Als Bild kopieren");

  assert_dialog_fits ("ctrl+r", "Kartengröße ändern");

  gui_keys ("F5");
  assert_fits ("Neu beginnen");

  gui_keys ("ctrl+o");
  gui_choose_file (put_file ("round.txt", "oooo\no##o\no##o\noooo\n"));
  assert_fits ("Als Level öffnen");
  gui_keys ("Escape");
  gui_wait_for_window ();
}

static void
test_german_levels_fit (void)
{
  use_small_screen ();
  gui_load (put_file ("faulty.dqm", "{\n startPlayerDir: 0 1\n skyColor: 1 1\n odd: 3\n}\n"
                                    "#####\n#s#f#\n#s?h#\n#####\n"));
  for (const MwTool *const *tool = mw_tools; *tool != NULL; tool++)
    {
      gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.tool", "s", (*tool)->id);
      assert_fits ("Beide");
    }

  gui_keys ("Escape b");
  gui_show_details ();
  show_properties ();
  assert_fits ("Genaue Werte");
  gui_click ("Spiel");
  assert_fits ("Probelauf starten");
  assert_dialog_fits ("ctrl+h", "Alle ersetzen");
  assert_dialog_fits ("ctrl+e", "Legende");
  assert_dialog_fits ("ctrl+comma", "Startbefehl");
  assert_dialog_fits ("ctrl+question", "Werkzeuge");

  assert_dialog_fits ("ctrl+k", "Pinsel");

  gui_keys ("F4");
  assert_fits ("Nach links drehen");

  gui_keys ("F4 F9");
  assert_menu_fits ("Levelmenü", "Früher spielen");
}

static void
use_large_text (gboolean is_large)
{
  has_large_text = is_large;
  g_object_set (gtk_settings_get_default (), "gtk-font-name",
                is_large ? "Cantarell 20" : "Cantarell 11", NULL);
}

static void
test_large_text_fits (void)
{
  use_large_text (TRUE);
  test_german_mazes_fit ();
  test_german_levels_fit ();
  use_large_text (FALSE);
}

static void
test_search_ignores_accents_and_knows_english (void)
{
  gui_keys ("ctrl+k");
  gui_wait_for_dialog ("Öffnen");
  gui_type ("tastenkurzel");
  WAIT_UNTIL (gui_find ("Tastenkürzel") != NULL && gui_find ("Öffnen") == NULL);
  gui_keys ("ctrl+a");
  gui_type ("new book");
  gui_keys ("Return");
  gui_wait_for_dialog ("Wachsen bis");
  assert_fits ("Andere Labyrinthe");
  gui_keys ("Return");
  gui_wait_for_window ();
  assert_fits ("Als PDF exportieren …");
}

static double
left_edge (const char *name)
{
  GtkWidget *widget = wait_for (name);
  graphene_rect_t bounds;

  WAIT_UNTIL (gtk_widget_get_width (widget) > 0);
  g_assert_true (
      gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_native (widget)), &bounds));
  return bounds.origin.x;
}

/* The window itself must be mirrored, or what follows would prove nothing. */
static void
load_mirrored (const char *path)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  gui_load (path);
  g_assert_cmpfloat (left_edge (_ ("Properties")), <, left_edge (_ ("Sidebar")));
}

static const char *
put_level (int width, int height)
{
  g_autoptr (MwMap) level = mw_map_new (MW_KIND_LEVEL, width, height);

  return put_file ("level.dqm", write_as (level, "dqm", NULL));
}

/* The first character of @part must be drawn to the left of its last. */
static void
assert_reads_rightwards (GtkLabel *label, const char *part)
{
  const char *text = gtk_label_get_text (label);
  PangoRectangle first, last;

  assert_contains (text, part);

  int start = (int) (strstr (text, part) - text);

  pango_layout_index_to_pos (gtk_label_get_layout (label), start, &first);
  pango_layout_index_to_pos (gtk_label_get_layout (label), start + (int) strlen (part) - 1, &last);
  g_assert_cmpint (first.x, <, last.x);
}

static void
test_figures_keep_their_order (void)
{
  load_mirrored (example_path ("courtyard.json"));

  g_autoptr (GPtrArray) widgets = list_shown (gui_window ());
  GtkLabel *size = NULL;

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]) && strstr (gtk_label_get_text (widgets->pdata[i]), "×"))
      {
        size = widgets->pdata[i];
        assert_reads_rightwards (size, "15 × 11");
      }
  g_assert_nonnull (size);

  /* As a translation into Hebrew would have it. */
  mw_label_printf (size, "תא %s", keep (mw_left_to_right_printf ("%d, %d", 7, 5)));
  assert_reads_rightwards (size, "7, 5");
}

static void
test_the_map_is_not_mirrored (void)
{
  load_mirrored (put_level (100, 100));

  MwSession *session = gui_session ();
  GtkWidget *canvas = GTK_WIDGET (mw_page_get_canvas (gui_page ()));
  const MwViewport *view = mw_canvas_get_view (MW_CANVAS (canvas));

  gui_keys ("ctrl+1");
  gui_point_at (gui_find (_ ("Minimap")), 44, 23);
  gui_xdotool ("click 1");
  g_assert_cmpfloat_with_epsilon (
      mw_viewport_to_map (view, MW_VECTOR (gtk_widget_get_width (canvas) / 2.0, 0)).x, 15, 1.5);

  double before = mw_viewport_to_pixel (view, AT (15, 15)).x;

  /* Button 7 scrolls to the right. */
  gui_hover (AT (15, 15));
  gui_xdotool ("click 7");
  WAIT_UNTIL (mw_viewport_to_pixel (view, AT (15, 15)).x < before);

  gui_tap (AT (17, 15));
  g_assert_cmpint (mw_map_get (gui_map (), MW_POINT (17, 15)), ==, '#');
  gui_keys ("Down");

  int column = mw_cursor_get_cell (cursor_of (session)).x;

  gui_keys ("Right Right Left");
  g_assert_cmpint (mw_cursor_get_cell (cursor_of (session)).x, ==, column + 1);
}

static void
test_controls_for_directions_are_not_mirrored (void)
{
  load_mirrored (put_file ("controls.dqm", "###\n#s#\n###\n"));

  gui_show_details ();

  GtkWidget *x = wait_for (_ ("Direction X"));
  GtkWidget *dial = gui_find_type (MW_TYPE_DIAL);

  gui_point_at (dial, 6, gtk_widget_get_height (dial) / 2.0);
  gui_xdotool ("click 1");
  g_assert_cmpfloat_with_epsilon (mw_level_get_intended_facing (gui_map ()).x, -1, 0.01);
  g_assert_cmpfloat (left_edge (_ ("Direction X")), <, left_edge (_ ("Direction Y")));
  g_assert_cmpint (
      gtk_widget_get_direction (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (x)))), ==,
      GTK_TEXT_DIR_LTR);

  gui_click (_ ("3D"));
  g_assert_cmpfloat (left_edge (_ ("Turn Left")), <, left_edge (_ ("Turn Right")));

  gui_keys ("ctrl+r");
  gui_wait_for_dialog (_ ("Resize the Map"));
  g_assert_cmpfloat (left_edge (_ ("Keep on the Left")), <, left_edge (_ ("Keep on the Right")));
  gui_keys ("Escape");
  gui_wait_for_window ();
}

int
main (int argc, char **argv)
{
  g_setenv ("LOCPATH", g_getenv ("MW_LOCALE_DIR"), TRUE);

  gboolean german = setlocale (LC_ALL, "de_DE.UTF-8") != NULL;

  if (german)
    g_setenv ("LC_ALL", "de_DE.UTF-8", TRUE);
  else
    g_unsetenv ("LOCPATH");
  mw_process_init ();
  g_test_init (&argc, &argv, NULL);

  /* Only a system without locale sources is excused. */
  g_assert_true (german || !g_file_test ("/usr/share/i18n/locales/de_DE", G_FILE_TEST_EXISTS));
  if (german)
    {
      gui_add_test ("/gui/german/mazes-fit", test_german_mazes_fit);
      gui_add_test ("/gui/german/levels-fit", test_german_levels_fit);
      gui_add_test ("/gui/german/large-text-fits", test_large_text_fits);
      gui_add_test ("/gui/german/search-ignores-accents-and-knows-english",
                    test_search_ignores_accents_and_knows_english);
    }

  /* These come last, because the direction stays. */
  gui_add_test ("/gui/right-to-left/figures-keep-their-order", test_figures_keep_their_order);
  gui_add_test ("/gui/right-to-left/the-map-is-not-mirrored", test_the_map_is_not_mirrored);
  gui_add_test ("/gui/right-to-left/controls-for-directions-are-not-mirrored",
                test_controls_for_directions_are_not_mirrored);

  return gui_run ();
}
