#include "mw-generate-dialog.h"

#include "mw-alerts.h"
#include "mw-edits.h"
#include "mw-gallery.h"
#include "mw-level-from-maze.h"
#include "mw-option-rows.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

static const char *const titles[] = {
  [MW_GENERATE_NEW] = N_ ("Generate"),
  [MW_GENERATE_SELECTION] = N_ ("Regenerate the Selection"),
  [MW_GENERATE_AROUND_SKETCH] = N_ ("Complete the Sketch"),
};

struct _MwGenerateDialog
{
  AdwWindow parent_instance;

  /* Template. */
  AdwComboRow *algorithm;
  GtkLabel *summary;
  GtkEditable *seed;
  MwOptionRows *rows;
  MwGallery *gallery;
  GtkSpinButton *tries;
  GtkWidget *take_buttons;
  GtkButton *replace_button;
  GtkWidget *open_level_button, *open_maze_button;

  MwWorkspace *workspace;
  MwSession *session; /* or NULL */
  MwGeneratePurpose purpose;
  GPtrArray *generators;
  MwOptionRows *level_rows; /* while the user is asked how a maze becomes a level */
  gboolean replaces;
  MwMap *base; /* the present maze, if that is grown into */
  MwRegion area;
  MwRegrow how;
};

G_DEFINE_FINAL_TYPE (MwGenerateDialog, mw_generate_dialog, ADW_TYPE_WINDOW)

static const MwGenerator *
get_generator (MwGenerateDialog *self)
{
  return self->generators->pdata[adw_combo_row_get_selected (self->algorithm)];
}

static void
fill (MwGenerateDialog *self, guint count)
{
  g_autoptr (GError) error = NULL;
  gboolean valid = mw_option_rows_are_valid (self->rows);
  MwRecipe *recipe = NULL;
  guint64 seed = 0;

  mw_widget_set_css_class (self->seed, "error",
                           !mw_seed_parse (gtk_editable_get_text (self->seed), &seed, &error));
  if (valid)
    mw_option_rows_show_error (self->rows, error);

  if (valid && error == NULL)
    {
      recipe = mw_recipe_new (get_generator (self), mw_option_rows_get_options (self->rows));
      recipe->base = self->base != NULL ? mw_map_copy (self->base) : NULL;
      recipe->area = mw_region_copy (&self->area);
      recipe->how = self->how;
    }

  mw_gallery_fill (self->gallery, recipe, seed, count);
}

static void
refresh (MwGenerateDialog *self)
{
  fill (self, MW_GALLERY_SIZE);
}

static void
find_longest (MwGenerateDialog *self)
{
  gtk_spin_button_update (self->tries);
  fill (self, gtk_spin_button_get_value_as_int (self->tries));
}

static void
on_sort_toggled (MwGenerateDialog *self, GtkToggleButton *button)
{
  mw_gallery_sort_by_difficulty (self->gallery, gtk_toggle_button_get_active (button));
}

static void
on_gallery_changed (MwGenerateDialog *self)
{
  gtk_widget_set_sensitive (self->take_buttons, mw_gallery_get_chosen (self->gallery) != NULL);
}

static void
on_gallery_failed (MwGenerateDialog *self, const GError *error)
{
  mw_option_rows_show_error (self->rows, error);
}

static void
on_gallery_activated (MwGenerateDialog *self)
{
  gtk_widget_activate_default (GTK_WIDGET (self->gallery));
}

static void
shuffle (MwGenerateDialog *self)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, mw_seed_new ());

  gtk_editable_set_text (self->seed, seed);
}

/* What the user has changed carries over to the next algorithm. */
static void
carry_over (const MwOptions *from, MwOptions *to)
{
  for (const MwOptionSpec *const *spec = mw_options_get_specs (from); *spec != NULL; spec++)
    if (!g_str_equal (mw_options_get_text (from, (*spec)->name), (*spec)->default_value))
      mw_options_set (to, (*spec)->name, mw_options_get_text (from, (*spec)->name), NULL);
}

