#include "mw-generator-picker.h"

#include "mw-kind-dialogs.h"
#include "mw-preview.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define COLUMNS 6

struct _MwGeneratorPicker
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  const MwGenerator *chosen;
};

G_DEFINE_FINAL_TYPE (MwGeneratorPicker, mw_generator_picker, ADW_TYPE_BIN)

static guint changed_signal;

/* The maps are small enough to be generated on the main thread. The generator of things makes no
 * terrain, so its picture is a crowded cave. */
static GtkWidget *
new_picture (const MwGenerator *generator, int height)
{
  static const char *const crowded[] = { "width=16", "height=16", "enemies=1", "pickups=1", NULL };
  gboolean is_things = generator->keeps_terrain;
  const MwGenerator *maker = is_things ? &mw_generator_caves : generator;
  g_autoptr (MwOptions) options = mw_options_new (maker->options);
  MwPreview *preview =
      g_object_new (MW_TYPE_PREVIEW, "width-request", height * 4 / 3, "height-request", height,
                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  mw_options_merge_strv (options,
                         is_things ? crowded : mw_kind_dialogs[maker->kind].picture_options);

  MwMap *map = mw_generate (maker, options, NULL, 1, NULL, NULL);

  /* At this size the start and the end would hide the walls. */
  for (MwRole role = 0; role < MW_N_ROLES && mw_map_get_info (map)->has_marks; role++)
    mw_maze_set_mark (map, role, (MwMark){ MW_MARK_NONE });

  mw_preview_set_map (preview, map);
  return GTK_WIDGET (preview);
}

static void
choose (MwGeneratorPicker *self, const MwGenerator *generator)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Style: %s"), _ (generator->label));
  GtkWidget *title = mw_label_new (name, "heading"),
            *summary = mw_label_new (_ (generator->summary), "caption");

  g_object_set (title, "vexpand", TRUE, "valign", GTK_ALIGN_END, "ellipsize", PANGO_ELLIPSIZE_END,
                NULL);
  g_object_set (summary, "vexpand", TRUE, "hexpand", TRUE, "valign", GTK_ALIGN_START, "wrap", TRUE,
                "width-chars", 26, "max-width-chars", 26, NULL);
  gtk_grid_attach (grid, new_picture (generator, 60), 0, 0, 1, 2);
  gtk_grid_attach (grid, title, 1, 0, 1, 1);
  gtk_grid_attach (grid, summary, 1, 1, 1, 1);
  gtk_menu_button_set_child (self->button, GTK_WIDGET (grid));
  self->chosen = generator;
}

static void
on_picture_clicked (GtkWidget *button, const MwGenerator *generator)
{
  MwGeneratorPicker *self =
      MW_GENERATOR_PICKER (gtk_widget_get_ancestor (button, MW_TYPE_GENERATOR_PICKER));

  gtk_menu_button_popdown (self->button);
  choose (self, generator);
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
new_choice (const MwGenerator *generator)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE,
                                    "tooltip-text", _ (generator->summary), NULL);
  GtkWidget *label = gtk_label_new (_ (generator->label));

  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (box, new_picture (generator, 78));
  gtk_box_append (box, label);
  mw_widget_set_accessible_name (button, _ (generator->label));
  g_signal_connect (button, "clicked", G_CALLBACK (on_picture_clicked), (gpointer) generator);
  return button;
}

static GtkWidget *
new_choices (const GPtrArray *generators)
{
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());
  MwKind kind = MW_N_KINDS;

  for (guint i = 0, slot = 0; i < generators->len; i++, slot++)
    {
      const MwGenerator *generator = generators->pdata[i];

      if (generator->kind != kind)
        {
          /* Each kind starts on a new row, below a row for its heading. */
          kind = generator->kind;
          slot = (slot + 2 * COLUMNS - 1) / COLUMNS * COLUMNS;
          gtk_grid_attach (grid, mw_label_new (_ (mw_kind_get_info (kind)->plural), "heading"), 0,
                           (int) (slot / COLUMNS) - 1, 2, 1);
        }
      gtk_grid_attach (grid, new_choice (generator), (int) (slot % COLUMNS), (int) (slot / COLUMNS),
                       1, 1);
    }

  return GTK_WIDGET (grid);
}

/* The popover is made only when it is first opened, because each picture needs a generated map. */
static void
make_popover (GtkMenuButton *button, gpointer generators)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child",
                                                       new_choices (generators), "has-arrow", FALSE,
                                                       "halign", GTK_ALIGN_START, NULL));
}

static void
mw_generator_picker_class_init (MwGeneratorPickerClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "generatorpicker");
  changed_signal = mw_class_add_signal (klass, "changed", G_TYPE_NONE);
}

static void
mw_generator_picker_init (MwGeneratorPicker *self)
{
  self->button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "always-show-arrow", TRUE, "vexpand", FALSE, NULL);
  mw_widget_set_name_and_tooltip (self->button, _ ("Algorithm"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

static gboolean
is_offered (const MwGenerator *generator, MwOffer offer, MwKind kind, MwRegrow how)
{
  if (offer == MW_OFFER_ALL)
    return mw_kind_dialogs[generator->kind].opens_as != 0;
  return offer == MW_OFFER_REGROWING ? mw_regrow_can_use (generator, kind, how)
                                     : generator->kind == kind;
}

void
mw_generator_picker_offer (MwGeneratorPicker *self, MwOffer offer, const char *name, MwKind kind,
                           MwRegrow how)
{
  g_autoptr (GPtrArray) generators = g_ptr_array_new ();
  const MwGenerator *chosen = NULL;

  /* The generators of @kind come first. */
  for (int is_own = TRUE; is_own >= FALSE; is_own--)
    for (const MwGenerator *const *generator = mw_generators; *generator != NULL; generator++)
      if (((*generator)->kind == kind) == is_own && is_offered (*generator, offer, kind, how))
        g_ptr_array_add (generators, (gpointer) *generator);
  if (offer == MW_OFFER_REGROWING && mw_regrow_can_use (&mw_generator_things, kind, how))
    g_ptr_array_add (generators, (gpointer) &mw_generator_things);

  for (guint i = 0; i < generators->len; i++)
    {
      const MwGenerator *generator = generators->pdata[i];

      if (g_str_equal (generator->name, name)
          && (generator->kind == kind || offer == MW_OFFER_REGROWING))
        chosen = generator;
    }

  choose (self, chosen != NULL ? chosen : generators->pdata[0]);
  gtk_menu_button_set_popover (self->button, NULL);
  gtk_menu_button_set_create_popup_func (self->button, make_popover, g_ptr_array_ref (generators),
                                         (GDestroyNotify) g_ptr_array_unref);
}

const MwGenerator *
mw_generator_picker_get_chosen (MwGeneratorPicker *self)
{
  return self->chosen;
}
