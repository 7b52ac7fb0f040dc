#include "mw-recipe-form.h"

#include "mw-alerts.h"
#include "mw-file-chooser.h"
#include "mw-file.h"
#include "mw-job.h"
#include "mw-kind-dialogs.h"
#include "mw-last-options.h"
#include "mw-mask.h"
#include "mw-option-rows.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwRecipeForm
{
  GtkBox parent_instance;

  MwGeneratorPicker *picker;
  MwOptionRows *rows;
  GtkWidget *mask_row, *open_maze_button;

  GSettings *settings;
  MwOffer offer;
  MwMap *mask, *open_maze; /* each may be NULL */
  char *shape;             /* the shape and the letters that the size was chosen for */
  MwJob *job;
};

G_DEFINE_FINAL_TYPE (MwRecipeForm, mw_recipe_form, GTK_TYPE_BOX)

/* These are the settings keys. If the options have none here, each kind of map has its own. */
static const struct
{
  const char *algorithm, *options;
} keys[] = {
  [MW_OFFER_ALL] = { "generate-algorithm" },
  [MW_OFFER_THE_KIND] = { "worksheet-algorithm", "worksheet-maze-options" },
  [MW_OFFER_REGROWING] = { "regenerate-algorithm", "regenerate-options" },
};

static guint changed_signal;

static const MwOptions *
get_options (MwRecipeForm *self)
{
  return mw_option_rows_get_options (self->rows);
}

static const char *
get_options_key (MwRecipeForm *self, MwKind kind)
{
  const char *key = keys[self->offer].options;

  return key != NULL ? key : mw_kind_dialogs[kind].options_key;
}

void
mw_recipe_form_remember (MwRecipeForm *self)
{
  const MwGenerator *chosen = mw_generator_picker_get_chosen (self->picker);

  mw_remember_options (self->settings, get_options_key (self, chosen->kind), "", get_options (self),
                       chosen->kind);
  g_settings_set_string (self->settings, keys[self->offer].algorithm, chosen->name);
}

/* Shows the mask row if the shape needs it, and returns whether the shape has changed. */
static gboolean
update_shape (MwRecipeForm *self)
{
  g_autofree char *before = self->shape;

  self->shape = mw_options_find (get_options (self), "shape") != NULL
                    ? g_strconcat (mw_options_get_text (get_options (self), "shape"),
                                   mw_options_get_text (get_options (self), "shape-text"), NULL)
                    : NULL;
  gtk_widget_set_visible (self->mask_row, mw_options_is (get_options (self), "shape", "mask"));
  return g_strcmp0 (before, self->shape) != 0;
}

static void
fit_size_to_shape (MwRecipeForm *self, gboolean keeps_mask_size)
{
  g_autoptr (MwOptions) fitted = mw_options_copy (get_options (self));
  MwPoint size = keeps_mask_size && mw_options_is (fitted, "shape", "mask")
                     ? MW_POINT (self->mask->width, self->mask->height)
                     : MW_POINT (0, 0);

  if (mw_options_find (fitted, "width") == NULL
      || !mw_shape_choose_size (fitted, self->mask, size, NULL))
    return;

  mw_option_rows_set_integer (self->rows, "width", mw_options_get_integer (fitted, "width"));
  mw_option_rows_set_integer (self->rows, "height", mw_options_get_integer (fitted, "height"));
}

static void
on_rows_changed (MwRecipeForm *self)
{
  if (update_shape (self))
    fit_size_to_shape (self, FALSE);

  g_signal_emit (self, changed_signal, 0);
}

/* Takes @mask. */
static void
set_mask (MwRecipeForm *self, MwMap *mask, const char *name)
{
  g_clear_pointer (&self->job, mw_job_drop);
  g_clear_pointer (&self->mask, mw_map_free);
  self->mask = mask;
  mw_text_row_set_subtitle (self->mask_row, name);
}

typedef struct
{
  GFile *file;
  gboolean is_recalled;
  MwMap *mask;
} Loading;

static void
loading_clear (gpointer data)
{
  Loading *loading = data;

  g_object_unref (loading->file);
  g_clear_pointer (&loading->mask, mw_map_free);
}

static gboolean
read_mask (gpointer data, MwProgress *progress, GError **error)
{
  Loading *loading = data;
  g_autoptr (GBytes) bytes = mw_file_read (loading->file, progress, error);

  return bytes != NULL && (loading->mask = mw_mask_read (bytes, error)) != NULL;
}

/* If the mask from the settings can no longer be read, the row simply goes on asking for one. */
static void
on_mask_read (gpointer owner, gpointer data, const GError *error)
{
  MwRecipeForm *self = owner;
  Loading *loading = data;
  g_autofree char *name = mw_file_get_display_name (loading->file);
  g_autofree char *uri = g_file_get_uri (loading->file);

  if (error != NULL && !loading->is_recalled)
    mw_show_error (self, _ ("Could Not Use the Mask"), loading->file, error);
  if (error != NULL)
    return;

  g_settings_set_string (self->settings, "generate-mask", uri);
  set_mask (self, g_steal_pointer (&loading->mask), name);
  if (!loading->is_recalled)
    fit_size_to_shape (self, FALSE);
  if (mw_options_is (get_options (self), "shape", "mask"))
    g_signal_emit (self, changed_signal, 0);
}

static void
load_mask (MwRecipeForm *self, GFile *file, gboolean is_recalled)
{
  Loading loading = { g_object_ref (file), is_recalled };

  mw_job_start (self, &(MwJobSpec){ read_mask, on_mask_read, loading_clear, &loading,
                                    sizeof loading, .slot = &self->job });
}