/* A maze can become a level, but not the reverse. */
static void
offer_kind (MwGenerateDialog *self, MwKind kind)
{
  gtk_widget_set_visible (
      GTK_WIDGET (self->replace_button),
      self->session != NULL
          && (kind == MW_KIND_MAZE || mw_session_get_map (self->session)->kind == kind));
  gtk_widget_set_visible (self->open_maze_button, kind == MW_KIND_MAZE);
  mw_widget_set_css_class (self->open_level_button, "suggested-action", kind == MW_KIND_LEVEL);
  gtk_window_set_default_widget (GTK_WINDOW (self), kind == MW_KIND_MAZE ? self->open_maze_button
                                                                         : self->open_level_button);
}

static void
on_algorithm_chosen (MwGenerateDialog *self)
{
  static const char *const given_by_the_maze[] = { "width", "height", "start", "end" };
  g_autoptr (MwOptions) options = mw_options_new (get_generator (self)->options);

  if (mw_option_rows_get_options (self->rows) != NULL)
    carry_over (mw_option_rows_get_options (self->rows), options);

  gtk_label_set_text (self->summary, _ (get_generator (self)->summary));
  mw_option_rows_set_options (self->rows, options);
  if (self->base == NULL)
    offer_kind (self, get_generator (self)->kind);
  for (guint i = 0; i < G_N_ELEMENTS (given_by_the_maze) && self->base != NULL; i++)
    mw_option_rows_hide (self->rows, given_by_the_maze[i]);
  refresh (self);
}

/* Takes @map. */
static void
deliver (MwGenerateDialog *self, MwMap *map)
{
  if (!self->replaces || mw_session_is_closed (self->session))
    mw_workspace_add_untitled (self->workspace, map, NULL, TRUE);
  else
    {
      mw_session_edit (self->session, mw_edit_new_layout (map));
      if (self->base == NULL)
        mw_session_show_area (self->session, mw_map_bounds (mw_session_get_map (self->session)));
    }

  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_level_answered (const char *answer, gpointer data)
{
  MwGenerateDialog *self = data;
  g_autoptr (MwOptionRows) rows = g_steal_pointer (&self->level_rows);
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (answer, "make") || mw_gallery_get_chosen (self->gallery) == NULL)
    return;

  MwMap *level = mw_level_from_maze (mw_gallery_get_chosen (self->gallery),
                                     mw_option_rows_get_options (rows), NULL, &error);

  if (level != NULL)
    deliver (self, level);
  else
    mw_show_error (self, _ ("Could Not Make a Level"), NULL, error);
}

