#include "mw-proof.h"

#include "mw-drawing.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

struct _MwProof
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkPicture *picture;
  GtkLabel *text, *error, *notes;
};

G_DEFINE_FINAL_TYPE (MwProof, mw_proof, ADW_TYPE_BIN)

static void
turn_to (MwProof *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->stack, name);
  gtk_widget_remove_css_class (GTK_WIDGET (self->stack), "outdated");
  gtk_widget_set_visible (GTK_WIDGET (self->notes), FALSE);
}

void
mw_proof_show_image (MwProof *self, cairo_surface_t *image)
{
  g_autoptr (GdkTexture) texture = mw_texture_from_image (image);

  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
  turn_to (self, "picture");
}

void
mw_proof_show_text (MwProof *self, const char *text)
{
  /* JSON can be one long line. A drawing must not wrap. */
  gtk_label_set_wrap (self->text, strchr (text, '\n') == strrchr (text, '\n'));
  gtk_label_set_text (self->text, text);
  turn_to (self, "text");
}

void
mw_proof_show_error (MwProof *self, const GError *error)
{
  gtk_label_set_text (self->error, error->message);
  turn_to (self, "error");
}

void
mw_proof_add_notes (MwProof *self, GPtrArray *notes)
{
  g_autofree char *text = mw_notes_join (notes);

  gtk_label_set_text (self->notes, text);
  gtk_widget_set_visible (GTK_WIDGET (self->notes), notes->len > 0);
}

void
mw_proof_outdate (MwProof *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self->stack), "outdated");
}

static void
mw_proof_class_init (MwProofClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "proof");
}

static GtkLabel *
new_paragraph (const char *css_class, double alignment)
{
  GtkWidget *label = mw_label_new (NULL, css_class);

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 30,
                "xalign", alignment, NULL);
  return GTK_LABEL (label);
}

static void
mw_proof_init (MwProof *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  g_autoptr (PangoAttrList) no_hyphens = pango_attr_list_new ();

  self->stack =
      g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  self->picture = g_object_new (GTK_TYPE_PICTURE, "alternative-text", _ ("Preview"), NULL);
  self->text = GTK_LABEL (mw_label_new (NULL, "sample"));
  self->error = new_paragraph ("error", 0.5);
  self->notes = new_paragraph ("warning", 0);

  pango_attr_list_insert (no_hyphens, pango_attr_insert_hyphens_new (FALSE));
  g_object_set (self->text, "yalign", 0.0, "wrap-mode", PANGO_WRAP_CHAR, "attributes", no_hyphens,
                NULL);
  gtk_widget_set_direction (GTK_WIDGET (self->text), GTK_TEXT_DIR_LTR);
  gtk_label_set_justify (self->error, GTK_JUSTIFY_CENTER);

  /* Without a scroller the picture would ask for its full size. */
  gtk_stack_add_named (self->stack,
                       g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->picture,
                                     "hscrollbar-policy", GTK_POLICY_EXTERNAL, "vscrollbar-policy",
                                     GTK_POLICY_EXTERNAL, "name", "desk", NULL),
                       "picture");
  gtk_stack_add_named (self->stack,
                       g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->text, NULL), "text");
  gtk_stack_add_named (self->stack, GTK_WIDGET (self->error), "error");
  gtk_box_append (box, GTK_WIDGET (self->stack));
  gtk_box_append (box, GTK_WIDGET (self->notes));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  turn_to (self, "picture");
}