static void
on_mask_chosen (GObject *unused, GAsyncResult *result, gpointer self)
{
  g_autoptr (GFile) file = mw_choose_file_finish (result);

  if (file != NULL)
    load_mask (self, file, FALSE);
}

static void
choose_mask (MwRecipeForm *self)
{
  mw_choose_file_async (self, _ ("Choose a Mask"), on_mask_chosen, self);
}

static void
use_open_maze (MwRecipeForm *self)
{
  set_mask (self, mw_map_copy (self->open_maze), _ ("The cells of the open maze"));
  fit_size_to_shape (self, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

static void
show_options (MwRecipeForm *self, const MwOptions *options)
{
  mw_option_rows_set_options (self->rows, options);
  for (const MwOptionSpec *const *spec = mw_options_get_specs (options);
       *spec != NULL && self->offer == MW_OFFER_REGROWING; spec++)
    if (!mw_regrow_uses_option ((*spec)->name))
      mw_option_rows_hide (self->rows, (*spec)->name);
  if (self->offer != MW_OFFER_REGROWING)
    mw_option_rows_insert (self->rows, "shape", self->mask_row);
  update_shape (self);
}

static MwOptions *
recall_options (MwRecipeForm *self)
{
  const MwGenerator *chosen = mw_generator_picker_get_chosen (self->picker);

  return mw_recall_options (self->settings, get_options_key (self, chosen->kind), "",
                            chosen->options, chosen->kind);
}

static void
on_generator_changed (MwRecipeForm *self)
{
  g_autoptr (MwOptions) options = recall_options (self);

  show_options (self, options);
  on_rows_changed (self);
}

static void
mw_recipe_form_dispose (GObject *object)
{
  MwRecipeForm *self = MW_RECIPE_FORM (object);

  g_clear_object (&self->mask_row);
  g_clear_pointer (&self->mask, mw_map_free);
  g_clear_pointer (&self->open_maze, mw_map_free);
  g_clear_pointer (&self->shape, g_free);

  G_OBJECT_CLASS (mw_recipe_form_parent_class)->dispose (object);
}

static void
mw_recipe_form_class_init (MwRecipeFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_recipe_form_dispose;
  changed_signal = mw_class_add_signal (klass, "changed", G_TYPE_NONE);
}

static GtkWidget *
add_mask_button (MwRecipeForm *self, const char *icon, const char *name,
                 void (*callback) (MwRecipeForm *self))
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "valign", GTK_ALIGN_CENTER, NULL);

  mw_widget_set_name_and_tooltip (button, name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (callback), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->mask_row), button);
  return button;
}

static void
mw_recipe_form_init (MwRecipeForm *self)
{
  self->picker = g_object_new (MW_TYPE_GENERATOR_PICKER, NULL);
  self->rows = g_object_new (MW_TYPE_OPTION_ROWS, NULL);
  self->mask_row =
      g_object_ref_sink (mw_text_row_new (_ ("Mask"), _ ("A dark shape in a PNG, or a text file")));
  self->open_maze_button = add_mask_button (self, "mw-select-symbolic",
                                            _ ("Use the Outline of the Open Maze"), use_open_maze);
  add_mask_button (self, "document-open-symbolic", _ ("Choose a Mask"), choose_mask);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  gtk_widget_set_focusable (self->mask_row, FALSE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->picker));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows));
  mw_follow (self->picker, "changed", on_generator_changed, self);
  mw_follow (self->rows, "changed", on_rows_changed, self);
}

void
mw_recipe_form_begin (MwRecipeForm *self, MwOffer offer, GSettings *settings, const MwMap *current,
                      const MwRecipe *like)
{
  g_autofree char *name = g_settings_get_string (settings, keys[offer].algorithm);
  g_autofree char *uri = g_settings_get_string (settings, "generate-mask");
  g_autoptr (GFile) file =
      *uri != '\0' && offer != MW_OFFER_REGROWING ? g_file_new_for_uri (uri) : NULL;

  self->settings = settings;
  self->offer = offer;
  self->open_maze =
      current != NULL && current->kind == MW_KIND_MAZE && !mw_maze_is_all_open (current)
          ? mw_map_copy (current)
          : NULL;
  gtk_widget_set_visible (self->open_maze_button, self->open_maze != NULL);
  mw_generator_picker_offer (self->picker, offer, like != NULL ? like->generator->name : name,
                             like != NULL      ? like->generator->kind
                             : current != NULL ? current->kind
                                               : MW_KIND_MAZE);

  g_autoptr (MwOptions) options =
      like != NULL ? mw_options_copy (like->options) : recall_options (self);

  if (like != NULL && like->mask != NULL)
    set_mask (self, mw_map_copy (like->mask), _ ("The one that the open maze was made with"));
  else if (file != NULL)
    load_mask (self, file, TRUE);
  else if (self->open_maze != NULL)
    set_mask (self, mw_map_copy (self->open_maze), _ ("The cells of the open maze"));
  show_options (self, options);
}

MwRecipe *
mw_recipe_form_dup_recipe (MwRecipeForm *self)
{
  if (!mw_option_rows_are_valid (self->rows))
    return NULL;

  MwRecipe *recipe = mw_recipe_new (mw_generator_picker_get_chosen (self->picker));

  mw_options_merge (recipe->options, get_options (self));
  if (self->mask != NULL && mw_options_is (recipe->options, "shape", "mask"))
    recipe->mask = mw_map_copy (self->mask);

  return recipe;
}
