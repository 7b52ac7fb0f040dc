#include "mw-format-picker.h"

#include "mw-widgets.h"

#include <glib/gi18n.h>

typedef enum
{
  PICTURE,
  PAPER,
  TEXT,
  GAME_ENGINE,
  OBJECT,
  N_PURPOSES
} Purpose;

static const struct
{
  const char *label, *icon, *list_title;
} purposes[N_PURPOSES] = {
  [PICTURE] = { N_ ("Picture"), "image-x-generic-symbolic", N_ ("Format") },
  [PAPER] = { N_ ("Paper"), "printer-symbolic", N_ ("Format") },
  [TEXT] = { N_ ("Text"), "text-x-generic-symbolic", N_ ("Style") },
  [GAME_ENGINE] = { N_ ("Game Engine"), "input-gaming-symbolic", N_ ("Format") },
  [OBJECT] = { N_ ("Object"), "edit-cut-symbolic", N_ ("For") },
};

typedef struct
{
  Purpose purpose;
  const MwFormat *format;
  /* This option is set to @value. With @instead_of, that happens only if it has that value, and the
   * user may change it. */
  const char *option, *value, *instead_of;
  const char *name, *label; /* if they are not those of the format */
} Choice;

static const Choice choices[] = {
  { PICTURE, &mw_format_png },
  { PICTURE, &mw_format_svg, "cut", "none" },
  { PAPER, &mw_format_pdf, "paper", "local", "picture" },
  { TEXT, &mw_format_text },
  { TEXT, &mw_format_art },
  { TEXT, &mw_format_plus },
  { TEXT, &mw_format_star },
  { TEXT, &mw_format_underscore },
  { TEXT, &mw_format_micromouse },
  { TEXT, &mw_format_hex },
  { TEXT, &mw_format_tiles, "separator", "", "," },
  { GAME_ENGINE, &mw_format_glb },
  { GAME_ENGINE, &mw_format_tiled },
  { GAME_ENGINE, &mw_format_dqm, .label = N_ ("Dungeon of Quake") },
  { GAME_ENGINE, &mw_format_json },
  { GAME_ENGINE, &mw_format_nesw },
  { GAME_ENGINE, &mw_format_graph },
  { GAME_ENGINE, &mw_format_tiles, "separator", ",", .name = "csv", .label = N_ ("CSV") },
  { OBJECT, &mw_format_svg, "cut", "outline", "none", .name = "cutter",
    .label = N_ ("A Laser Cutter (SVG)") },
  { OBJECT, &mw_format_stl, .label = N_ ("A 3D Printer (STL)") },
};

struct _MwFormatPicker
{
  GtkBox parent_instance;

  GtkWidget *buttons[N_PURPOSES];
  GtkWidget *list_row;
  GtkLabel *list_title;
  GtkDropDown *list;

  MwKind kind;
  const Choice *chosen;
  gboolean is_filling_list;
};

G_DEFINE_FINAL_TYPE (MwFormatPicker, mw_format_picker, GTK_TYPE_BOX)

static const char *
get_name (const Choice *choice)
{
  return choice->name != NULL ? choice->name : choice->format->name;
}

/* A choice that needs an option exists only for the kinds of map that have this option. */
static gboolean
is_offered (MwFormatPicker *self, const Choice *choice)
{
  for (const MwOptionSpec *const *spec = choice->format->options;
       choice->name != NULL && *spec != NULL; spec++)
    if (g_str_equal ((*spec)->name, choice->option) && (*spec)->only_for != 0
        && !mw_kind_is_in (self->kind, (*spec)->only_for))
      return FALSE;

  return mw_format_writes (choice->format, self->kind);
}

/* Returns the choice at @position in the list of @purpose, or NULL if the list is shorter. */
static const Choice *
find_choice (MwFormatPicker *self, Purpose purpose, guint position)
{
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (choices[i].purpose == purpose && is_offered (self, &choices[i]) && position-- == 0)
      return &choices[i];

  return NULL;
}

