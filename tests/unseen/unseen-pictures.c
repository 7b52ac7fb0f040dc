/* Draws mazes with cairo or as SVG, and does to the pictures what programs and people do. */

#include "unseen.h"

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct
{
  guint32 wall, floor, start, end, trail;
} Palette;

/* A layout says where the blocks are. Those in even columns and rows may be thinner. */
typedef struct
{
  double margin, even, odd;
} Layout;

static Palette
pick_palette (Sample *sample)
{
  static const guint32 pairs[][2] = {
    { 0x000000, 0xffffff }, { 0x333333, 0xf5f5f5 }, { 0x2c3e50, 0xecf0f1 },
    { 0x000080, 0xffffff }, { 0x5b3a1a, 0xf4e4bc }, { 0x808080, 0xffffff },
    { 0xffffff, 0x000000 }, { 0xd0d0d0, 0x1e1e2e }, { 0xfde725, 0x440154 },
  };
  int pair = chance (sample, 55) ? 0 : between (sample, 1, sample->plan.has_border ? 8 : 5);
  Palette palette = { pairs[pair][0], pairs[pair][1] };

  sample_note (sample, "walls %06x on %06x", palette.wall, palette.floor);
  palette.start = PICK_INT (sample, 0x00ff00, 0x00a000, 0x2ecc71, 0x4caf50);
  palette.end = PICK_INT (sample, 0xff0000, 0xff0000, 0xe74c3c);
  palette.trail = has_marks (&sample->plan) ? 0x3070ff : PICK_INT (sample, 0xff0000, 0x3070ff);
  if (has_marks (&sample->plan) && sometimes (sample, 12, "blue start"))
    {
      palette.start = 0x2060ff;
      palette.trail = 0xffa500;
      sample->has_unclear_marks = TRUE;
    }

  return palette;
}

static double
get_edge (const Layout *layout, int block)
{
  int n_even = (block + 1) / 2, n_odd = block / 2;

  return layout->margin + n_even * layout->even + n_odd * layout->odd;
}

static double
get_middle (const Layout *layout, int block)
{
  return (get_edge (layout, block) + get_edge (layout, block + 1)) / 2;
}

static int
get_extent (const Layout *layout, int n_blocks)
{
  return (int) (get_edge (layout, n_blocks) + layout->margin + 0.5);
}

static void
set_colour (cairo_t *cr, guint32 rgb)
{
  cairo_set_source_rgb (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0);
}

static cairo_t *
new_canvas (int width, int height, guint32 background)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  set_colour (cr, background);
  cairo_paint (cr);
  return cr;
}

static int
get_width (cairo_t *cr)
{
  return cairo_image_surface_get_width (cairo_get_target (cr));
}

static int
get_height (cairo_t *cr)
{
  return cairo_image_surface_get_height (cairo_get_target (cr));
}

static void
fill_box (cairo_t *cr, guint32 colour, double x, double y, double width, double height)
{
  set_colour (cr, colour);
  cairo_rectangle (cr, x, y, width, height);
  cairo_fill (cr);
}

static void
write_words (cairo_t *cr, double x, double y, const char *words)
{
  set_colour (cr, 0x202020);
  cairo_set_font_size (cr, 12);
  cairo_move_to (cr, x, y);
  cairo_show_text (cr, words);
  cairo_new_path (cr);
}

static void
fill_block (cairo_t *cr, const Layout *layout, Spot spot, guint32 colour)
{
  double x = get_edge (layout, spot.x), y = get_edge (layout, spot.y);

  fill_box (cr, colour, x, y, get_edge (layout, spot.x + 1) - x, get_edge (layout, spot.y + 1) - y);
}

static void
draw_solution (Sample *sample, cairo_t *cr, const Layout *layout, guint32 colour)
{
  GArray *route = sample->plan.route;
  gboolean is_filled = layout->odd < 6 || sometimes (sample, 30, "filled");

  for (guint i = 0; i < route->len; i++)
    {
      Spot spot = g_array_index (route, Spot, i);

      if (is_filled)
        fill_block (cr, layout, spot, colour);
      else
        cairo_line_to (cr, get_middle (layout, spot.x), get_middle (layout, spot.y));
    }
  set_colour (cr, colour);
  cairo_set_line_width (cr, MAX (layout->odd / 6, 1.5));
  cairo_stroke (cr);
}

