#include "mw-choice-control.h"

#include "mw-file-chooser.h"
#include "mw-job.h"
#include "mw-maze-generator.h"
#include "mw-picture.h"
#include "mw-printed-maze.h"
#include "mw-recipe.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwChoiceControl
{
  GtkBox parent_instance;

  const MwOptionSpec *spec;
  GPtrArray *offered; /* of MwChoice */
  char *value;
  GtkDropDown *drop_down;
  GtkEditable *entry; /* for another size of paper */
  gboolean is_showing;
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwChoiceControl, mw_choice_control, GTK_TYPE_BOX)

typedef struct
{
  GFile *file;
  char *value;
} Loading;

static const MwChoice *
get_choice (MwChoiceControl *self, guint position)
{
  return self->offered->pdata[position];
}

/* Any other value has the position after the last choice. */
static guint
find_position (MwChoiceControl *self)
{
  guint position = 0;

  while (position < self->offered->len
         && !g_str_equal (get_choice (self, position)->value, self->value))
    position++;
  return position;
}

static void
set_value (MwChoiceControl *self, const char *value)
{
  g_free (self->value);
  self->value = g_strdup (value);
  g_signal_emit_by_name (self, "changed");
}

static void
show_value (MwChoiceControl *self)
{
  self->is_showing = TRUE;
  gtk_drop_down_set_selected (self->drop_down, find_position (self));
  self->is_showing = FALSE;
}

static void
loading_clear (gpointer data)
{
  g_object_unref (((Loading *) data)->file);
  g_free (((Loading *) data)->value);
}

static gboolean
load_picture (gpointer data, MwProgress *progress, GError **error)
{
  Loading *loading = data;
  g_autoptr (GBytes) bytes = mw_file_read (loading->file, progress, error);

  return bytes != NULL && (loading->value = mw_picture_read_mark (bytes, progress, error)) != NULL;
}

static void
on_picture_loaded (gpointer self, gpointer data, const GError *error)
{
  const Loading *loading = data;

  if (error == NULL)
    set_value (self, loading->value);
  else
    g_signal_emit_by_name (self, "failed", error);
  show_value (self);
}

static void
on_picture_chosen (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (MwChoiceControl) self = data;
  Loading loading = { mw_choose_file_finish (result) };

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    g_clear_object (&loading.file);
  else if (loading.file == NULL)
    show_value (self);
  else
    mw_job_start (self, &(MwJobSpec){ load_picture, on_picture_loaded, loading_clear, &loading,
                                      sizeof loading, .slot = &self->job });
}

static void
on_selected (MwChoiceControl *self)
{
  guint position = gtk_drop_down_get_selected (self->drop_down);

  if (self->entry != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->entry), position >= self->offered->len);
  if (self->is_showing)
    return;

  /* A picture that is still being read must not replace this later choice. */
  g_clear_pointer (&self->job, mw_job_drop);
  if (position < self->offered->len)
    set_value (self, get_choice (self, position)->value);
  else if (self->entry != NULL)
    set_value (self, gtk_editable_get_text (self->entry));
  else
    mw_choose_picture_async (self, on_picture_chosen, g_object_ref (self));
}

static void
add_drop_down (MwChoiceControl *self)
{
  GtkStringList *labels = gtk_string_list_new (NULL);

  for (guint i = 0; i < self->offered->len; i++)
    gtk_string_list_append (labels, _ (get_choice (self, i)->label));
  if (self->spec->check != NULL)
    gtk_string_list_append (labels, self->spec->is_picture ? _ ("Your Own…") : _ ("Other Size"));

  self->drop_down = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (labels), NULL));
  mw_widget_set_accessible_name (self->drop_down, _ (self->spec->label));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->drop_down));
  if (self->spec->check != NULL && !self->spec->is_picture)
    {
      self->entry =
          g_object_new (GTK_TYPE_ENTRY, "text",
                        find_position (self) == self->offered->len ? self->value : "170x240mm",
                        "width-chars", 10, "max-width-chars", 10, "visible", FALSE, NULL);
      mw_widget_set_name_and_tooltip (self->entry, _ ("A size such as 6x9in or 148x210mm"));
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->entry));
      mw_follow (self->entry, "changed", on_selected, self);
    }

  mw_follow (self->drop_down, "notify::selected", on_selected, self);
  show_value (self);
}