static void
show_purpose (MwFormatPicker *self, const Choice *chosen)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  const Choice *choice;
  guint count = 0, position = 0;

  for (; (choice = find_choice (self, chosen->purpose, count)) != NULL; count++)
    {
      gtk_string_list_append (labels,
                              _ (choice->label != NULL ? choice->label : choice->format->label));
      position = choice == chosen ? count : position;
    }

  self->chosen = chosen;
  self->is_filling_list = TRUE;
  gtk_drop_down_set_model (self->list, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->list, position);
  self->is_filling_list = FALSE;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[chosen->purpose]), TRUE);
  gtk_label_set_text (self->list_title, _ (purposes[chosen->purpose].list_title));
  mw_widget_set_accessible_name (self->list, _ (purposes[chosen->purpose].list_title));
  gtk_widget_set_visible (self->list_row, count > 1);
}

static void
on_purpose_toggled (MwFormatPicker *self, GtkToggleButton *button)
{
  for (Purpose purpose = 0; purpose < N_PURPOSES; purpose++)
    if (self->buttons[purpose] == GTK_WIDGET (button) && gtk_toggle_button_get_active (button)
        && purpose != self->chosen->purpose)
      {
        show_purpose (self, find_choice (self, purpose, 0));
        g_signal_emit_by_name (self, "changed");
      }
}

static void
on_format_selected (MwFormatPicker *self)
{
  const Choice *choice =
      find_choice (self, self->chosen->purpose, gtk_drop_down_get_selected (self->list));

  if (self->is_filling_list || choice == NULL)
    return;

  self->chosen = choice;
  g_signal_emit_by_name (self, "changed");
}

static GtkWidget *
new_purpose_button (MwFormatPicker *self, Purpose purpose)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                              "valign", GTK_ALIGN_START, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, "group",
                    self->buttons[PICTURE], "hexpand", TRUE, "focus-on-click", FALSE, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", purposes[purpose].icon,
                                     "pixel-size", 24, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _ (purposes[purpose].label), "wrap",
                                     TRUE, "justify", GTK_JUSTIFY_CENTER, NULL));
  mw_follow (button, "toggled", on_purpose_toggled, self);
  return button;
}

static void
mw_format_picker_class_init (MwFormatPickerClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "formatpicker");
  mw_class_add_signal (klass, "changed", G_TYPE_NONE);
}

static void
mw_format_picker_init (MwFormatPicker *self)
{
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "name", "purposes", NULL);

  for (Purpose purpose = 0; purpose < N_PURPOSES; purpose++)
    {
      self->buttons[purpose] = new_purpose_button (self, purpose);
      gtk_box_append (buttons, self->buttons[purpose]);
    }

  self->list_row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  self->list_title = GTK_LABEL (mw_label_new (NULL, NULL));
  self->list = g_object_new (GTK_TYPE_DROP_DOWN, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (self->list_row), GTK_WIDGET (self->list_title));
  gtk_box_append (GTK_BOX (self->list_row), GTK_WIDGET (self->list));

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (buttons));
  gtk_box_append (GTK_BOX (self), self->list_row);
  mw_follow (self->list, "notify::selected", on_format_selected, self);
}

void
mw_format_picker_begin (MwFormatPicker *self, MwKind kind, GSettings *settings)
{
  g_autofree char *last_name = g_settings_get_string (settings, "export-format");
  const Choice *chosen = NULL;

  self->kind = kind;
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (is_offered (self, &choices[i])
        && (chosen == NULL || g_str_equal (get_name (&choices[i]), last_name)))
      chosen = &choices[i];

  g_return_if_fail (chosen != NULL);
  for (Purpose purpose = 0; purpose < N_PURPOSES; purpose++)
    gtk_widget_set_visible (self->buttons[purpose], find_choice (self, purpose, 0) != NULL);
  show_purpose (self, chosen);
}

void
mw_format_picker_remember (MwFormatPicker *self, GSettings *settings)
{
  g_settings_set_string (settings, "export-format", get_name (self->chosen));
}

const MwFormat *
mw_format_picker_get_format (MwFormatPicker *self)
{
  return self->chosen->format;
}

const char *
mw_format_picker_adjust_options (MwFormatPicker *self, MwOptions *options)
{
  const Choice *choice = self->chosen;

  if (choice->option != NULL
      && (choice->instead_of == NULL
          || mw_options_is (options, choice->option, choice->instead_of)))
    mw_options_set (options, choice->option, choice->value, NULL);

  return choice->instead_of == NULL ? choice->option : NULL;
}
