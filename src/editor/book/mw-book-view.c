#include "mw-book-view.h"

#include "mw-book-panel.h"
#include "mw-panel-flap.h"
#include "mw-widgets.h"
#include "mw-workarounds.h"

#include <glib/gi18n.h>

struct _MwBookView
{
  AdwBin parent_instance;

  /* These come from the template. */
  AdwFlap *flap;
  GtkScrolledWindow *scroller;
  MwPageGrid *grid;
  GtkWidget *empty;
  GtkLabel *summary, *warnings, *maze_label;
  AdwBin *maze_holder;

  MwSession *session;
  GSettings *settings;
  MwPanelFlap panel_flap;
  GMenuModel *menu;
  GtkWidget *context_menu; /* made when first needed */
};

G_DEFINE_FINAL_TYPE (MwBookView, mw_book_view, ADW_TYPE_BIN)

static void
show_summary (MwBookView *self)
{
  int pages = mw_page_grid_get_pages (self->grid)->pages.count;
  int mazes = mw_book_count_mazes (mw_map_get_book (mw_session_get_map (self->session)));
  g_autofree char *on_pages =
      g_strdup_printf (ngettext ("on %d page", "on %d pages", pages), pages);

  /* Translators: %s is "on 12 pages". */
  mw_label_printf (self->summary, ngettext ("%d maze %s", "%d mazes %s", mazes), mazes, on_pages);
  gtk_widget_set_child_visible (GTK_WIDGET (self->summary), mazes > 0);
  gtk_widget_set_visible (self->empty, mazes == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), mazes > 0);
}

static void
show_warnings (MwBookView *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->session, "warnings", &text, NULL);
  gtk_label_set_text (self->warnings, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->warnings), text != NULL);
}

/* @place is a point of the grid, or negative for the selected maze. */
static void
show_menu (GtkWidget *widget, const char *action, GVariant *place)
{
  MwBookView *self = MW_BOOK_VIEW (widget);
  double x, y;

  g_variant_get (place, "(dd)", &x, &y);
  if (mw_page_grid_get_selected (self->grid) < 0)
    return;
  if (x < 0)
    {
      graphene_rect_t box =
          mw_page_grid_locate (self->grid, mw_page_grid_get_selected (self->grid));

      x = box.origin.x + box.size.width / 2;
      y = box.origin.y + box.size.height / 2;
    }

  if (self->context_menu == NULL)
    {
      self->context_menu = mw_context_menu_new (self, self->menu);
      mw_follow (self->context_menu, "closed", gtk_widget_grab_focus, self->grid);
    }

  gtk_widget_translate_coordinates (GTK_WIDGET (self->grid), widget, x, y, &x, &y);
  mw_popover_point_on_screen (
      GTK_POPOVER (self->context_menu),
      &GRAPHENE_POINT_INIT ((float) x, (float) CLAMP (y, 0, gtk_widget_get_height (widget) - 1)));
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
}

static void
mw_book_view_dispose (GObject *object)
{
  MwBookView *self = MW_BOOK_VIEW (object);

  g_clear_pointer (&self->context_menu, gtk_widget_unparent);
  if (self->maze_holder != NULL && mw_book_view_get_page (self) != NULL)
    mw_session_close (mw_page_get_session (mw_book_view_get_page (self)));
  if (self->grid != NULL)
    {
      mw_widget_dispose_soon (self->grid);
      gtk_viewport_set_child (GTK_VIEWPORT (gtk_widget_get_parent (GTK_WIDGET (self->grid))), NULL);
    }
  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_BOOK_VIEW);

  G_OBJECT_CLASS (mw_book_view_parent_class)->dispose (object);

  g_clear_object (&self->session);
}

static void
mw_book_view_class_init (MwBookViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_book_view_dispose;
  mw_class_add_getter (klass, "page", G_TYPE_POINTER, G_CALLBACK (mw_book_view_get_page));
  gtk_widget_class_install_action (widget_class, "book.menu", "(dd)", show_menu);

  g_type_ensure (MW_TYPE_PAGE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCE ("book/mw-book-view.ui"));

  gtk_widget_class_bind_template_child (widget_class, MwBookView, flap);
  gtk_widget_class_bind_template_child (widget_class, MwBookView, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwBookView, grid);
  gtk_widget_class_bind_template_child (widget_class, MwBookView, empty);
  gtk_widget_class_bind_template_child (widget_class, MwBookView, summary);
  gtk_widget_class_bind_template_child (widget_class, MwBookView, warnings);
  gtk_widget_class_bind_template_child (widget_class, MwBookView, maze_label);
  gtk_widget_class_bind_template_child (widget_class, MwBookView, maze_holder);
}

static void
mw_book_view_init (MwBookView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwBookView *
mw_book_view_new (MwSession *session, GSettings *settings, GMenuModel *menu)
{
  MwBookView *self = g_object_new (MW_TYPE_BOOK_VIEW, NULL);

  self->session = g_object_ref (session);
  self->settings = settings;
  self->menu = menu;
  mw_page_grid_attach (self->grid, session, gtk_scrolled_window_get_vadjustment (self->scroller));
  adw_flap_set_flap (self->flap, mw_book_panel_new (session, self->grid, settings));
  mw_panel_flap_init (&self->panel_flap, self->flap, settings, "show-properties", NULL);

  /* A window that opens with the book would otherwise give the focus to the title. */
  g_signal_connect (self->grid, "map", G_CALLBACK (gtk_widget_grab_focus), NULL);
  mw_follow (self->grid, "notify::pages", show_summary, self);
  mw_follow (session, "notify::warnings", show_warnings, self);
  show_summary (self);
  show_warnings (self);
  return self;
}

MwPageGrid *
mw_book_view_get_grid (MwBookView *self)
{
  return self->grid;
}

MwPage *
mw_book_view_get_page (MwBookView *self)
{
  return MW_PAGE (adw_bin_get_child (self->maze_holder));
}

void
mw_book_view_open_maze (MwBookView *self)
{
  int number = mw_page_grid_get_selected (self->grid), index;
  g_autoptr (MwSession) maze = mw_session_open_book_maze (self->session, number);
  MwPage *page = mw_page_new (maze, self->settings);

  mw_book_pages_find (mw_page_grid_get_pages (self->grid), number, &index);
  mw_label_printf (self->maze_label, _ ("Maze %d, on page %d"), number + 1, index + 1);

  adw_bin_set_child (self->maze_holder, GTK_WIDGET (page));
  gtk_stack_set_visible_child_name (GTK_STACK (adw_bin_get_child (ADW_BIN (self))), "maze");
  g_object_notify (G_OBJECT (self), "page");
}

void
mw_book_view_close_maze (MwBookView *self)
{
  g_autoptr (MwPage) page = g_object_ref (mw_book_view_get_page (self));

  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  mw_session_close (mw_page_get_session (page));
  mw_widget_dispose_soon (page);
  adw_bin_set_child (self->maze_holder, NULL);
  gtk_stack_set_visible_child_name (GTK_STACK (adw_bin_get_child (ADW_BIN (self))), "pages");
  g_object_notify (G_OBJECT (self), "page");
}

void
mw_book_view_show_panel (MwBookView *self)
{
  adw_flap_set_reveal_flap (self->flap, TRUE);
}