/* A solver shades the cells that it has searched, which here are those near the start. */
static void
shade_searched_cells (const Plan *plan, cairo_t *cr, const Layout *layout)
{
  for (int y = 0; y < plan->height; y++)
    for (int x = 0; x < plan->width; x++)
      if (!is_wall (plan, (Spot){ x, y })
          && ABS (x - plan->start.x) + ABS (y - plan->start.y) < plan->width * 2 / 3)
        fill_block (cr, layout, (Spot){ x, y }, 0xadd8e6);
}

/* The arrows stand in the margin, and point into the first gap and out of the second. */
static void
draw_arrows (const Plan *plan, cairo_t *cr, const Layout *layout, guint32 colour)
{
  int down = plan->start.y == 0, right = !down;

  for (int i = 0; i < 2; i++)
    {
      Spot gap = i == 0 ? plan->start : plan->end;
      double offset = i == 0 ? -layout->even / 2 - 3 : layout->even / 2 + 15;

      cairo_move_to (cr, get_middle (layout, gap.x) + right * offset,
                     get_middle (layout, gap.y) + down * offset);
      cairo_rel_line_to (cr, -12 * right - 4 * down, -12 * down - 4 * right);
      cairo_rel_line_to (cr, 8 * down, 8 * right);
    }
  set_colour (cr, colour);
  cairo_fill (cr);
}

static void
draw_ends (Sample *sample, cairo_t *cr, const Layout *layout, const Palette *palette)
{
  const Plan *plan = &sample->plan;
  gboolean has_discs = has_marks (plan) && layout->odd >= 8 && sometimes (sample, 40, "discs");
  gboolean has_letters = has_discs && layout->odd >= 14 && palette->floor == 0xffffff
                         && sometimes (sample, 35, "letters instead");

  sample->has_unclear_marks |= has_letters;
  if (plan->ends == ENDS_GAPS && layout->margin >= 20 && sometimes (sample, 50, "arrows"))
    draw_arrows (plan, cr, layout, palette->wall);
  if (has_marks (plan) && palette->floor == 0xffffff && sometimes (sample, 10, "searched cells"))
    shade_searched_cells (plan, cr, layout);
  if (plan->ends != ENDS_NONE && sometimes (sample, 22, "solution"))
    draw_solution (sample, cr, layout, palette->trail);

  for (int i = 0; has_marks (plan) && i < 2; i++)
    {
      Spot spot = i == 0 ? plan->start : plan->end;
      guint32 colour = i == 0 ? palette->start : palette->end;

      if (has_letters)
        write_words (cr, get_middle (layout, spot.x) - 4, get_middle (layout, spot.y) + 4,
                     i == 0 ? "S" : "E");
      else if (has_discs)
        {
          set_colour (cr, colour);
          cairo_arc (cr, get_middle (layout, spot.x), get_middle (layout, spot.y),
                     layout->odd * 0.36, 0, 2 * G_PI);
          cairo_fill (cr);
        }
      else
        fill_block (cr, layout, spot, colour);
    }
}

/* The functions that take a canvas and return one destroy the first. */
static cairo_t *
paste (cairo_t *picture, cairo_t *canvas, double x, double y, cairo_filter_t filter)
{
  cairo_set_source_surface (canvas, cairo_get_target (picture), x, y);
  cairo_pattern_set_filter (cairo_get_source (canvas), filter);
  cairo_pattern_set_extend (cairo_get_source (canvas), CAIRO_EXTEND_PAD);
  cairo_rectangle (canvas, x, y, get_width (picture), get_height (picture));
  cairo_fill (canvas);
  cairo_identity_matrix (canvas);
  cairo_destroy (picture);
  return canvas;
}

