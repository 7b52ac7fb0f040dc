#include "mw-page-grid.h"

#include "mw-drawing.h"
#include "mw-page-textures.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define GAP 18
#define DEFAULT_PAGE_WIDTH 280
#define MIN_PAGE_WIDTH 90
#define MAX_PAGE_WIDTH 1600
/* A drag scrolls the view while it is within this many pixels of its edge. */
#define SCROLL_ZONE 40

struct _MwPageGrid
{
  GtkWidget parent_instance;

  MwSession *session;
  GtkAdjustment *adjustment;
  MwBookPages *pages;
  MwPageTextures *textures;
  int selected;
  double page_width;  /* in pixels, if there is room */
  double pending_top; /* the page to put at the top after the next layout, with a fraction, or -1 */
  gboolean must_reveal;

  struct
  {
    gboolean has_maze;
    MwVector start, pointer; /* The pointer is relative to the view, which may scroll under it. */
    guint tick_id;           /* set once the pointer has moved far enough */
    int target;
    gboolean is_after;
  } drag;
};

G_DEFINE_FINAL_TYPE (MwPageGrid, mw_page_grid, GTK_TYPE_WIDGET)

typedef struct
{
  int columns;
  MwVector page; /* its size in pixels */
  double left, scale;
} Layout;

static Layout
get_layout (MwPageGrid *self, int width)
{
  MwVector paper = self->pages->pages.paper.size;
  double page_width = round (CLAMP (width - 2 * GAP, 1, self->page_width));
  int columns = CLAMP ((int) ((width - GAP) / (page_width + GAP)), 1, self->pages->pages.count);

  return (Layout){ columns,
                   { page_width, round (page_width * paper.y / paper.x) },
                   floor ((width - columns * (page_width + GAP) + GAP) / 2),
                   page_width / paper.x };
}

static Layout
get_current_layout (MwPageGrid *self)
{
  return get_layout (self, gtk_widget_get_width (GTK_WIDGET (self)));
}

static graphene_rect_t
locate_page (const Layout *layout, int index)
{
  int row = index / layout->columns;

  return GRAPHENE_RECT_INIT (
      (float) (layout->left + index % layout->columns * (layout->page.x + GAP)),
      (float) (GAP + row * (layout->page.y + GAP)), (float) layout->page.x, (float) layout->page.y);
}

/* The result covers the maze and its caption. */
static graphene_rect_t
locate_slot (const Layout *layout, int index, const MwBookSlot *slot)
{
  graphene_point_t corner = locate_page (layout, index).origin;
  MwBox box = slot->placement.box;
  double top = fmax (slot->box.y, box.y - MW_BOOK_LINE_HEIGHT);

  return GRAPHENE_RECT_INIT ((float) (corner.x + box.x * layout->scale - 4),
                             (float) (corner.y + top * layout->scale - 4),
                             (float) (box.width * layout->scale + 8),
                             (float) ((box.y + box.height - top) * layout->scale + 8));
}

/* Gets the first and the last page of the rows that reach between two heights. */
static void
find_rows (MwPageGrid *self, const Layout *layout, double top, double bottom, int *first, int *last)
{
  int end = self->pages->pages.count - 1;

  *first = CLAMP ((int) (top / (layout->page.y + GAP)) * layout->columns, 0, end);
  *last = CLAMP (((int) (bottom / (layout->page.y + GAP)) + 1) * layout->columns - 1, 0, end);
}

/* Returns the number of the maze that is nearest to @at, or -1 if none is within @reach. */
static int
find_maze (MwPageGrid *self, MwVector at, double reach, gboolean includes_answers)
{
  Layout layout = get_current_layout (self);
  int index, last, found = -1;

  for (find_rows (self, &layout, at.y, at.y, &index, &last); index <= last; index++)
    {
      const MwBookPage *page = mw_book_pages_get (self->pages, index);

      for (int i = 0; i < page->count && (includes_answers || page->type == MW_BOOK_PAGE_PUZZLES);
           i++)
        {
          graphene_rect_t box = locate_slot (&layout, index, &page->slots[i]);
          double distance =
              hypot (at.x - CLAMP (at.x, box.origin.x, box.origin.x + box.size.width),
                     at.y - CLAMP (at.y, box.origin.y, box.origin.y + box.size.height));

          if (distance <= reach)
            {
              reach = distance;
              found = page->slots[i].number;
            }
        }
    }

  return found;
}

static int
count_mazes (const MwBookPages *pages)
{
  return pages != NULL ? mw_book_count_mazes (mw_map_get_book (pages->map)) : 0;
}

