/* Edits a level's attributes. What is typed takes effect at once, and all the changes from one
 * visit to a field make one undo step. */

#include "mw-dial.h"
#include "mw-level.h"
#include "mw-notes.h"
#include "mw-panels.h"
#include "mw-strings.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_LISTED_OTHERS 20

enum
{
  DIRECTION,
  SKY,
  FOG,
  N_NUMERIC
};

/* These attributes hold numbers, and get an entry for each. */
static const struct
{
  const char *name;
  guint count;
  double min, max;
  double defaults[MW_MAX_ATTRIBUTE_NUMBERS];
  const char *error_message, *title, *unset_label;
} numerics[N_NUMERIC] = {
  { MW_START_DIRECTION,
    2,
    -1e6,
    1e6,
    { 0, -1 },
    N_ ("Type a number"),
    N_ ("Start Direction"),
    N_ ("Unset Start Direction") },
  { MW_SKY_COLOR,
    3,
    0,
    1,
    { 0, 0, 0 },
    N_ ("Type a number from 0 to 1"),
    N_ ("Sky Colour"),
    N_ ("Unset Sky Colour") },
  { MW_FOG_STRENGTH,
    1,
    0,
    1e6,
    { 0 },
    N_ ("Type a number, 0 or more"),
    N_ ("Fog"),
    N_ ("Unset Fog") },
};

static const struct
{
  const char *placeholder, *tooltip;
} entry_texts[N_NUMERIC][MW_MAX_ATTRIBUTE_NUMBERS] = {
  [DIRECTION] = { { N_ ("x"), N_ ("Direction X") }, { N_ ("y"), N_ ("Direction Y") } },
  [SKY] = { { N_ ("Red"), N_ ("Sky Red") },
            { N_ ("Green"), N_ ("Sky Green") },
            { N_ ("Blue"), N_ ("Sky Blue") } },
  [FOG] = { { N_ ("None"), N_ ("Fog Strength") } },
};

G_DECLARE_FINAL_TYPE (MwAttributesPanel, mw_attributes_panel, MW, ATTRIBUTES_PANEL, GtkBox)

struct _MwAttributesPanel
{
  GtkBox parent_instance;

  /* These come from the template. */
  GtkEditable *next_map;
  GtkMenuButton *level_chooser;
  MwDial *dial;
  GtkWidget *facing_warning;
  GtkColorChooser *sky_button;
  GtkRange *fog_slider;
  GtkLabel *error_label;
  GtkWidget *unset_next_map, *open_next_map;

  GtkWidget *others_heading;
  GtkLabel *others;
  GtkEditable *entries[N_NUMERIC][MW_MAX_ATTRIBUTE_NUMBERS];
  MwSession *session;
  GtkEditable *typed_entry; /* the entry whose change is being applied */
  gboolean is_refreshing;
  guint gesture; /* changes with the same number merge into one undo step */
};

G_DEFINE_FINAL_TYPE (MwAttributesPanel, mw_attributes_panel, GTK_TYPE_BOX)

static MwDocument *
get_document (MwAttributesPanel *self)
{
  return mw_session_get_document (self->session);
}

static const MwMap *
get_level (MwAttributesPanel *self)
{
  return mw_document_get_map (get_document (self));
}

static void
get_numbers (MwAttributesPanel *self, int which, double *numbers)
{
  memcpy (numbers, numerics[which].defaults, sizeof numerics[which].defaults);
  mw_attribute_get_numbers (mw_level_get_attribute (get_level (self), numerics[which].name),
                            numbers, numerics[which].count);
}

static void
show_text (MwAttributesPanel *self, GtkEditable *entry, const char *text, gboolean is_invalid)
{
  g_autofree char *shown = mw_printable (text, -1);

  if (entry != self->typed_entry && !g_str_equal (gtk_editable_get_text (entry), shown))
    gtk_editable_set_text (entry, shown);
  mw_widget_set_css_class (entry, "error", is_invalid);
}

static void
show_numbers (MwAttributesPanel *self, int which)
{
  const MwAttribute *attribute = mw_level_get_attribute (get_level (self), numerics[which].name);
  guint n_values = attribute != NULL ? g_strv_length (attribute->values) : 0;
  double numbers[MW_MAX_ATTRIBUTE_NUMBERS];
  gboolean is_invalid =
      attribute != NULL && !mw_attribute_get_numbers (attribute, numbers, numerics[which].count);

  for (guint i = 0; i < numerics[which].count; i++)
    show_text (self, self->entries[which][i], i < n_values ? attribute->values[i] : "", is_invalid);
}