static cairo_t *
rescale (Sample *sample, cairo_t *picture)
{
  int across = between (sample, 75, 160);
  int down = sometimes (sample, 35, "unevenly") ? between (sample, 75, 160) : across;
  int width = get_width (picture) * across / 100, height = get_height (picture) * down / 100;
  gboolean is_blocky = MIN (across, down) >= 100 && sometimes (sample, 40, "unsmoothed");
  cairo_t *cr = new_canvas (width, height, 0xffffff);

  sample_note (sample, "to %d and %d percent", across, down);
  cairo_scale (cr, (double) width / get_width (picture), (double) height / get_height (picture));
  return paste (picture, cr, 0, 0, is_blocky ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
}

static cairo_t *
add_window (Sample *sample, cairo_t *picture)
{
  int width = get_width (picture), height = get_height (picture);
  int desktop = PICK_INT (sample, 0, 0, 14), border = PICK_INT (sample, 1, 4, 10);
  int panel = sometimes (sample, 35, "side panel") ? 110 : 0, inset = desktop + border;
  cairo_t *cr = new_canvas (width + panel + 2 * inset, height + 28 + 2 * inset, 0x3a6ea5);

  fill_box (cr, 0xe4e4e4, desktop, desktop, width + panel + 2 * border, height + 28 + 2 * border);
  fill_box (cr, PICK_INT (sample, 0xc8c8c8, 0x99b4d1), desktop, desktop, width + panel + 2 * border,
            26);
  write_words (cr, inset + 6, desktop + 18, "Maze Solver");
  fill_box (cr, 0xe81123, inset + width + panel - 20, desktop + 6, 14, 14);
  for (int i = 0; panel > 0 && i < 2; i++)
    {
      fill_box (cr, 0xbbbbbb, inset + width + 14, inset + 34 + 30 * i, 84, 22);
      write_words (cr, inset + width + 22, inset + 50 + 30 * i, i == 0 ? "Generate" : "Solve");
    }

  return paste (picture, cr, inset, inset + 28, CAIRO_FILTER_NEAREST);
}

/* A frame that touched thin walls would hide their gaps from a person too. */
static cairo_t *
add_padding (cairo_t *picture, const Palette *palette)
{
  cairo_t *cr = new_canvas (get_width (picture) + 12, get_height (picture) + 12, palette->floor);

  return paste (picture, cr, 6, 6, CAIRO_FILTER_NEAREST);
}

static cairo_t *
add_axes (cairo_t *picture)
{
  int width = get_width (picture), height = get_height (picture);
  cairo_t *cr = new_canvas (width + 75, height + 70, 0xffffff);

  fill_box (cr, 0x000000, 49, 34, width + 2, height + 2);
  write_words (cr, 35 + width / 2.0, 24, "Maze");
  for (int i = 0; i < 5; i++)
    {
      g_autofree char *label = g_strdup_printf ("%d", 5 * i);
      int x = 54 + i * width / 5, y = 39 + i * height / 5;

      fill_box (cr, 0x000000, x, 36 + height, 1, 4);
      write_words (cr, x - 4, 54 + height, label);
      fill_box (cr, 0x000000, 45, y, 4, 1);
      write_words (cr, 26, y + 4, label);
    }

  return paste (picture, cr, 50, 35, CAIRO_FILTER_NEAREST);
}

static cairo_t *
add_page (Sample *sample, cairo_t *picture)
{
  int left = between (sample, 10, 60), height = get_height (picture);
  cairo_t *cr = new_canvas (get_width (picture) + left + 30, height + 80, 0xffffff);

  write_words (cr, left, 26, "Find the way out");
  if (chance (sample, 50))
    write_words (cr, left, height + 66, "© 2021 Puzzle Corner");
  return paste (picture, cr, left, 42, CAIRO_FILTER_NEAREST);
}

static cairo_t *
skew (Sample *sample, cairo_t *picture)
{
  int margin = MAX (get_width (picture), get_height (picture)) / 12;
  cairo_t *cr =
      new_canvas (get_width (picture) + 2 * margin, get_height (picture) + 2 * margin, 0xf0ece0);

  cairo_rotate (cr, PICK_INT (sample, -25, -8, 5, 12, 30) * G_PI / 1800);
  return paste (picture, cr, margin, margin, CAIRO_FILTER_BILINEAR);
}

/* Each pixel is made lighter or darker by up to @noise. */
static GdkPixbuf *
copy_to_pixbuf (Sample *sample, cairo_t *cr, int noise)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  int width = get_width (cr), height = get_height (cr);
  GdkPixbuf *pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  cairo_surface_flush (surface);
  for (gsize y = 0; y < (gsize) height; y++)
    {
      const guint32 *from = (void *) (cairo_image_surface_get_data (surface)
                                      + y * cairo_image_surface_get_stride (surface));
      guint8 *to = gdk_pixbuf_get_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++)
        {
          int change = noise > 0 ? between (sample, -noise, noise) : 0;

          for (int shift = 16; shift >= 0; shift -= 8)
            {
              int value = (int) (from[x] >> shift & 255) + change;

              *to++ = CLAMP (value, 0, 255);
            }
        }
    }

  return pixbuf;
}

