#include "test-support.h"

#define JSON(rest) "{\"width\":2,\"height\":2,\n" rest

static void
assert_refused (const char *text, const char *name, const char *place, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwSourceFile) original = try_read (text, name, &error);

  if (original != NULL)
    g_error ("This opened: %.200s", text);

  MwLocation location = mw_error_get_location (error);

  assert_contains (error->message, cause);
  g_assert_cmpstr (keep (g_strdup_printf ("%d:%d", location.line, location.column)), ==, place);
}

static void
test_what_is_no_map (void)
{
  assert_refused ("", NULL, "1:1", "empty");
  assert_refused (" \n\n", NULL, "1:1", "empty");
  assert_refused ("\x89ZIP\r\n\x1a\n\x01\x02\x03IHDR", "a.dqm", "2:1", "not a text file");
  assert_refused ("Dear diary,\nnothing.\nBye\n", NULL, "1:1", "no maze or level");
}

static void
test_bad_json (void)
{
  assert_refused (JSON ("\"cells\":[\"20\"]}"), NULL, "2:14", "row is missing");
  assert_refused (JSON ("\"cells\":[\"20\",\"0\"]}"), NULL, "2:15", "“width” is 2");
  assert_refused (JSON ("\"cells\":[\"20\",\"04\"]}"), NULL, "2:17", "0, 1, 2 or 3");
  assert_refused (JSON ("\"cells\":[\"20\",\"00\"],\"in\":[\"left\",2]}"), NULL, "2:34",
                  "from 0 to");
  assert_refused (JSON ("\"cells\":[\"20\",\"00\"],\"in\":[\"up\",0]}"), NULL, "2:27", "side");
  assert_refused (JSON ("\"cells\":[\"20\",\"00\"],\"in\":[\"top\",0],\"out\":[\"top\",0]}"), NULL,
                  "2:43", "share");
  assert_refused (JSON ("\"cells\":[\"20\",\"00\"],\"in\":[\"top\",0],\"start\":[0,0]}"), NULL,
                  "2:44", "contradict");
  assert_refused (JSON ("\"cells\":[\"20\" \"00\"]}"), NULL, "2:15", "comma");
  assert_refused (JSON ("\"cells\":[\"20\",\"00\"]}{}"), NULL, "2:21", "one object");
  assert_refused (JSON ("\"cells\":[\"20\","), NULL, "2:9", "never closed");
  assert_refused (JSON ("\"cells\":[\"20\",\"00\"],\n}"), NULL, "2:20", "no comma before");
  assert_refused (JSON ("\"cells\":[\"20\",\"00\",]}"), NULL, "2:19", "no comma before");
  assert_refused (JSON ("\"cells\":[}]"), NULL, "2:10", "out of place");
  assert_refused (JSON ("\"cells\":[\"20\":\"00\"]}"), NULL, "2:10", "out of place");
  assert_refused (JSON ("\"width\":3}"), NULL, "2:1", "twice");
  assert_refused ("{\"width\":99999999999999999999999}", NULL, "1:10", "from 1 to 4096");
  assert_refused (keep (g_strconcat ("{\"a\":", keep (g_strnfill (100000, '[')), NULL)), NULL,
                  "1:69", "limit of 64");
}

static void
test_only_the_numbers_of_json_are_read (void)
{
  static const char *const wrong[] = { "010",   "00",   "-01",   "01.5", "+1",      "1.",  ".5",
                                       "-.5",   "1.e3", "1e",    "1e+",  "-",       "--1", "1-2",
                                       "1.2.3", "0x10", "1e1.5", "NaN",  "Infinity" };
  static const char *const right[] = { "0",      "-0",  "10",  "-7",      "0.5",
                                       "-0.010", "1e3", "0E0", "1.5e-07", "2E+2" };

  assert_refused ("{\"width\":010}", NULL, "1:10", "“010” is not JSON");
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    assert_refused (keep (g_strdup_printf (JSON ("\"a\":%s,\"cells\":[\"20\",\"00\"]}"), wrong[i])),
                    NULL, "2:5", "is not JSON");
  for (guint i = 0; i < G_N_ELEMENTS (right); i++)
    mw_source_file_unref (read_text (
        keep (g_strdup_printf (JSON ("\"a\":%s,\"cells\":[\"20\",\"00\"]}"), right[i])), NULL));
}

static void
test_bad_text (void)
{
  assert_refused ("#####\ni   #\n### #\nE   #\n", NULL, "4:1", "cut off");
  assert_refused ("#####\ni   #\n###\n", NULL, "3:4", "cut off");
  assert_refused ("+-+-+\n|  #|\n+-+-+\n", NULL, "2:4", "where a cell should be");
  assert_refused ("#####\ni   S\n#####\n", NULL, "2:5", "second start");

  assert_refused ("###\n#\xff#\n###\n", NULL, "2:2", "UTF-8");
  assert_refused (keep (g_strconcat (keep (g_strnfill (8209, '#')), "\n#\n",
                                     keep (g_strnfill (8209, '#')), NULL)),
                  NULL, "1:1", "4096 × 4096");
}

static void
test_bad_art (void)
{
  assert_refused ("┌───┐\n│ ╷ │\n", NULL, "2:1", "cut off");
  assert_refused ("┌───┐\n└─┴─┘\n", NULL, "2:3", "do not meet");
  assert_refused ("┌───┐\n└─x─┘\n", NULL, "2:3", "“x”");
}

static void
test_bad_levels (void)
{
  assert_refused ("{ fogStrength: 1", NULL, "1:1", "never closed");
  assert_refused ("{\n\tnextMapName: \"a.dqm\n}\n##\n", "a.dqm", "2:15", "closing quote");
  assert_refused ("{\n}\n\n", "a.dqm", "3:1", "no tiles");
  assert_refused (keep (g_strconcat ("#\n", keep (g_strnfill (1025, '#')), NULL)), "a.dqm", "2:1",
                  "1024 × 1024");
}

static void
test_no_cut_off_maze_opens_as_itself (void)
{
  static const char *const formats[] = { "json", "text", "art" };
  g_autoptr (MwMap) maze = generate ("branch", "width=4;height=3;start=top,0;end=top,3", 1);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      const char *whole = write_as (maze, formats[i], NULL);

      for (gsize length = 0; length + 1 < strlen (whole); length++)
        {
          g_autoptr (MwSourceFile) original =
              try_read (keep (g_strndup (whole, length)), NULL, NULL);

          /* Text that ends after a row of posts is a smaller maze, with a warning about its holes.
           */
          if (original != NULL
              && (original->format != &mw_format_text || original->warnings->len == 0))
            g_error ("This opened as %s:\n%.*s", original->format->name, (int) length, whole);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/refusals/what-is-no-map", test_what_is_no_map);
  g_test_add_func ("/refusals/bad-json", test_bad_json);
  g_test_add_func ("/refusals/only-the-numbers-of-json-are-read",
                   test_only_the_numbers_of_json_are_read);
  g_test_add_func ("/refusals/bad-text", test_bad_text);
  g_test_add_func ("/refusals/bad-art", test_bad_art);
  g_test_add_func ("/refusals/bad-levels", test_bad_levels);
  g_test_add_func ("/refusals/no-cut-off-maze-opens-as-itself",
                   test_no_cut_off_maze_opens_as_itself);

  return g_test_run ();
}