static void
show_others (MwAttributesPanel *self)
{
  const MwAttributes *attributes = get_level (self)->properties.attributes;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0, listed = 0; i < mw_attributes_count (attributes) && listed <= MAX_LISTED_OTHERS;
       i++)
    {
      const MwAttribute *attribute = attributes->pdata[i];
      g_autofree char *name = mw_excerpt (attribute->name, -1);
      g_autofree char *values = mw_attribute_describe (attribute);

      if (mw_attribute_is_foreign (attribute))
        g_string_append_printf (text, listed++ < MAX_LISTED_OTHERS ? "%s: %s\n" : "…", name,
                                values);
    }

  gtk_label_set_text (self->others, g_strchomp (text->str));
  gtk_widget_set_visible (GTK_WIDGET (self->others), text->len > 0);
  gtk_widget_set_visible (self->others_heading, text->len > 0);
}

static void
show_pickers (MwAttributesPanel *self)
{
  MwVector intended = mw_level_get_intended_facing (get_level (self)),
           actual = mw_level_get_facing (get_level (self));
  double numbers[MW_MAX_ATTRIBUTE_NUMBERS];

  mw_dial_set_facings (self->dial, intended, actual);
  gtk_widget_set_visible (self->facing_warning, mw_level_facing_is_ignored (get_level (self)));

  get_numbers (self, SKY, numbers);
  gtk_color_chooser_set_rgba (self->sky_button,
                              &(GdkRGBA){ CLAMP (numbers[0], 0, 1), CLAMP (numbers[1], 0, 1),
                                          CLAMP (numbers[2], 0, 1), 1 });

  get_numbers (self, FOG, numbers);
  gtk_range_set_value (self->fog_slider, numbers[0]);
}

static void
refresh (MwAttributesPanel *self)
{
  const MwAttribute *next = mw_level_get_attribute (get_level (self), MW_NEXT_MAP);
  g_autofree char *next_name = mw_attribute_dup_text (next);
  g_autofree char *as_written = next != NULL ? mw_attribute_describe (next) : g_strdup ("");

  self->is_refreshing = TRUE;
  show_text (self, self->next_map, next_name != NULL ? next_name : as_written,
             next != NULL && next_name == NULL);
  gtk_widget_set_visible (self->unset_next_map, next != NULL);
  gtk_widget_set_visible (self->open_next_map, next != NULL);
  for (int which = 0; which < N_NUMERIC; which++)
    show_numbers (self, which);
  show_pickers (self);
  show_others (self);
  gtk_widget_set_visible (GTK_WIDGET (self->error_label), FALSE);
  self->is_refreshing = FALSE;
}

static void
on_document_changed (MwAttributesPanel *self, const MwChange *change)
{
  if (change->properties)
    refresh (self);
}

static void
start_gesture (MwAttributesPanel *self)
{
  self->gesture = mw_document_new_gesture (get_document (self));
}

static gboolean
may_edit (MwAttributesPanel *self)
{
  return self->session != NULL && !self->is_refreshing
         && !mw_document_is_editing (get_document (self));
}

static MwMap *
begin (MwAttributesPanel *self)
{
  return mw_document_continue (get_document (self), self->gesture);
}

static void
commit (MwAttributesPanel *self, GtkEditable *typed_entry)
{
  self->typed_entry = typed_entry;
  if (mw_document_commit (get_document (self)))
    mw_document_name_step (get_document (self), _ ("Attributes"));
  refresh (self);
  self->typed_entry = NULL;
}

static void
refuse (MwAttributesPanel *self, GtkEditable *entry, const char *reason)
{
  gtk_widget_add_css_class (GTK_WIDGET (entry), "error");
  gtk_label_set_text (self->error_label, reason);
  /* The message goes below the entry's row, or below the expander that holds the row. */
  gtk_box_reorder_child_after (
      GTK_BOX (self), GTK_WIDGET (self->error_label),
      entry == self->next_map ? gtk_widget_get_parent (GTK_WIDGET (entry))
                              : gtk_widget_get_ancestor (GTK_WIDGET (entry), GTK_TYPE_EXPANDER));
  gtk_widget_set_visible (GTK_WIDGET (self->error_label), TRUE);
}

static void
set_numbers (MwAttributesPanel *self, int which, const double *numbers, GtkEditable *typed_entry)
{
  mw_level_set_numbers (begin (self), numerics[which].name, numbers, numerics[which].count);
  commit (self, typed_entry);
}