static void
save (Sample *sample, cairo_t *cr, gboolean may_blur)
{
  int noise = may_blur && sometimes (sample, 5, "noise") ? between (sample, 4, 20) : 0;
  g_autoptr (GdkPixbuf) pixbuf = copy_to_pixbuf (sample, cr, noise);
  g_autoptr (GError) error = NULL;
  g_autofree char *data = NULL;
  gsize size;

  if (may_blur && chance (sample, 20))
    {
      const char *quality = PICK (sample, "50", "75", "75", "85", "95");

      sample->extension = "jpg";
      sample_note (sample, "JPEG of quality %s", quality);
      gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "jpeg", &error, "quality", quality, NULL);
    }
  else if (chance (sample, 7))
    {
      sample->extension = "bmp";
      gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "bmp", &error, NULL);
    }
  else
    {
      sample->extension = "png";
      gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", &error, "compression", "1", NULL);
    }

  g_assert_no_error (error);
  sample->is_cut_off = sometimes (sample, 2, "cut off");
  g_string_append_len (sample->content, data, (gssize) (sample->is_cut_off ? size * 2 / 3 : size));
  cairo_destroy (cr);
}

/* A picture with few pixels for a block comes straight from a program, and is not damaged. */
static void
finish_picture (Sample *sample, cairo_t *cr, const Layout *layout, const Palette *palette)
{
  gboolean is_large = layout->odd >= 6;
  gboolean shows_on_white = palette->wall < 0x900000;

  sample_note (sample, "blocks of %g and %g pixels, margin %g", layout->even, layout->odd,
               layout->margin);
  if (is_large && sometimes (sample, 22, "scaled"))
    cr = rescale (sample, cr);

  if (is_large && sometimes (sample, 10, "window"))
    cr = add_window (sample, cr);
  else if (is_large && sometimes (sample, 9, "axes"))
    cr = add_axes (layout->even < 5 && layout->margin < 2 ? add_padding (cr, palette) : cr);
  else if (is_large && shows_on_white && sometimes (sample, 9, "page"))
    cr = add_page (sample, cr);
  else if (is_large && shows_on_white && sometimes (sample, 3, "skewed"))
    cr = skew (sample, cr);

  save (sample, cr, is_large);
}

/* Keeps a picture at about the size of a screen. */
static int
limit_pitch (const Plan *plan, int pitch)
{
  return MIN (pitch, 1100 / MAX (plan->width, plan->height));
}

static cairo_t *
new_canvas_for (const Plan *plan, const Layout *layout, const Palette *palette)
{
  return new_canvas (get_extent (layout, plan->width), get_extent (layout, plan->height),
                     palette->floor);
}

/* Returns whether @spot is a wall between two posts, and gives the line from one to the other. */
static gboolean
get_wall_line (const Plan *plan, const Layout *layout, Spot spot, double line[4])
{
  line[0] = get_middle (layout, spot.x - spot.x % 2);
  line[1] = get_middle (layout, spot.y - spot.y % 2);
  line[2] = get_middle (layout, spot.x + spot.x % 2);
  line[3] = get_middle (layout, spot.y + spot.y % 2);
  return (spot.x + spot.y) % 2 == 1 && is_wall (plan, spot);
}