static void
set_selected (MwPageGrid *self, int number)
{
  int index = 0;

  self->selected = MIN (MAX (number, 0), count_mazes (self->pages) - 1);
  mw_book_pages_find (self->pages, self->selected, &index);

  g_autofree char *name =
      g_strdup_printf (_ ("Maze %d, on page %d"), self->selected + 1, index + 1);

  mw_widget_set_accessible_name (self, self->selected >= 0 ? name : _ ("Pages"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), "selected");
}

/* The selection goes to the first maze that has changed, so that Undo shows what it did. */
static void
on_book_changed (MwPageGrid *self)
{
  g_autoptr (MwBookPages) old = self->pages;
  int same = 0; /* the number of unchanged mazes at the start of the book */

  self->pages = mw_book_pages_new_unchecked (mw_session_get_map (self->session));
  mw_page_textures_set_pages (self->textures, self->pages);
  while (same < MIN (count_mazes (old), count_mazes (self->pages))
         && mw_book_get_maze (mw_map_get_book (old->map), same)
                == mw_book_get_maze (mw_map_get_book (self->pages->map), same))
    same++;

  gboolean has_other_mazes =
      old != NULL && same < MAX (count_mazes (old), count_mazes (self->pages));

  self->must_reveal |= has_other_mazes;
  self->drag.target = -1;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  set_selected (self, has_other_mazes ? same : self->selected);
  g_object_notify (G_OBJECT (self), "pages");
}

/* The area of a problem in a book has the number of its maze as x. */
static void
on_show_area (MwPageGrid *self, const MwRect *area)
{
  mw_page_grid_select (self, area->x);
}

static double
get_top_page (MwPageGrid *self)
{
  Layout layout = get_current_layout (self);

  return gtk_adjustment_get_value (self->adjustment) / (layout.page.y + GAP) * layout.columns;
}

static void
on_scrolled (MwPageGrid *self)
{
  MwTabView view = mw_session_get_view (self->session);

  view.cell_size = self->page_width;
  view.middle = MW_VECTOR (0, self->pending_top >= 0 ? self->pending_top : get_top_page (self));
  mw_session_set_view (self->session, view);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
append_frame (GtkSnapshot *snapshot, graphene_rect_t box, const GdkRGBA *color)
{
  GskRoundedRect outline;

  gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&outline, &box, 4),
                              (float[]){ 2, 2, 2, 2 },
                              (GdkRGBA[]){ *color, *color, *color, *color });
}

static void
append_drag (MwPageGrid *self, GtkSnapshot *snapshot, GdkRGBA color)
{
  graphene_rect_t ghost = mw_page_grid_locate (self, self->selected);

  if (self->drag.target >= 0 && self->drag.target != self->selected)
    {
      graphene_rect_t line = mw_page_grid_locate (self, self->drag.target);

      line.origin.x += self->drag.is_after ? line.size.width : -4;
      line.size.width = 4;
      gtk_snapshot_append_color (snapshot, &color, &line);
    }

  graphene_rect_offset (&ghost, (float) (self->drag.pointer.x - self->drag.start.x),
                        (float) (self->drag.pointer.y + gtk_adjustment_get_value (self->adjustment)
                                 - self->drag.start.y));
  color.alpha = 0.2F;
  gtk_snapshot_append_color (snapshot, &color, &ghost);
}

static void
mw_page_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA accent = { 0.21F, 0.52F, 0.89F, 1 }, paper = { 1, 1, 1, 1 },
                       edge = { 0, 0, 0, 0.2F };
  MwPageGrid *self = MW_PAGE_GRID (widget);
  Layout layout = get_current_layout (self);
  double top = gtk_adjustment_get_value (self->adjustment);
  int first, last;

  find_rows (self, &layout, top, top + gtk_adjustment_get_page_size (self->adjustment), &first,
             &last);
  mw_page_textures_request (
      self->textures, first, last,
      (int) (fmax (layout.page.x, layout.page.y) * mw_widget_get_scale (self)));
  for (int index = first; index <= last; index++)
    {
      const MwBookPage *page = mw_book_pages_get (self->pages, index);
      GdkTexture *texture = mw_page_textures_get (self->textures, index);
      graphene_rect_t box = locate_page (&layout, index), rim;

      graphene_rect_inset_r (&box, -1, -1, &rim);
      gtk_snapshot_append_color (snapshot, &edge, &rim);
      if (texture != NULL)
        gtk_snapshot_append_texture (snapshot, texture, &box);
      else
        gtk_snapshot_append_color (snapshot, &paper, &box);

      for (int i = 0; i < page->count; i++)
        if (page->slots[i].number == self->selected)
          append_frame (snapshot, locate_slot (&layout, index, &page->slots[i]), &accent);
    }

  if (self->drag.tick_id != 0 && self->selected >= 0)
    append_drag (self, snapshot, accent);
}