static void
type_number (MwAttributesPanel *self, int which, guint index)
{
  GtkEditable *entry = self->entries[which][index];
  double numbers[MW_MAX_ATTRIBUTE_NUMBERS], typed;

  if (!mw_number_parse_typed (gtk_editable_get_text (entry), &typed) || typed < numerics[which].min
      || typed > numerics[which].max)
    {
      refuse (self, entry, _ (numerics[which].error_message));
      return;
    }

  /* The other entries count too, so that fixing one number of a bad attribute keeps the rest. */
  get_numbers (self, which, numbers);
  for (guint i = 0; i < numerics[which].count; i++)
    if (mw_number_parse_typed (gtk_editable_get_text (self->entries[which][i]), &typed))
      numbers[i] = typed;

  set_numbers (self, which, numbers, entry);
}

static void
on_number_typed (MwAttributesPanel *self, GtkEditable *entry)
{
  for (int which = 0; which < N_NUMERIC; which++)
    for (guint i = 0; i < numerics[which].count; i++)
      if (self->entries[which][i] == entry && may_edit (self))
        type_number (self, which, i);
}

static void
on_next_map_typed (MwAttributesPanel *self)
{
  const char *name = gtk_editable_get_text (self->next_map);
  g_autoptr (GError) error = NULL;

  if (!may_edit (self))
    return;

  if (!mw_level_check_text (name, &error))
    {
      refuse (self, self->next_map, error->message);
      return;
    }

  mw_level_set_text (begin (self), MW_NEXT_MAP, name);
  commit (self, self->next_map);
}

static void
set_next_map (GtkWidget *widget, const char *action, GVariant *path)
{
  MwAttributesPanel *self = MW_ATTRIBUTES_PANEL (widget);

  gtk_menu_button_popdown (self->level_chooser);
  start_gesture (self);
  gtk_editable_set_text (self->next_map, g_variant_get_string (path, NULL));
}

static void
on_dial_turned (MwAttributesPanel *self, const MwVector *facing)
{
  if (!may_edit (self))
    return;

  mw_level_set_facing (begin (self), *facing);
  commit (self, NULL);
}

static void
on_sky_chosen (MwAttributesPanel *self)
{
  GdkRGBA color;

  gtk_color_chooser_get_rgba (self->sky_button, &color);
  start_gesture (self);
  if (may_edit (self))
    set_numbers (self, SKY,
                 (const double[]){ round (color.red * 1e3) / 1e3, round (color.green * 1e3) / 1e3,
                                   round (color.blue * 1e3) / 1e3 },
                 NULL);
}

static void
on_fog_changed (MwAttributesPanel *self)
{
  if (may_edit (self))
    set_numbers (self, FOG,
                 (const double[]){ round (gtk_range_get_value (self->fog_slider) * 100) / 100 },
                 NULL);
}

static gboolean
on_slider_event (MwAttributesPanel *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS)
    start_gesture (self);

  return GDK_EVENT_PROPAGATE;
}

static void
unset_attribute (GtkWidget *widget, const char *action, GVariant *name)
{
  MwAttributesPanel *self = MW_ATTRIBUTES_PANEL (widget);

  if (!may_edit (self))
    return;

  start_gesture (self);
  mw_level_unset (begin (self), g_variant_get_string (name, NULL));
  commit (self, NULL);
}

/* This replaces any refused text with the attribute's value. */
static void
end_typing (MwAttributesPanel *self)
{
  if (self->session == NULL)
    return;

  start_gesture (self);
  refresh (self);
}

static void
revert_refused_text (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MwAttributesPanel *self = MW_ATTRIBUTES_PANEL (widget);

  if (gtk_widget_get_visible (GTK_WIDGET (self->error_label)))
    refresh (self);
}

static void
follow_entry (MwAttributesPanel *self, GtkEditable *entry, GCallback on_typed)
{
  GtkEventController *focus = mw_widget_add_controller (entry, gtk_event_controller_focus_new ());

  /* Typing makes steps in the document, so Undo must go to the window and not to the entry. */
  gtk_editable_set_enable_undo (entry, FALSE);
  g_signal_connect_swapped (entry, "changed", on_typed, self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (end_typing), self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (start_gesture), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (end_typing), self);
}