static void
make_lines (Sample *sample)
{
  const Plan *plan = &sample->plan;

  plan_lattice (sample, PICK_INT (sample, ENDS_NONE, ENDS_GAPS, ENDS_GAPS, ENDS_INSIDE));

  Palette palette = pick_palette (sample);
  int pitch = limit_pitch (plan, PICK_INT (sample, 10, 12, 16, 16, 20, 20, 25, 30, 40));
  Layout layout = { .even = PICK_INT (sample, 1, 1, 2, 2, 2, 3, 4) };
  double line[4];

  layout.odd = pitch - layout.even + (sometimes (sample, 20, "fractional cells") ? 0.37 : 0);
  layout.margin = PICK_INT (sample, 0, 0, 2, 5, 10, 10, 20, 40);
  if (sometimes (sample, 20, "between pixels"))
    layout.margin += 0.5;
  else if (layout.even >= 2 && sometimes (sample, 10, "outer wall half outside"))
    layout.margin = -layout.even / 2;

  cairo_t *cr = new_canvas_for (plan, &layout, &palette);

  draw_ends (sample, cr, &layout, &palette);
  for (int y = 0; y < plan->height; y++)
    for (int x = 0; x < plan->width; x++)
      if (get_wall_line (plan, &layout, (Spot){ x, y }, line))
        {
          cairo_move_to (cr, line[0], line[1]);
          cairo_line_to (cr, line[2], line[3]);
        }
  set_colour (cr, palette.wall);
  cairo_set_line_width (cr, layout.even);
  cairo_set_line_cap (cr, sometimes (sample, 35, "butt ends") ? CAIRO_LINE_CAP_BUTT
                                                              : CAIRO_LINE_CAP_SQUARE);
  cairo_stroke (cr);
  finish_picture (sample, cr, &layout, &palette);
}

static void
draw_joints (const Plan *plan, cairo_t *cr, const Layout *layout)
{
  for (int y = 0; y < plan->height; y++)
    for (int x = 0; x < plan->width; x++)
      if (is_wall (plan, (Spot){ x, y }))
        {
          cairo_rectangle (cr, get_edge (layout, x), get_middle (layout, y), layout->odd, 1);
          cairo_rectangle (cr, get_middle (layout, x), get_edge (layout, y), 1, layout->odd / 2);
        }
  cairo_set_source_rgba (cr, 0.6, 0.6, 0.6, 0.5);
  cairo_fill (cr);
}

static void
draw_blocks (Sample *sample, const Layout *layout, gboolean is_ruled)
{
  const Plan *plan = &sample->plan;
  Palette palette = pick_palette (sample);
  cairo_t *cr = new_canvas_for (plan, layout, &palette);
  double right = get_edge (layout, plan->width), bottom = get_edge (layout, plan->height);

  for (int y = 0; y < plan->height; y++)
    for (int x = 0; x < plan->width; x++)
      if (is_wall (plan, (Spot){ x, y }))
        fill_block (cr, layout, (Spot){ x, y }, palette.wall);
  if (layout->even >= 12 && sometimes (sample, 15, "bricks"))
    draw_joints (plan, cr, layout);
  draw_ends (sample, cr, layout, &palette);

  for (int x = 0; is_ruled && x <= plan->width; x++)
    fill_box (cr, 0xaaaaaa, get_edge (layout, x), layout->margin, 1, bottom - layout->margin);
  for (int y = 0; is_ruled && y <= plan->height; y++)
    fill_box (cr, 0xaaaaaa, layout->margin, get_edge (layout, y), right - layout->margin, 1);
  finish_picture (sample, cr, layout, &palette);
}

static void
make_tiles (Sample *sample)
{
  plan_blocks (sample, pick_ends (sample));

  int wanted = PICK_INT (sample, 1, 1, 2, 4, 5, 8, 10, 10, 12, 16, 20, 24);
  int side = MIN (wanted, 600 / MAX (sample->plan.width, sample->plan.height));
  Layout layout = { side > 2 ? PICK_INT (sample, 0, 0, 0, 7, 20) : 0, side, side };

  draw_blocks (sample, &layout, side >= 10 && sometimes (sample, 25, "ruled"));
}

static void
make_thick_walls (Sample *sample)
{
  Layout layout = { PICK_INT (sample, 0, 0, 10) };

  plan_lattice (sample, pick_ends (sample));
  layout.even = between (sample, 3, 6);
  layout.odd = layout.even + between (sample, 2, 10);
  draw_blocks (sample, &layout, FALSE);
}