/* Draws a sample maze in the look of @choice. A look with wider passages gets fewer cells. */
static void
draw_look (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer choice)
{
  const double points_per_pixel = 3;
  g_autoptr (MwOptions) options = mw_options_new (mw_figure_options);
  g_autoptr (MwRecipe) recipe = mw_recipe_new (&mw_generator_backtracker);

  mw_options_set (options, mw_option_look.name, ((const MwChoice *) choice)->value, NULL);

  g_autoptr (MwLook) look = mw_look_new (options, MW_MARKS_ARROWS);

  mw_options_set_integer (recipe->options, "width", (int) (26 / look->min_passage));
  mw_options_set_integer (recipe->options, "height", (int) (20 / look->min_passage));

  g_autoptr (MwMap) maze = mw_recipe_make (recipe, 3, NULL, NULL);
  double mark = look->mark_size * MW_MILLIMETRE, rim = 0.6 * mark;
  MwPrintedMaze placed = mw_place_maze (
      maze, look, 0,
      (MwBox){ rim, 6, width * points_per_pixel - 2 * rim, height * points_per_pixel - 12 },
      G_MAXDOUBLE);

  placed.mark = mark;

  mw_cairo_rounded (cr, 0, 0, width, height, 4);
  mw_cairo_fill (cr, MW_WHITE, 1);
  cairo_scale (cr, 1 / points_per_pixel, 1 / points_per_pixel);
  mw_paint_placed_maze (cr, maze, look, &placed, TRUE, NULL, NULL);
}

static void
on_look_toggled (MwChoiceControl *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    set_value (self, gtk_widget_get_name (GTK_WIDGET (button)));
}

static void
add_look_buttons (MwChoiceControl *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_HORIZONTAL, "homogeneous", TRUE, "hexpand",
                TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "looks");
  for (guint i = 0; i < self->offered->len; i++)
    {
      const MwChoice *choice = get_choice (self, i);
      GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
      GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 80, "content-height",
                                      56, "halign", GTK_ALIGN_CENTER, NULL);
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", choice->value, "child", box, "has-frame",
                        FALSE, "group", gtk_widget_get_first_child (GTK_WIDGET (self)), "active",
                        i == find_position (self), NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_look, (gpointer) choice, NULL);
      gtk_box_append (box, area);
      gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _ (choice->label), "ellipsize",
                                         PANGO_ELLIPSIZE_END, NULL));
      mw_widget_set_accessible_name (button, _ (choice->label));
      gtk_box_append (GTK_BOX (self), button);
      mw_follow (button, "toggled", on_look_toggled, self);
    }
}

static void
mw_choice_control_finalize (GObject *object)
{
  g_free (MW_CHOICE_CONTROL (object)->value);
  g_ptr_array_unref (MW_CHOICE_CONTROL (object)->offered);

  G_OBJECT_CLASS (mw_choice_control_parent_class)->finalize (object);
}

static void
mw_choice_control_class_init (MwChoiceControlClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_choice_control_finalize;
  mw_class_add_signal (klass, "changed", G_TYPE_NONE);
  mw_class_add_signal (klass, "failed", G_TYPE_POINTER);
}

static void
mw_choice_control_init (MwChoiceControl *self)
{
  self->offered = g_ptr_array_new ();
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "margin-top", 4,
                "margin-bottom", 4, NULL);
}

GtkWidget *
mw_choice_control_new (const MwOptionSpec *spec, const char *value)
{
  MwChoiceControl *self = g_object_new (MW_TYPE_CHOICE_CONTROL, NULL);

  for (const MwChoice *choice = spec->choices; choice->value != NULL; choice++)
    if (choice->resolve == NULL)
      g_ptr_array_add (self->offered, (gpointer) choice);
    else if (g_str_equal (choice->value, value))
      value = choice->resolve ();

  self->spec = spec;
  self->value = g_strdup (value);
  (spec == &mw_option_look ? add_look_buttons : add_drop_down) (self);
  return GTK_WIDGET (self);
}

const char *
mw_choice_control_get_value (MwChoiceControl *self)
{
  return self->value;
}
