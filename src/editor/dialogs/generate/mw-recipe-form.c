#include "mw-recipe-form.h"

#include "mw-kind-dialogs.h"
#include "mw-last-options.h"
#include "mw-mask-row.h"
#include "mw-maze-generator.h"
#include "mw-option-rows.h"
#include "mw-shape.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

enum
{
  OUTLINE,
  PICTURE,
  N_MASKS
};

/* A mask is asked for while its option has the value "mask". */
static const struct
{
  const char *option, *title, *key;
} masks[N_MASKS] = {
  [OUTLINE] = { "shape", N_ ("Mask"), "generate-mask" },
  [PICTURE] = { "solution-shape", N_ ("Picture"), "generate-picture" },
};

struct _MwRecipeForm
{
  GtkBox parent_instance;

  MwGeneratorPicker *picker;
  MwOptionRows *rows;
  MwMaskRow *mask_rows[N_MASKS]; /* NULL while regrowing */

  GSettings *settings;
  MwOffer offer;
  MwRegrow how;
  char *shape; /* the values of the options that the size was chosen for */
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

static gboolean
needs_mask (MwRecipeForm *self, int which)
{
  const MwOptions *options = get_options (self);

  return self->mask_rows[which] != NULL && mw_options_is (options, masks[which].option, "mask")
         && mw_options_applies (options, mw_options_find (options, masks[which].option));
}

static const MwMap *
get_mask (MwRecipeForm *self, int which)
{
  return needs_mask (self, which) ? mw_mask_row_get_mask (self->mask_rows[which]) : NULL;
}

/* Shows the mask rows that are needed, and returns whether the shape has changed. */
static gboolean
update_shape (MwRecipeForm *self)
{
  static const char *const names[] = { "grid", "shape", "shape-text", "solution-shape",
                                       "solution-text" };
  g_autofree char *before = self->shape;
  GString *shape = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (mw_options_find (get_options (self), names[i]) != NULL)
      g_string_append (shape, mw_options_get_text (get_options (self), names[i]));
  for (int i = 0; i < N_MASKS && self->mask_rows[i] != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (self->mask_rows[i]), needs_mask (self, i));

  self->shape = g_string_free (shape, FALSE);
  return g_strcmp0 (before, self->shape) != 0;
}

/* @size is as for mw_shape_choose_size(). */
static void
fit_size_to_shape (MwRecipeForm *self, MwPoint size)
{
  static const char *const names[] = { "width", "height", "rings" };
  g_autoptr (MwOptions) fitted = mw_options_copy (get_options (self));

  if (!mw_shape_choose_size (fitted, get_mask (self, OUTLINE), get_mask (self, PICTURE), size,
                             NULL))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (mw_options_find (fitted, names[i]) != NULL)
      mw_option_rows_set_integer (self->rows, names[i], mw_options_get_integer (fitted, names[i]));
}

static void
on_rows_changed (MwRecipeForm *self)
{
  if (update_shape (self) && self->offer != MW_OFFER_REGROWING)
    fit_size_to_shape (self, MW_POINT (0, 0));

  g_signal_emit (self, changed_signal, 0);
}

static void
on_mask_changed (MwRecipeForm *self, MwMaskSource source, MwMaskRow *row)
{
  const MwMap *mask = mw_mask_row_get_mask (row);

  if (source != MW_MASK_RECALLED)
    fit_size_to_shape (self, source == MW_MASK_OF_OPEN_MAZE ? MW_POINT (mask->width, mask->height)
                                                            : MW_POINT (0, 0));
  if (gtk_widget_get_visible (GTK_WIDGET (row)))
    g_signal_emit (self, changed_signal, 0);
}

static void
show_options (MwRecipeForm *self, const MwOptions *options)
{
  mw_option_rows_set_options (self->rows, options);
  for (const MwOptionSpec *const *spec = mw_options_get_specs (options);
       *spec != NULL && self->offer == MW_OFFER_REGROWING; spec++)
    if (!mw_regrow_uses_option (self->how, (*spec)->name))
      mw_option_rows_hide (self->rows, (*spec)->name);
  for (int i = 0; i < N_MASKS && self->mask_rows[i] != NULL; i++)
    mw_option_rows_insert (self->rows, masks[i].option, GTK_WIDGET (self->mask_rows[i]));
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

  for (int i = 0; i < N_MASKS; i++)
    g_clear_object (&self->mask_rows[i]);
  g_clear_pointer (&self->shape, g_free);

  G_OBJECT_CLASS (mw_recipe_form_parent_class)->dispose (object);
}

static void
mw_recipe_form_class_init (MwRecipeFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_recipe_form_dispose;
  changed_signal = mw_class_add_signal (klass, "changed", G_TYPE_NONE);
}

static void
mw_recipe_form_init (MwRecipeForm *self)
{
  self->picker = g_object_new (MW_TYPE_GENERATOR_PICKER, NULL);
  self->rows = g_object_new (MW_TYPE_OPTION_ROWS, NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->picker));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows));
  mw_follow (self->picker, "changed", on_generator_changed, self);
  mw_follow (self->rows, "changed", on_rows_changed, self);
}

static void
fill (MwRecipeForm *self, MwKind kind, const MwRecipe *like)
{
  g_autofree char *name = g_settings_get_string (self->settings, keys[self->offer].algorithm);

  mw_generator_picker_offer (self->picker, self->offer, like != NULL ? like->generator->name : name,
                             like != NULL ? like->generator->kind : kind, self->how);

  g_autoptr (MwOptions) options =
      like != NULL ? mw_options_copy (like->options) : recall_options (self);

  show_options (self, options);
}

void
mw_recipe_form_begin (MwRecipeForm *self, MwOffer offer, GSettings *settings, const MwMap *current,
                      const MwRecipe *like)
{
  const MwMap *given[N_MASKS] = { like != NULL ? like->mask : NULL,
                                  like != NULL ? like->picture : NULL };
  gboolean has_outline =
      current != NULL && current->kind == MW_KIND_MAZE && !mw_maze_is_all_open (current);

  self->settings = settings;
  self->offer = offer;
  for (int i = 0; i < N_MASKS; i++)
    {
      self->mask_rows[i] =
          g_object_ref_sink (mw_mask_row_new (_ (masks[i].title), settings, masks[i].key, given[i],
                                              has_outline && i == OUTLINE ? current : NULL));
      mw_follow (self->mask_rows[i], "changed", on_mask_changed, self);
    }

  /* The generators of square mazes make those on other grids too. */
  fill (self, current != NULL && current->kind != MW_KIND_GRID_MAZE ? current->kind : MW_KIND_MAZE,
        like);
}

void
mw_recipe_form_begin_regrowing (MwRecipeForm *self, GSettings *settings, const MwMap *map,
                                MwRegrow how)
{
  self->settings = settings;
  self->offer = MW_OFFER_REGROWING;
  self->how = how;
  fill (self, map->kind, NULL);
}

MwRecipe *
mw_recipe_form_dup_recipe (MwRecipeForm *self)
{
  if (!mw_option_rows_are_valid (self->rows))
    return NULL;

  MwRecipe *recipe = mw_recipe_new (mw_generator_picker_get_chosen (self->picker));

  mw_options_merge (recipe->options, get_options (self));
  if (get_mask (self, OUTLINE) != NULL)
    recipe->mask = mw_map_copy (get_mask (self, OUTLINE));
  if (get_mask (self, PICTURE) != NULL)
    recipe->picture = mw_map_copy (get_mask (self, PICTURE));

  return recipe;
}