/* All coordinates are whole numbers, so the locale does not matter. */
static void
make_svg (Sample *sample)
{
  const Plan *plan = &sample->plan;
  GString *svg = sample->content;
  gboolean has_tiles = sometimes (sample, 30, "rectangles");
  Layout layout = { PICK_INT (sample, 0, 4, 10), has_tiles ? 10 : 2, has_tiles ? 10 : 14 };
  double line[4];

  (has_tiles ? plan_blocks : plan_lattice) (sample,
                                            PICK_INT (sample, ENDS_NONE, ENDS_GAPS, ENDS_INSIDE));

  int width = get_extent (&layout, plan->width), height = get_extent (&layout, plan->height);

  sample->extension = "svg";
  g_string_append (svg, PICK (sample, "", "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"));
  g_string_append_printf (svg, "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\"",
                          width, height);
  if (!sometimes (sample, 25, "no size"))
    g_string_append_printf (svg, " width=\"%d\" height=\"%d\"", width, height);
  g_string_append (svg, ">\n");
  if (!sometimes (sample, 50, "transparent"))
    g_string_append (svg, "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n");

  for (int y = 0; y < plan->height; y++)
    for (int x = 0; x < plan->width; x++)
      if (has_tiles && is_wall (plan, (Spot){ x, y }))
        g_string_append_printf (svg, "<rect x=\"%.0f\" y=\"%.0f\" width=\"10\" height=\"10\"/>\n",
                                get_edge (&layout, x), get_edge (&layout, y));
      else if (!has_tiles && get_wall_line (plan, &layout, (Spot){ x, y }, line))
        g_string_append_printf (
            svg,
            "<line x1=\"%.0f\" y1=\"%.0f\" x2=\"%.0f\" y2=\"%.0f\" stroke=\"#000\" "
            "stroke-width=\"2\" stroke-linecap=\"square\"/>\n",
            line[0], line[1], line[2], line[3]);

  for (int i = 0; has_marks (plan) && i < 2; i++)
    g_string_append_printf (svg, "<circle cx=\"%.0f\" cy=\"%.0f\" r=\"4\" fill=\"%s\"/>\n",
                            get_middle (&layout, i == 0 ? plan->start.x : plan->end.x),
                            get_middle (&layout, i == 0 ? plan->start.y : plan->end.y),
                            i == 0 ? "green" : "red");
  g_string_append (svg, "</svg>\n");
}

/* A round maze has no grid, so it can only be asked about. */
static void
make_round_maze (Sample *sample)
{
  cairo_t *cr = new_canvas (260, 260, 0xffffff);

  cairo_translate (cr, 130, 130);
  for (int ring = 1; ring <= 8; ring++)
    for (int part = 0; part < 6 * ring; part++)
      {
        cairo_rotate (cr, G_PI / (3 * ring));
        cairo_new_sub_path (cr);
        if (ring == 8 || chance (sample, 65))
          cairo_arc (cr, 0, 0, 15 * ring, 0, G_PI / (3 * ring));
        cairo_move_to (cr, 15 * ring, 0);
        if (ring > 1 && chance (sample, 35))
          cairo_rel_line_to (cr, -15, 0);
      }
  set_colour (cr, 0x000000);
  cairo_stroke (cr);
  save (sample, cr, TRUE);
}

static void
make_other_picture (Sample *sample)
{
  cairo_t *cr = new_canvas (260, 200, 0xffffff);
  int subject = between (sample, 0, 2);

  sample_note (sample, "%s", (const char *[]){ "bar chart", "words", "discs" }[subject]);
  for (int i = 0; i < 10; i++)
    {
      int value = between (sample, 20, 180);

      if (subject == 0)
        fill_box (cr, 0x1f77b4, 10 + 24 * i, 200 - value, 18, value);
      else if (subject == 1)
        write_words (cr, 10, 20 + 18 * i,
                     PICK (sample, "The hedge was planted in 1690.", "Follow the left wall.",
                           "It has half a mile of paths."));
      else
        {
          set_colour (cr, between (sample, 0, 0xffffff));
          cairo_arc (cr, 26 * i, value, between (sample, 10, 50), 0, 2 * G_PI);
          cairo_fill (cr);
        }
    }
  save (sample, subject == 0 ? add_axes (cr) : cr, TRUE);
}

const Style picture_styles[] = {
  { 43, "lines", make_lines },
  { 37, "tiles", make_tiles },
  { 8, "thick walls", make_thick_walls },
  { 8, "SVG", make_svg },
  { 1, "round", make_round_maze },
  { 3, "no maze", make_other_picture },
};