static void
take (MwGenerateDialog *self, MwKind kind, gboolean replaces)
{
  static const MwAnswer answers[] = { { "cancel", N_ ("_Cancel") },
                                      { "make", N_ ("_Make the Level"), ADW_RESPONSE_SUGGESTED },
                                      { NULL } };
  g_autoptr (MwOptions) options = mw_options_new (mw_level_from_maze_options);
  const MwMap *chosen = mw_gallery_get_chosen (self->gallery);

  /* Enter presses a button only after a moment, in which the dialog may have changed. */
  if (chosen == NULL || (chosen->kind != kind && kind == MW_KIND_MAZE) || self->level_rows != NULL
      || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  self->replaces = replaces;
  if (chosen->kind == kind)
    {
      deliver (self, mw_map_copy (chosen));
      return;
    }

  mw_gallery_stop (self->gallery);
  self->level_rows =
      g_object_ref_sink (g_object_new (MW_TYPE_OPTION_ROWS, "width-request", 400, NULL));
  mw_option_rows_set_options (self->level_rows, options);
  mw_ask_with_controls (self, _ ("From Maze to Level"), GTK_WIDGET (self->level_rows), answers,
                        on_level_answered, self);
}

static void
on_open_maze_clicked (MwGenerateDialog *self)
{
  take (self, MW_KIND_MAZE, FALSE);
}

static void
on_open_level_clicked (MwGenerateDialog *self)
{
  take (self, MW_KIND_LEVEL, FALSE);
}

static void
on_replace_clicked (MwGenerateDialog *self)
{
  take (self, mw_session_get_map (self->session)->kind, TRUE);
}

static void
mw_generate_dialog_finalize (GObject *object)
{
  MwGenerateDialog *self = MW_GENERATE_DIALOG (object);

  g_object_unref (self->workspace);
  g_clear_object (&self->session);
  g_ptr_array_unref (self->generators);
  g_clear_object (&self->level_rows);
  g_clear_pointer (&self->base, mw_map_free);
  mw_region_clear (&self->area);

  G_OBJECT_CLASS (mw_generate_dialog_parent_class)->finalize (object);
}

static void
mw_generate_dialog_class_init (MwGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_generate_dialog_finalize;

  g_type_ensure (MW_TYPE_GALLERY);
  g_type_ensure (MW_TYPE_OPTION_ROWS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("dialogs/mw-generate-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, algorithm);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, gallery);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, tries);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, take_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, replace_button);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, open_level_button);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, open_maze_button);
  gtk_widget_class_bind_template_callback (widget_class, shuffle);
  gtk_widget_class_bind_template_callback (widget_class, find_longest);
  gtk_widget_class_bind_template_callback (widget_class, on_sort_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_gallery_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_gallery_failed);
  gtk_widget_class_bind_template_callback (widget_class, on_gallery_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_open_maze_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_open_level_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_replace_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_generate_dialog_init (MwGenerateDialog *self)
{
  self->generators = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_dialog_dispose_once_closed (self);
  mw_widget_name_icon_buttons (self);
}

static void
grow_into (MwGenerateDialog *self)
{

  self->base = mw_map_copy (mw_session_get_map (self->session));
  self->area = mw_selection_dup_scope (mw_session_get_selection (self->session));
  self->how = self->purpose == MW_GENERATE_SELECTION ? MW_REGROW_AREA
                                                     : mw_regrow_choose (self->base, &self->area);
  mw_session_hold_reloads (self->session, self);
  gtk_widget_set_visible (self->open_level_button, FALSE);
  gtk_widget_set_visible (self->open_maze_button, FALSE);
  gtk_button_set_label (self->replace_button, _ ("_Apply"));
  gtk_widget_add_css_class (GTK_WIDGET (self->replace_button), "suggested-action");
  gtk_window_set_default_widget (GTK_WINDOW (self), GTK_WIDGET (self->replace_button));
}

static void
list_generators (MwGenerateDialog *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (const MwGenerator *const *generator = mw_generators; *generator != NULL; generator++)
    if (self->base == NULL
        || (*generator != &mw_generator_random && (*generator)->kind == MW_KIND_MAZE))
      {
        g_ptr_array_add (self->generators, (gpointer) *generator);
        gtk_string_list_append (labels, _ ((*generator)->label));
      }

  adw_combo_row_set_model (self->algorithm, G_LIST_MODEL (labels));
}

void
mw_generate_dialog_run (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                        MwGeneratePurpose purpose)
{
  MwGenerateDialog *self = g_object_new (MW_TYPE_GENERATE_DIALOG, "transient-for", window, "title",
                                         _ (titles[purpose]), NULL);

  guint dungeon;

  self->workspace = g_object_ref (workspace);
  g_set_object (&self->session, session);
  self->purpose = purpose;
  if (purpose != MW_GENERATE_NEW)
    grow_into (self);

  list_generators (self);
  if (session != NULL && mw_session_get_map (session)->kind == MW_KIND_LEVEL
      && g_ptr_array_find (self->generators, &mw_generator_dungeon, &dungeon))
    adw_combo_row_set_selected (self->algorithm, dungeon);
  shuffle (self);
  on_algorithm_chosen (self);

  mw_follow (self->algorithm, "notify::selected", on_algorithm_chosen, self);
  mw_follow (self->seed, "changed", refresh, self);
  mw_follow (self->rows, "changed", refresh, self);
  gtk_window_present (GTK_WINDOW (self));
}
