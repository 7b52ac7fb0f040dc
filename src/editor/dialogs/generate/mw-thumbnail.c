#include "mw-thumbnail.h"

#include "mw-preview.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwThumbnail
{
  GtkFlowBoxChild parent_instance;

  MwSample *sample;
  GtkCheckButton *check;
};

G_DEFINE_FINAL_TYPE (MwThumbnail, mw_thumbnail, GTK_TYPE_FLOW_BOX_CHILD)

static void
on_check_toggled (MwThumbnail *self)
{
  GtkFlowBoxChild *child = GTK_FLOW_BOX_CHILD (self);
  GtkWidget *box = gtk_widget_get_parent (GTK_WIDGET (self));
  gboolean is_checked = gtk_check_button_get_active (self->check);

  if (box != NULL && is_checked != gtk_flow_box_child_is_selected (child))
    (is_checked ? gtk_flow_box_select_child : gtk_flow_box_unselect_child) (GTK_FLOW_BOX (box),
                                                                            child);
}

static void
mw_thumbnail_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  GTK_WIDGET_CLASS (mw_thumbnail_parent_class)->state_flags_changed (widget, before);

  if (gtk_flow_box_child_get_child (GTK_FLOW_BOX_CHILD (widget)) != NULL)
    gtk_check_button_set_active (MW_THUMBNAIL (widget)->check,
                                 gtk_flow_box_child_is_selected (GTK_FLOW_BOX_CHILD (widget)));
}

static void
mw_thumbnail_dispose (GObject *object)
{
  /* The preview borrows the sample's map, so it must go first. */
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (object), NULL);
  g_clear_pointer (&MW_THUMBNAIL (object)->sample, mw_sample_unref);

  G_OBJECT_CLASS (mw_thumbnail_parent_class)->dispose (object);
}

static void
mw_thumbnail_class_init (MwThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_thumbnail_dispose;
  GTK_WIDGET_CLASS (klass)->state_flags_changed = mw_thumbnail_state_flags_changed;
}

static void
mw_thumbnail_init (MwThumbnail *self)
{
  self->check = g_object_new (GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_START, "valign",
                              GTK_ALIGN_START, "focusable", FALSE, NULL);
  mw_widget_set_name_and_tooltip (self->check, _ ("Choose This One Too"));
  g_signal_connect_swapped (self->check, "toggled", G_CALLBACK (on_check_toggled), self);
}

static GtkWidget *
new_caption (const char *text, gboolean is_dim)
{
  GtkWidget *label = mw_label_new (text, "caption");

  g_object_set (label, "wrap", TRUE, "max-width-chars", 1, "hexpand", TRUE, NULL);
  mw_widget_set_css_class (label, "dim-label", is_dim);
  return label;
}

MwPoint
mw_thumbnail_get_picture_size (const MwSample *sample)
{
  MwVector extent = mw_map_get_extent (sample->map);
  gboolean is_wide = sample->recipe->base == NULL && extent.x > 2 * extent.y;

  return is_wide ? MW_POINT (280, 96) : MW_POINT (190, 150);
}

GtkWidget *
mw_thumbnail_new (MwSample *sample, MwSampleOrder order, gboolean is_enlarged)
{
  MwThumbnail *self = g_object_new (MW_TYPE_THUMBNAIL, "focusable", !is_enlarged, NULL);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, NULL);
  MwPreview *preview = g_object_new (MW_TYPE_PREVIEW, "vexpand", is_enlarged, "height-request",
                                     mw_thumbnail_get_picture_size (sample).y, NULL);
  g_autofree char *statistics = mw_sample_describe (sample, order);
  g_autofree char *name = mw_sample_dup_name (sample);

  self->sample = mw_sample_ref (sample);
  mw_preview_borrow_map (
      preview, sample->map,
      is_enlarged || mw_recipe_designs_solution (sample->recipe) ? sample->analysis_result : NULL);
  if (sample->recipe->how != MW_REGROW_PICTURE)
    mw_preview_set_focus (preview, &sample->recipe->area);
  mw_widget_set_accessible_name (self, name);
  gtk_widget_set_visible (GTK_WIDGET (self->check), !is_enlarged && sample->recipe->base == NULL);

  gtk_grid_attach (grid, GTK_WIDGET (preview), 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->check), 0, 0, 1, 1);
  gtk_grid_attach (grid, new_caption (statistics, FALSE), 0, 1, 1, 1);
  gtk_grid_attach (grid, new_caption (name, TRUE), 0, 2, 1, 1);
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (self), GTK_WIDGET (grid));
  return GTK_WIDGET (self);
}

MwSample *
mw_thumbnail_get_sample (MwThumbnail *self)
{
  return self->sample;
}