static void
mw_page_grid_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  MwPageGrid *self = MW_PAGE_GRID (widget);

  *minimum = *natural = MIN_PAGE_WIDTH;
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size > 0)
    {
      Layout layout = get_layout (self, for_size);

      *natural = MAX (*minimum, (int) (locate_page (&layout, self->pages->pages.count - 1).origin.y
                                       + layout.page.y)
                                    + GAP);
    }
}

static GtkSizeRequestMode
mw_page_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static gboolean
scroll_as_asked (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwPageGrid *self = MW_PAGE_GRID (widget);
  Layout layout = get_current_layout (self);
  double top = self->pending_top;

  self->pending_top = -1;
  if (top >= 0)
    gtk_adjustment_set_value (self->adjustment, top / layout.columns * (layout.page.y + GAP));
  if (self->must_reveal && self->selected >= 0)
    {
      graphene_rect_t box = mw_page_grid_locate (self, self->selected);

      gtk_adjustment_clamp_page (self->adjustment, box.origin.y - 2 * GAP,
                                 box.origin.y + box.size.height + 2 * GAP);
    }

  self->must_reveal = FALSE;
  on_scrolled (self);
  return G_SOURCE_REMOVE;
}

/* Nothing may scroll during a layout, so that waits for the next frame. */
static void
mw_page_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  if (MW_PAGE_GRID (widget)->pending_top >= 0 || MW_PAGE_GRID (widget)->must_reveal)
    gtk_widget_add_tick_callback (widget, scroll_as_asked, NULL, NULL);
}

static void
on_pressed (MwPageGrid *self, int count, double x, double y, GtkGestureSingle *click)
{
  int number = find_maze (self, MW_VECTOR (x, y), 0, TRUE);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (number < 0)
    return;

  set_selected (self, number);
  if (gtk_gesture_single_get_current_button (click) == GDK_BUTTON_SECONDARY)
    gtk_widget_activate_action (GTK_WIDGET (self), "book.menu", "(dd)", x, y);
  else if (count == 2)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-maze", NULL);
}

static gboolean
follow_drag (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwPageGrid *self = MW_PAGE_GRID (widget);
  MwVector at = self->drag.pointer;
  double beyond =
      at.y
      - CLAMP (at.y, SCROLL_ZONE, gtk_adjustment_get_page_size (self->adjustment) - SCROLL_ZONE);

  gtk_adjustment_set_value (self->adjustment,
                            gtk_adjustment_get_value (self->adjustment) + beyond / 2);
  at.y += gtk_adjustment_get_value (self->adjustment);
  self->drag.target = find_maze (self, at, self->page_width / 2, FALSE);
  if (self->drag.target >= 0)
    {
      graphene_rect_t box = mw_page_grid_locate (self, self->drag.target);

      self->drag.is_after = at.x > box.origin.x + box.size.width / 2;
    }

  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
on_drag_begin (MwPageGrid *self, double x, double y)
{
  self->drag.start = MW_VECTOR (x, y);
  self->drag.has_maze = find_maze (self, self->drag.start, 0, FALSE) >= 0;
}

static void
on_drag_update (MwPageGrid *self, double dx, double dy)
{
  self->drag.pointer =
      MW_VECTOR (self->drag.start.x + dx,
                 self->drag.start.y + dy - gtk_adjustment_get_value (self->adjustment));
  if (self->drag.has_maze && self->drag.tick_id == 0
      && gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
    self->drag.tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), follow_drag, NULL, NULL);
}

/* Returns whether a maze was being dragged. */
static gboolean
cancel_drag (MwPageGrid *self)
{
  guint tick_id = self->drag.tick_id;

  if (tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), tick_id);
  self->drag.tick_id = 0;
  self->drag.has_maze = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return tick_id != 0;
}

static void
on_drag_end (MwPageGrid *self)
{
  if (self->drag.tick_id != 0)
    follow_drag (GTK_WIDGET (self), NULL, NULL);
  if (cancel_drag (self) && self->drag.target >= 0 && self->selected >= 0)
    mw_page_grid_move_selected (self, self->drag.target, self->drag.is_after);
}

static gboolean
on_key_pressed (MwPageGrid *self, guint key, guint code, GdkModifierType state)
{
  int step = key == GDK_KEY_Left || key == GDK_KEY_Up      ? -1
             : key == GDK_KEY_Right || key == GDK_KEY_Down ? 1
                                                           : 0;

  if (key == GDK_KEY_Escape)
    return cancel_drag (self);
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
      || (step == 0 && key != GDK_KEY_Home && key != GDK_KEY_End))
    return GDK_EVENT_PROPAGATE;

  mw_page_grid_select (self, step != 0 ? self->selected + step : key == GDK_KEY_End ? G_MAXINT : 0);
  return GDK_EVENT_STOP;
}

static void
mw_page_grid_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_page_grid_parent_class)->dispose (object);

  g_clear_object (&MW_PAGE_GRID (object)->session);
}

