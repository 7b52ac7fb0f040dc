/* Reads other people's files, and awkward ones, at two sizes. The second is ten times the first. */

#include "bench-support.h"

#include <math.h>
#include <time.h>

/* A shape says how a file writes its tokens and rows. A long shape has all tokens in one row, and a
 * tall one has four in each row. */
typedef struct
{
  const char *name;
  enum
  {
    SQUARE,
    LONG,
    TALL
  } outline;
  const char *head, *row_head, *wall, *floor, *separator, *row_tail, *row_separator, *tail;
} Shape;

/* An @ in a token stands for the token's number. */
static const Shape shapes[] = {
  { "characters", SQUARE, "", "", "#", ".", "", "", "\n", "\n" },
  { "emoji", SQUARE, "", "", "🧱", "⬜", "", "", "\n", "\n" },
  { "fields", SQUARE, "", "", "12", "-1", ",", ",", "\n", "\n" },
  { "distinct fields", SQUARE, "", "", "1", "@", ",", "", "\n", "\n" },
  { "one line", LONG, "", "", "#", ".", "", "", "", "" },
  { "one line of fields", LONG, "", "", "1", "@", ",", "", "", "" },
  { "short lines", TALL, "", "", "#", " ", "", "", "\n", "\n" },
  { "paragraphs", TALL, "", "", "##\n##", "w@", " ", "", "\n\n", "\n" },
  { "JSON lists", SQUARE, "{\"grid\":[", "[", "1", "0", ",", "]", ",", "]}" },
  { "JSON objects", SQUARE, "[", "[", "{\"wall\":true}", "{\"wall\":false}", ",", "]", ",", "]" },
  { "JSON of distinct values", SQUARE, "[", "[", "1", "\"t@\"", ",", "]", ",", "]" },
  { "JSON of distinct keys", SQUARE, "[", "[", "{\"w@\":1}", "{\"f@\":0}", ",", "]", ",", "]" },
  { "wide JSON", LONG, "{", "", "\"w@\":1", "\"f@\":0", ",", "", "", "}" },
  { "JSON of many grids", TALL, "{", "", "\"w@\":[[1,0],[0,1]]", "\"f@\":0", ",", "", ",", "}" },
  { "deep JSON", TALL, "[", "[[[[[[[[[[[[[[[[", "1", "0", ",", "]]]]]]]]]]]]]]]]", ",", "]" },
  { "endlessly deep JSON", LONG, "", "", "[", "[", "", "", "", "" },
};

static void
append_token (GString *text, const char *token, int number)
{
  for (; *token != '\0'; token++)
    if (*token == '@')
      g_string_append_printf (text, "%d", number);
    else
      g_string_append_c (text, *token);
}

static GBytes *
make_file (const Shape *shape, int side)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GString *text = g_string_new (shape->head);
  int width = shape->outline == SQUARE ? side : shape->outline == LONG ? side * side : 4;
  int height = side * side / width;

  for (int y = 0; y < height; y++)
    {
      g_string_append (text, shape->row_head);
      for (int x = 0; x < width; x++)
        {
          gboolean is_wall = x == 0 || y == 0 || x == width - 1 || y == height - 1
                             || g_rand_int_range (random, 0, 4) == 0;

          append_token (text, is_wall ? shape->wall : shape->floor, y * width + x);
          g_string_append (text, x + 1 < width ? shape->separator : shape->row_tail);
        }
      g_string_append (text, y + 1 < height ? shape->row_separator : shape->tail);
    }

  return g_string_free_to_bytes (text);
}

/* Returns the least processor time of three runs, in milliseconds. */
static double
time_reading (const Shape *shape, int side, gboolean *is_read)
{
  g_autoptr (GBytes) bytes = make_file (shape, side);
  double best = G_MAXDOUBLE;

  for (int run = 0; run < 3; run++)
    {
      clock_t start = clock ();
      g_autoptr (MwSourceFile) source = mw_source_file_read (bytes, NULL, NULL, NULL);

      best = fmin (best, (double) (clock () - start) * 1000 / CLOCKS_PER_SEC);
      *is_read = source != NULL;
    }

  return best;
}

int
main (void)
{
  for (const Shape *shape = shapes; shape < shapes + G_N_ELEMENTS (shapes); shape++)
    {
      gboolean is_read;
      double small = time_reading (shape, 100, &is_read);
      double large = time_reading (shape, 316, &is_read);

      bench_report (shape->name, large / small, 13, "x",
                    keep (g_strdup_printf ("%.2f and %.2f ms, %s", small, large,
                                           is_read ? "read" : "refused")));
    }

  return 0;
}
