#include "mw-generate-dialog.h"

#include "mw-alerts.h"
#include "mw-batch-export.h"
#include "mw-edits.h"
#include "mw-gallery.h"
#include "mw-grid-maze.h"
#include "mw-kind-dialogs.h"
#include "mw-level-conversion.h"
#include "mw-level-from-maze.h"
#include "mw-maze-generator.h"
#include "mw-option-rows.h"
#include "mw-recipe-form.h"
#include "mw-widgets.h"
#include "mw-workarounds.h"

#include <glib/gi18n.h>

static const char *const titles[] = {
  [MW_GENERATE_NEW] = N_ ("Generate"),
  [MW_GENERATE_ALIKE] = N_ ("More Like This"),
  [MW_GENERATE_SELECTION] = N_ ("Regenerate the Selection"),
  [MW_GENERATE_AROUND_SKETCH] = N_ ("Complete the Sketch"),
  [MW_GENERATE_AROUND_SOLUTION] = N_ ("New Walls Round the Solution"),
  [MW_GENERATE_AROUND_PICTURE] = N_ ("Hide a Picture in the Solution"),
};

G_DECLARE_FINAL_TYPE (MwGenerateDialog, mw_generate_dialog, MW, GENERATE_DIALOG, AdwWindow)

struct _MwGenerateDialog
{
  AdwWindow parent_instance;

  /* The template sets these. */
  MwRecipeForm *form;
  GtkEditable *seed;
  GtkDropDown *order;
  GtkWidget *tries_box;
  GtkSpinButton *tries;
  GtkToggleButton *enlarge_button;
  MwGallery *gallery;
  GtkLabel *count;
  GtkWidget *buttons, *export_button, *replace_button, *open_level_button, *open_maze_button;

  MwWorkspace *workspace;
  MwSession *session; /* or NULL */
  GSettings *settings;
  gboolean can_replace; /* The session can take a map of the kind that is being generated. */
  gboolean replaces;    /* The result replaces the session's map instead of opening in a new tab. */

  /* These are set only if a part of the session's map is generated. */
  MwMap *base;
  MwRegion area;
  MwRegrow how;
};

G_DEFINE_FINAL_TYPE (MwGenerateDialog, mw_generate_dialog, ADW_TYPE_WINDOW)

static void
show_buttons_for_recipe (MwGenerateDialog *self, const MwRecipe *recipe)
{
  MwKind kind = mw_recipe_get_kind (recipe);
  MwKinds opens_as = mw_kind_dialogs[kind].opens_as;
  const MwMap *map = self->session != NULL ? mw_session_get_map (self->session) : NULL;
  GtkWidget *main_button = kind == MW_KIND_LEVEL ? self->open_level_button : self->open_maze_button;

  self->can_replace = map != NULL && mw_kind_is_in (map->kind, opens_as)
                      && mw_map_get_grid (map) == mw_options_get_grid (recipe->options);
  gtk_widget_set_visible (self->replace_button, self->can_replace);
  gtk_widget_set_visible (self->open_maze_button, (opens_as & MW_ANY_MAZE) != 0);
  gtk_widget_set_visible (self->open_level_button, (opens_as & MW_LEVELS) != 0);
  mw_widget_set_css_class (self->open_maze_button, "suggested-action", kind != MW_KIND_LEVEL);
  mw_widget_set_css_class (self->open_level_button, "suggested-action", kind == MW_KIND_LEVEL);
  gtk_window_set_default_widget (GTK_WINDOW (self), main_button);
}

static void
refresh (MwGenerateDialog *self)
{
  g_autoptr (MwRecipe) recipe = mw_recipe_form_dup_recipe (self->form);
  g_autoptr (GError) error = NULL;
  MwSampleOrder order = gtk_drop_down_get_selected (self->order);
  guint64 seed = 0;

  mw_widget_set_css_class (self->seed, "error",
                           !mw_seed_parse (gtk_editable_get_text (self->seed), &seed, &error));
  gtk_widget_set_visible (self->tries_box, order != MW_BY_SEED);

  if (recipe != NULL && self->base == NULL)
    show_buttons_for_recipe (self, recipe);
  else if (recipe != NULL)
    {
      recipe->base = mw_map_copy (self->base);
      recipe->area = mw_region_copy (&self->area);
      recipe->how = self->how;
    }

  mw_gallery_fill (self->gallery, error == NULL ? recipe : NULL, seed, order,
                   gtk_spin_button_get_value_as_int (self->tries));
  if (error != NULL)
    mw_gallery_show_failure (self->gallery, error->message);
}