/* Returns a row with an attribute's entries, and a button that unsets it. */
static GtkWidget *
new_entries (MwAttributesPanel *self, int which)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *unset = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-clear-symbolic",
                                   "tooltip-text", _ (numerics[which].unset_label),
                                   "focus-on-click", FALSE, "has-frame", FALSE, NULL);

  /* The numbers keep the order of the file, in any reading direction. */
  gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);

  for (guint i = 0; i < numerics[which].count; i++)
    {
      GtkEditable *entry = g_object_new (
          GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 4, "max-width-chars", 4, "input-purpose",
          GTK_INPUT_PURPOSE_NUMBER, "placeholder-text", _ (entry_texts[which][i].placeholder),
          "tooltip-text", _ (entry_texts[which][i].tooltip), NULL);

      self->entries[which][i] = entry;
      follow_entry (self, entry, G_CALLBACK (on_number_typed));
      mw_entry_keep_left_to_right (entry);
      gtk_box_append (GTK_BOX (row), GTK_WIDGET (entry));
    }

  gtk_actionable_set_action_target (GTK_ACTIONABLE (unset), "s", numerics[which].name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (unset), "attribute.unset");
  gtk_box_append (GTK_BOX (row), unset);
  return row;
}

static GtkBox *
new_exact_values (MwAttributesPanel *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));

  for (int which = 0; which < N_NUMERIC; which++)
    {
      gtk_box_append (box, mw_label_new (_ (numerics[which].title), "dim-label"));
      gtk_box_append (box, new_entries (self, which));
    }

  self->others_heading = mw_label_new (_ ("Other Attributes"), "dim-label");
  self->others = mw_wrapping_label_new (NULL, "monospace", 20);
  mw_widget_set_tooltip (self->others_heading, _ ("Kept, but unknown to the game"));
  gtk_widget_add_css_class (GTK_WIDGET (self->others), "caption");
  gtk_box_append (box, self->others_heading);
  gtk_box_append (box, GTK_WIDGET (self->others));
  return box;
}

static void
mw_attributes_panel_dispose (GObject *object)
{
  g_clear_object (&MW_ATTRIBUTES_PANEL (object)->session);

  G_OBJECT_CLASS (mw_attributes_panel_parent_class)->dispose (object);
}

static void
mw_attributes_panel_class_init (MwAttributesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_attributes_panel_dispose;

  gtk_widget_class_install_action (widget_class, "field.revert", NULL, revert_refused_text);
  gtk_widget_class_install_action (widget_class, "attribute.unset", "s", unset_attribute);
  gtk_widget_class_install_action (widget_class, "attribute.set-next-map", "s", set_next_map);

  g_type_ensure (MW_TYPE_DIAL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("panels/mw-attributes-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwAttributesPanel, next_map);
  gtk_widget_class_bind_template_child (widget_class, MwAttributesPanel, level_chooser);
  gtk_widget_class_bind_template_child (widget_class, MwAttributesPanel, dial);
  gtk_widget_class_bind_template_child (widget_class, MwAttributesPanel, facing_warning);
  gtk_widget_class_bind_template_child (widget_class, MwAttributesPanel, sky_button);
  gtk_widget_class_bind_template_child (widget_class, MwAttributesPanel, fog_slider);
  gtk_widget_class_bind_template_child (widget_class, MwAttributesPanel, error_label);
  gtk_widget_class_bind_template_child (widget_class, MwAttributesPanel, unset_next_map);
  gtk_widget_class_bind_template_child (widget_class, MwAttributesPanel, open_next_map);
  gtk_widget_class_bind_template_callback (widget_class, start_gesture);
  gtk_widget_class_bind_template_callback (widget_class, on_dial_turned);
  gtk_widget_class_bind_template_callback (widget_class, on_sky_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_fog_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_event);
}

static void
mw_attributes_panel_init (MwAttributesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  follow_entry (self, self->next_map, G_CALLBACK (on_next_map_typed));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->unset_next_map), "s", MW_NEXT_MAP);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->unset_next_map), "attribute.unset");
}

GtkWidget *
mw_attributes_panel_new (MwSession *session, GSettings *settings, MwCanvas *canvas)
{
  MwAttributesPanel *self = g_object_new (mw_attributes_panel_get_type (), NULL);

  gtk_box_append (GTK_BOX (self),
                  mw_details_expander_new (_ ("Exact Values"), new_exact_values (self), settings));
  self->session = g_object_ref (session);
  mw_level_chooser_attach (self->level_chooser, session);
  mw_follow (get_document (self), "changed", on_document_changed, self);
  g_object_bind_property (session, "editing", self, "sensitive", G_BINDING_INVERT_BOOLEAN);
  end_typing (self);
  return GTK_WIDGET (self);
}
