#include "mw-level-row.h"

#include "mw-check-file.h"
#include "mw-drawing.h"
#include "mw-job.h"
#include "mw-strings.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 56
#define PICTURE_HEIGHT 44
#define HEIGHT 56
#define ROWS_PER_FRAME 6

struct _MwLevelRow
{
  GtkWidget parent_instance;

  /* A list view makes two hundred rows at once, so these are made only when the row is in sight. */
  GtkWidget *grid;
  GtkPicture *picture;
  GtkLabel *number, *name, *verdict, *remark;

  MwCampaignLevel *level;
  MwJob *job;
  guint fill_tick;
};

G_DEFINE_FINAL_TYPE (MwLevelRow, mw_level_row, GTK_TYPE_WIDGET)

typedef struct
{
  GBytes *bytes;
  int scale;
  GdkTexture *picture;
  MwAnalysisResult *result;
} Examination;

static void
examination_clear (gpointer data)
{
  Examination *examination = data;

  g_bytes_unref (examination->bytes);
  g_clear_object (&examination->picture);
  g_clear_pointer (&examination->result, mw_analysis_result_free);
}

static GdkTexture *
draw_picture (const MwMap *level, int scale)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PICTURE_WIDTH * scale,
                                                       PICTURE_HEIGHT * scale);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (MwPaintCache) cache = mw_paint_cache_new ();
  MwViewport view = mw_viewport_fit (mw_map_bounds (level), PICTURE_WIDTH * scale,
                                     PICTURE_HEIGHT * scale, 0, 8 * scale, 1);
  MwStyle style = mw_style_default (FALSE);

  mw_paint_map (cr, level, &view, &style, cache);
  cairo_surface_flush (image);
  return mw_texture_from_image (image);
}

static gboolean
examine (gpointer data, MwProgress *progress, GError **error)
{
  Examination *examination = data;
  g_autoptr (MwSourceFile) source =
      mw_source_file_read_as (examination->bytes, &mw_format_dqm, progress, error);

  if (source == NULL
      || (examination->result = mw_analysis_result_new_for_file (
              source->map, &(MwLevelLocation){ source }, progress, error))
             == NULL)
    return FALSE;

  examination->picture = draw_picture (source->map, examination->scale);
  return TRUE;
}

static void
set_line (GtkLabel *label, const char *text, const char *css_class)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_css_classes (GTK_WIDGET (label), (const char *[]){ "caption", css_class, NULL });
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
}

static void
on_examined (gpointer owner, gpointer data, const GError *error)
{
  static const char *const verdicts[] = { N_ ("On foot"), N_ ("Jump"), N_ ("Shotgun jump"),
                                          N_ ("Chained shotgun jumps") };
  MwLevelRow *self = owner;
  const MwAnalysisResult *result = ((Examination *) data)->result;

  if (result == NULL)
    return;

  MwVerdict verdict = result->route->verdict;
  guint problems = result->problems->len;
  gboolean is_good = verdict < MW_VERDICT_NO_ROUTE;
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u Problem", "%u Problems", problems), problems);
  g_autofree char *text = g_strconcat (
      is_good ? "✓ " : "✗ ", is_good ? _ (verdicts[verdict]) : mw_verdict_describe (verdict),
      is_good && problems > 0 ? " · " : NULL, count, NULL);

  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (((Examination *) data)->picture));
  set_line (self->verdict, text, !is_good ? "error" : problems > 0 ? "warning" : "success");
}

static GtkLabel *
add_label (MwLevelRow *self, int row)
{
  GtkWidget *label = mw_label_new (NULL, NULL);

  g_object_set (label, "ellipsize", row == 0 ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END,
                "hexpand", TRUE, "vexpand", TRUE, "max-width-chars", 1, NULL);
  gtk_grid_attach (GTK_GRID (self->grid), label, 1, row, 1, 1);
  return GTK_LABEL (label);
}

static void
build (MwLevelRow *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "valign", GTK_ALIGN_CENTER, NULL);
  self->picture =
      g_object_new (GTK_TYPE_PICTURE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->number = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_END,
                               "name", "number", NULL);

  GtkOverlay *overlay =
      g_object_new (GTK_TYPE_OVERLAY, "width-request", PICTURE_WIDTH, "height-request",
                    PICTURE_HEIGHT, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self->picture));
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self->number));
  gtk_grid_attach (GTK_GRID (self->grid), GTK_WIDGET (overlay), 0, 0, 1, 3);
  self->name = add_label (self, 0);
  self->verdict = add_label (self, 1);
  self->remark = add_label (self, 2);
  gtk_widget_set_parent (self->grid, GTK_WIDGET (self));
}