static void
on_gallery_changed (MwGenerateDialog *self)
{
  g_autoptr (GPtrArray) chosen = mw_gallery_list_chosen (self->gallery);

  if (chosen->len > 0)
    mw_recipe_form_remember (self->form);

  gtk_widget_set_sensitive (self->buttons, chosen->len > 0);
  gtk_widget_set_visible (self->replace_button, self->can_replace && chosen->len <= 1);
  if (chosen->len > 1)
    mw_label_printf (self->count, ngettext ("%u chosen", "%u chosen", chosen->len), chosen->len);
  else
    gtk_label_set_text (self->count, "");
}

static void
on_enlarge_toggled (MwGenerateDialog *self, GtkToggleButton *button)
{
  mw_gallery_set_enlarged (self->gallery, gtk_toggle_button_get_active (button));
}

static void
shuffle (MwGenerateDialog *self)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, mw_seed_new ());

  gtk_editable_set_text (self->seed, seed);
}

/* The gallery decides by its size how many maps to make. */
static gboolean
start_once_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  if (gtk_widget_get_width (widget) == 0)
    return G_SOURCE_CONTINUE;

  gtk_widget_child_focus (GTK_WIDGET (MW_GENERATE_DIALOG (widget)->form), GTK_DIR_TAB_FORWARD);
  shuffle (MW_GENERATE_DIALOG (widget));
  return G_SOURCE_REMOVE;
}

/* Opens @map or puts it in place of the session's. Takes @map, which is a copy of the map of
 * @sample or a level that was made from it. */
static void
use_map (MwGenerateDialog *self, const MwSample *sample, MwMap *map)
{
  MwSession *session = self->session;
  MwState before = MW_NO_STATE;

  if (!self->replaces || mw_session_is_closed (session))
    session = mw_workspace_add_untitled (self->workspace, map, NULL, TRUE);
  else
    {
      MwEdit *edit = mw_edit_new_layout (map);

      before = mw_document_get_state (mw_session_get_document (session));
      if (self->base != NULL)
        edit->floors = mw_toolbox_get_floors (mw_session_get_toolbox (session));
      mw_session_edit (session, edit);
      if (self->base == NULL)
        mw_session_show_area (session, mw_map_bounds (mw_session_get_map (session)));
    }

  if (self->base == NULL)
    mw_session_set_origin (session, sample->recipe, sample->seed, before);
}

/* If @level_options is not NULL, each chosen maze is turned into a level first. */
static void
use_chosen (MwGenerateDialog *self, const MwOptions *level_options)
{
  g_autoptr (GPtrArray) chosen = mw_gallery_list_chosen (self->gallery);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < chosen->len; i++)
    {
      const MwSample *sample = chosen->pdata[i];
      MwMap *map = level_options != NULL
                       ? mw_level_from_maze (sample->map, level_options, NULL, &error)
                       : mw_map_copy (sample->map);

      if (map == NULL)
        {
          mw_show_error (self, _ ("Could Not Make a Level"), NULL, error);
          return;
        }
      use_map (self, sample, map);
    }

  mw_dialog_return_to_parent (self);
}

static void
on_level_answered (GObject *rows, GAsyncResult *result, gpointer self)
{
  if (mw_ask_finish (result) == MW_ANSWER_SUGGESTED)
    use_chosen (self, mw_option_rows_get_options (MW_OPTION_ROWS (rows)));
}

static void
on_use_clicked (MwGenerateDialog *self, GtkWidget *button)
{
  gboolean replaces = button == self->replace_button;
  g_autoptr (GPtrArray) chosen = mw_gallery_list_chosen (self->gallery);

  /* Enter presses a button only after a moment, in which the dialog may have changed. */
  if (chosen->len == 0 || mw_is_behind_dialog (GTK_WINDOW (self))
      || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (replaces && !mw_toolbox_finish_stroke (mw_session_get_toolbox (self->session)))
    return;

  mw_gallery_stop (self->gallery);
  self->replaces = replaces;

  MwKind kind = ((MwSample *) chosen->pdata[0])->map->kind;
  MwKind wanted = replaces                            ? mw_session_get_map (self->session)->kind
                  : button == self->open_level_button ? MW_KIND_LEVEL
                                                      : kind;

  if (kind == wanted)
    use_chosen (self, NULL);
  else if (mw_kind_is_in (wanted, mw_kind_dialogs[kind].opens_as))
    mw_ask_for_level_options_async (GTK_WINDOW (self), on_level_answered, self);
}

static void
on_export_begun (GObject *workspace, GAsyncResult *result, gpointer self)
{
  if (mw_flow_finish (result))
    mw_dialog_return_to_parent (self);
}

static void
on_export_clicked (MwGenerateDialog *self)
{
  g_autoptr (GPtrArray) chosen = mw_gallery_list_chosen (self->gallery);

  if (chosen->len > 0)
    mw_batch_export_async (GTK_WINDOW (self), self->workspace, self->settings, chosen,
                           on_export_begun, self);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  MwGenerateDialog *self = MW_GENERATE_DIALOG (widget);

  if (gtk_toggle_button_get_active (self->enlarge_button))
    gtk_toggle_button_set_active (self->enlarge_button, FALSE);
  else
    gtk_window_close (GTK_WINDOW (self));

  return TRUE;
}

/* GTK 4.8 would also scroll to the focused item of an open drop-down, and so move the form under
 * it. */
static void
on_focus_moved (MwGenerateDialog *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus != NULL)
    gtk_viewport_set_scroll_to_focus (
        GTK_VIEWPORT (gtk_widget_get_parent (GTK_WIDGET (self->form))),
        gtk_widget_get_native (focus) == GTK_NATIVE (self));
}