static void
mw_page_grid_finalize (GObject *object)
{
  MwPageGrid *self = MW_PAGE_GRID (object);

  g_clear_pointer (&self->pages, mw_book_pages_unref);

  g_clear_object (&self->adjustment);
  g_object_unref (self->textures);

  G_OBJECT_CLASS (mw_page_grid_parent_class)->finalize (object);
}

static void
mw_page_grid_class_init (MwPageGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_page_grid_dispose;
  G_OBJECT_CLASS (klass)->finalize = mw_page_grid_finalize;
  widget_class->get_request_mode = mw_page_grid_get_request_mode;
  widget_class->measure = mw_page_grid_measure;
  widget_class->size_allocate = mw_page_grid_size_allocate;
  widget_class->snapshot = mw_page_grid_snapshot;
  gtk_widget_class_set_css_name (widget_class, "pagegrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  mw_class_add_getter (klass, "selected", G_TYPE_INT, G_CALLBACK (mw_page_grid_get_selected));
  mw_class_add_getter (klass, "pages", G_TYPE_POINTER, G_CALLBACK (mw_page_grid_get_pages));

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "win.edit-maze", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "win.remove-maze", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_CONTROL_MASK,
                                       "win.move-maze-earlier", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, GDK_CONTROL_MASK,
                                       "win.move-maze-later", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "book.menu", "(dd)", -1.0,
                                       -1.0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "book.menu",
                                       "(dd)", -1.0, -1.0);
}

static void
mw_page_grid_init (MwPageGrid *self)
{
  GtkGesture *drag = mw_widget_add_controller (self, gtk_gesture_drag_new ());

  self->textures = g_object_new (MW_TYPE_PAGE_TEXTURES, NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  mw_follow (self->textures, "changed", gtk_widget_queue_draw, self);
  mw_follow (
      mw_widget_add_controller (self, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL)),
      "pressed", on_pressed, self);
  mw_follow (mw_widget_add_controller (self, gtk_event_controller_key_new ()), "key-pressed",
             on_key_pressed, self);
  mw_follow (drag, "drag-begin", on_drag_begin, self);
  mw_follow (drag, "drag-update", on_drag_update, self);
  mw_follow (drag, "cancel", cancel_drag, self);
  mw_follow (drag, "drag-end", on_drag_end, self);
}

void
mw_page_grid_attach (MwPageGrid *self, MwSession *session, GtkAdjustment *adjustment)
{
  MwTabView view = mw_session_get_view (session);

  self->session = g_object_ref (session);
  self->adjustment = g_object_ref (adjustment);
  self->page_width = view.cell_size > 0 ? CLAMP (view.cell_size, MIN_PAGE_WIDTH, MAX_PAGE_WIDTH)
                                        : DEFAULT_PAGE_WIDTH;
  self->pending_top = view.middle.y;
  mw_follow (mw_session_get_document (session), "changed", on_book_changed, self);
  mw_follow (session, "show-area", on_show_area, self);
  mw_follow (adjustment, "value-changed", on_scrolled, self);
  mw_follow (adjustment, "changed", gtk_widget_queue_draw, self);
  on_book_changed (self);
}

const MwBookPages *
mw_page_grid_get_pages (MwPageGrid *self)
{
  return self->pages;
}

int
mw_page_grid_get_selected (MwPageGrid *self)
{
  return self->selected;
}

void
mw_page_grid_select (MwPageGrid *self, int number)
{
  self->must_reveal = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  set_selected (self, number);
}

void
mw_page_grid_move_selected (MwPageGrid *self, int target, gboolean is_after)
{
  MwBook *book = mw_session_begin_book_step (self->session, 0);

  if (book == NULL)
    return;

  int number = mw_book_move_maze (book, self->selected, target, is_after);

  mw_session_end_book_step (self->session, _ ("Move a Maze"));
  mw_page_grid_select (self, number);
}

graphene_rect_t
mw_page_grid_locate (MwPageGrid *self, int number)
{
  Layout layout = get_current_layout (self);
  int index;
  const MwBookSlot *slot = mw_book_pages_find (self->pages, number, &index);

  return locate_slot (&layout, index, slot);
}

void
mw_page_grid_zoom (MwPageGrid *self, double factor)
{
  /* The grid of an empty book is hidden, and has no size to zoom from. */
  if (count_mazes (self->pages) == 0)
    return;

  MwVector paper = self->pages->pages.paper.size;
  double fitted = (gtk_adjustment_get_page_size (self->adjustment) - 2 * GAP) * paper.x / paper.y;

  if (self->pending_top < 0)
    self->pending_top = get_top_page (self);
  self->page_width = CLAMP (factor > 0 ? get_current_layout (self).page.x * factor : fitted,
                            MIN_PAGE_WIDTH, MAX_PAGE_WIDTH);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
