#include "mw-export-preview-view.h"

#include "mw-drawing.h"
#include "mw-error.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwExportPreviewView
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkPicture *picture;
  GtkLabel *text, *error, *warnings;
};

G_DEFINE_FINAL_TYPE (MwExportPreviewView, mw_export_preview_view, ADW_TYPE_BIN)

void
mw_export_preview_view_show (MwExportPreviewView *self, MwExportPreview *preview,
                             GPtrArray *warnings, const GError *error)
{
  g_autofree char *lines = warnings != NULL ? mw_warnings_join (warnings) : NULL;

  gtk_widget_remove_css_class (GTK_WIDGET (self->stack), "outdated");
  gtk_label_set_text (self->warnings, lines);
  gtk_widget_set_visible (GTK_WIDGET (self->warnings), warnings != NULL && warnings->len > 0);

  if (error != NULL)
    {
      gtk_label_set_text (self->error, error->message);
      gtk_stack_set_visible_child_name (self->stack, "error");
    }
  else if (preview->image != NULL)
    {
      g_autoptr (GdkTexture) texture = mw_texture_from_image (g_steal_pointer (&preview->image));

      gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
      gtk_stack_set_visible_child_name (self->stack, "picture");
    }
  else
    {
      /* JSON can be one long line that must wrap, but a drawing must not. */
      gtk_label_set_wrap (self->text,
                          strchr (preview->text, '\n') == strrchr (preview->text, '\n'));
      gtk_label_set_text (self->text, preview->text);
      gtk_stack_set_visible_child_name (self->stack, "text");
    }
}

void
mw_export_preview_view_dim (MwExportPreviewView *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self->stack), "outdated");
}

static void
mw_export_preview_view_class_init (MwExportPreviewViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "exportpreview");
}

static void
mw_export_preview_view_init (MwExportPreviewView *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  self->stack =
      g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  self->picture = g_object_new (GTK_TYPE_PICTURE, "alternative-text", _ ("Preview"), NULL);
  self->text = mw_file_text_label_new ();
  self->error = mw_wrapping_label_new (NULL, "error", 30);
  self->warnings = mw_wrapping_label_new (NULL, "warning", 30);
  g_object_set (self->error, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);

  /* Without a scroller the picture would ask for its full size. */
  gtk_stack_add_named (self->stack,
                       g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->picture,
                                     "hscrollbar-policy", GTK_POLICY_EXTERNAL, "vscrollbar-policy",
                                     GTK_POLICY_EXTERNAL, "name", "desk", NULL),
                       "picture");
  gtk_stack_add_named (self->stack,
                       g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->text, NULL), "text");
  /* Outside a scroller, GTK would try many widths for the text to find the narrowest that fits. */
  gtk_stack_add_named (self->stack, mw_scroller_new (self->error), "error");
  gtk_box_append (box, GTK_WIDGET (self->stack));
  gtk_box_append (box, GTK_WIDGET (self->warnings));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  gtk_widget_set_visible (GTK_WIDGET (self->warnings), FALSE);
}