static void
mw_generate_dialog_dispose (GObject *object)
{
  MwGenerateDialog *self = MW_GENERATE_DIALOG (object);

  G_OBJECT_CLASS (mw_generate_dialog_parent_class)->dispose (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->session);
  g_clear_pointer (&self->base, mw_map_free);
  mw_region_clear (&self->area);
}

static void
mw_generate_dialog_class_init (MwGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_generate_dialog_dispose;

  g_type_ensure (MW_TYPE_GALLERY);
  g_type_ensure (MW_TYPE_RECIPE_FORM);
  gtk_widget_class_set_template_from_resource (
      widget_class, MW_RESOURCE ("dialogs/generate/mw-generate-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, form);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, order);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, tries_box);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, tries);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, enlarge_button);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, gallery);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, count);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, buttons);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, replace_button);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, open_level_button);
  gtk_widget_class_bind_template_child (widget_class, MwGenerateDialog, open_maze_button);
  gtk_widget_class_bind_template_callback (widget_class, shuffle);
  gtk_widget_class_bind_template_callback (widget_class, on_enlarge_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_gallery_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_use_clicked);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
mw_generate_dialog_init (MwGenerateDialog *self)
{
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  mw_dialog_init_template (self, "generators");
}

static void
set_up_for_part (MwGenerateDialog *self, MwGeneratePurpose purpose)
{
  MwSelection *selection = mw_session_get_selection (self->session);

  self->base = mw_map_copy (mw_session_get_map (self->session));
  self->can_replace = TRUE;
  self->area = purpose == MW_GENERATE_AROUND_PICTURE && mw_selection_is_empty (selection)
                   ? mw_grid_find_solid_cells (self->base)
                   : mw_selection_dup_scope (selection);
  self->how = purpose == MW_GENERATE_SELECTION         ? MW_REGROW_AREA
              : purpose == MW_GENERATE_AROUND_SOLUTION ? MW_REGROW_SOLUTION
              : purpose == MW_GENERATE_AROUND_PICTURE  ? MW_REGROW_PICTURE
                                                       : mw_regrow_choose (self->base, &self->area);
  mw_session_hold_reloads (self->session, self);
  mw_recipe_form_begin_regrowing (self->form, self->settings, self->base, self->how);

  gtk_widget_set_visible (self->export_button, FALSE);
  gtk_widget_set_visible (self->open_level_button, FALSE);
  gtk_widget_set_visible (self->open_maze_button, FALSE);
  gtk_button_set_label (GTK_BUTTON (self->replace_button), _ ("_Apply"));
  gtk_widget_add_css_class (self->replace_button, "suggested-action");
  gtk_window_set_default_widget (GTK_WINDOW (self), self->replace_button);
}

void
mw_generate_dialog_show (GtkWindow *window, MwWorkspace *workspace, MwSession *session,
                         GSettings *settings, MwGeneratePurpose purpose)
{
  MwGenerateDialog *self = g_object_new (mw_generate_dialog_get_type (), "transient-for", window,
                                         "title", _ (titles[purpose]), NULL);

  self->workspace = g_object_ref (workspace);
  self->settings = settings;
  g_set_object (&self->session, session);

  if (purpose >= MW_GENERATE_SELECTION)
    set_up_for_part (self, purpose);
  else
    {
      mw_recipe_form_begin (
          self->form, MW_OFFER_ALL, settings, session != NULL ? mw_session_get_map (session) : NULL,
          purpose == MW_GENERATE_ALIKE ? mw_session_get_origin (session, NULL) : NULL);
      g_settings_bind (settings, "generate-order", self->order, "selected",
                       G_SETTINGS_BIND_DEFAULT);
      g_settings_bind (settings, "generate-tries", self->tries, "value", G_SETTINGS_BIND_DEFAULT);
    }

  mw_follow (self->form, "changed", refresh, self);
  mw_follow (self->seed, "changed", refresh, self);
  mw_follow (self->order, "notify::selected", refresh, self);
  mw_follow (self->tries, "value-changed", refresh, self);
  mw_dialog_fill_parent (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), start_once_laid_out, NULL, NULL);
  gtk_window_present (GTK_WINDOW (self));
}