static char *
dup_remark (const MwCampaignLevel *level)
{
  g_autofree char *next = mw_excerpt (level->next != NULL ? level->next : "", -1);

  if (level->link == MW_LINK_BROKEN)
    return g_strdup_printf (_ ("Missing: %s"), next);
  if (level->link == MW_LINK_LOOPS)
    return g_strdup_printf (_ ("Loops back to %s"), next);
  if (level->same_as != NULL)
    {
      g_autofree char *other = mw_excerpt (level->same_as, -1);

      return g_strdup_printf (_ ("Same file as %s"), other);
    }
  if (g_str_equal (level->path, MW_QUICKLOAD_NAME))
    return g_strdup (_ ("The game starts here, and skips its menus"));
  if (level->link == MW_LINK_JOINS)
    return g_strdup_printf (_ ("Leads to %s"), next);
  return g_strdup (level->is_hidden ? _ ("Hidden from the menu") : "");
}

/* Filling all visible rows in one frame would block the window noticeably. */
static gboolean
may_fill_in_this_frame (GdkFrameClock *clock)
{
  static gint64 frame;
  static int filled;

  filled = frame == gdk_frame_clock_get_frame_counter (clock) ? filled + 1 : 0;
  frame = gdk_frame_clock_get_frame_counter (clock);
  return filled < ROWS_PER_FRAME;
}

static gboolean
fill (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  if (!may_fill_in_this_frame (clock))
    return G_SOURCE_CONTINUE;

  MwLevelRow *self = MW_LEVEL_ROW (widget);
  const MwCampaignLevel *level = self->level;
  g_autofree char *name = mw_campaign_level_dup_name (level), *remark = dup_remark (level);

  if (self->grid == NULL)
    build (self);

  mw_label_printf (self->name, "%s%s", level->is_unsaved ? "• " : "", name);
  mw_label_printf (self->number, "%d", level->number);
  gtk_widget_set_visible (GTK_WIDGET (self->number), level->number > 0);
  gtk_picture_set_paintable (self->picture, NULL);
  set_line (self->verdict, level->error_text != NULL ? level->error_text : " ", "error");
  set_line (self->remark, remark,
            level->link == MW_LINK_BROKEN  ? "error"
            : level->link == MW_LINK_LOOPS ? "warning"
                                           : "dim-label");
  mw_widget_set_tooltip (GTK_WIDGET (self), level->error_text != NULL ? level->error_text
                                            : *remark != '\0'         ? remark
                                                                      : NULL);
  gtk_widget_set_visible (self->grid, TRUE);

  self->fill_tick = 0;
  if (level->error_text == NULL && level->bytes != NULL)
    {
      Examination examination = { g_bytes_ref (level->bytes),
                                  gtk_widget_get_scale_factor (widget) };

      mw_job_start (self, &(MwJobSpec){ examine, on_examined, examination_clear, &examination,
                                        sizeof examination, .slot = &self->job });
    }
  return G_SOURCE_REMOVE;
}

static void
fill_if_in_sight (MwLevelRow *self)
{
  if (self->level != NULL && self->fill_tick == 0
      && (self->grid == NULL || !gtk_widget_get_visible (self->grid))
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->fill_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), fill, NULL, NULL);
}

void
mw_level_row_set_level (MwLevelRow *self, MwCampaignLevel *level)
{
  g_set_object (&self->level, level);
  g_clear_pointer (&self->job, mw_job_drop);
  if (self->fill_tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->fill_tick);
  self->fill_tick = 0;
  if (self->grid != NULL)
    gtk_widget_set_visible (self->grid, FALSE);
  fill_if_in_sight (self);
}

MwCampaignLevel *
mw_level_row_get_level (MwLevelRow *self)
{
  return self->level;
}

static void
mw_level_row_dispose (GObject *object)
{
  mw_level_row_set_level (MW_LEVEL_ROW (object), NULL);
  g_clear_pointer (&MW_LEVEL_ROW (object)->grid, gtk_widget_unparent);
  G_OBJECT_CLASS (mw_level_row_parent_class)->dispose (object);
}

static void
mw_level_row_class_init (MwLevelRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_level_row_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "levelrow");
}

static void
mw_level_row_init (MwLevelRow *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
  g_signal_connect_after (self, "map", G_CALLBACK (fill_if_in_sight), NULL);
}
