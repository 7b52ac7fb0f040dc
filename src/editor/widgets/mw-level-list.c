#include "mw-level-list.h"

#include "mw-level-row.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define DRAG_THRESHOLD 8
#define SCROLL_ZONE 28 /* pixels at each end */

struct _MwLevelList
{
  AdwBin parent_instance;

  GtkWidget *view, *menu;
  GtkSingleSelection *selection;
  char *selected; /* a path, since the objects in the list are often replaced */

  char *pressed; /* the path under the button, from the press to the release */
  MwVector pointer;
  guint drag_tick;     /* the tick callback that runs during a drag */
  gboolean had_focus;  /* before its rows were replaced */
  GtkWidget *drop_row; /* weak: the row that a drop would be beside */
  gboolean drops_after;
};

G_DEFINE_FINAL_TYPE (MwLevelList, mw_level_list, ADW_TYPE_BIN)

static guint opened_signal, selected_signal, dropped_signal;

MwCampaignLevel *
mw_level_list_get_selected (MwLevelList *self)
{
  return self->selection != NULL ? gtk_single_selection_get_selected_item (self->selection) : NULL;
}

/* Returns GTK_INVALID_LIST_POSITION if no level has @path. */
static guint
find_position (MwLevelList *self, const char *path)
{
  for (guint i = 0; path != NULL && i < g_list_model_get_n_items (G_LIST_MODEL (self->selection));
       i++)
    {
      g_autoptr (MwCampaignLevel) level = g_list_model_get_item (G_LIST_MODEL (self->selection), i);

      if (g_str_equal (level->path, path))
        return i;
    }

  return GTK_INVALID_LIST_POSITION;
}

static void
show_selection (MwLevelList *self)
{
  if (self->selection == NULL)
    return;

  guint position = find_position (self, self->selected);

  if (position != gtk_single_selection_get_selected (self->selection))
    gtk_single_selection_set_selected (self->selection, position);
}

static void
on_selected (MwLevelList *self)
{
  const MwCampaignLevel *level = mw_level_list_get_selected (self);

  if (level != NULL && g_strcmp0 (level->path, self->selected) != 0)
    {
      g_free (self->selected);
      self->selected = g_strdup (level->path);
    }
  g_signal_emit (self, selected_signal, 0);
}

void
mw_level_list_select (MwLevelList *self, const char *path)
{
  g_autofree char *old = self->selected;

  self->selected = g_strdup (path);
  show_selection (self);
  if (mw_level_list_get_selected (self) != NULL && g_strcmp0 (old, path) != 0)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u",
                                gtk_single_selection_get_selected (self->selection));
}

static void
open_at (MwLevelList *self, guint position)
{
  g_autoptr (MwCampaignLevel) level =
      g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  if (level != NULL)
    g_signal_emit (self, opened_signal, 0, level);
}

/* Returns the row nearest to @y, or NULL if none is within @max_distance. Sets @is_lower to whether
 * @y is below the row's middle. */
static GtkWidget *
find_row (MwLevelList *self, double y, double max_distance, gboolean *is_lower)
{
  GtkWidget *nearest = NULL;
  graphene_rect_t bounds;

  for (GtkWidget *item = gtk_widget_get_first_child (self->view); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (gtk_widget_get_mapped (item) && MW_IS_LEVEL_ROW (gtk_widget_get_first_child (item))
        && gtk_widget_compute_bounds (item, GTK_WIDGET (self), &bounds))
      {
        double offset = y - bounds.origin.y - bounds.size.height / 2,
               distance = fabs (offset) - bounds.size.height / 2;

        if (distance > max_distance)
          continue;

        max_distance = distance;
        nearest = gtk_widget_get_first_child (item);
        *is_lower = offset > 0;
      }

  return nearest != NULL && mw_level_row_get_level (MW_LEVEL_ROW (nearest)) != NULL ? nearest
                                                                                    : NULL;
}

static const char *
get_path (GtkWidget *row)
{
  const MwCampaignLevel *level = row != NULL ? mw_level_row_get_level (MW_LEVEL_ROW (row)) : NULL;

  return level != NULL ? level->path : NULL;
}

static void
set_drop_row (MwLevelList *self, GtkWidget *row)
{
  if (self->drop_row != NULL)
    gtk_widget_set_css_classes (self->drop_row, (const char *[]){ NULL });
  g_set_weak_pointer (&self->drop_row, row);
  if (row != NULL)
    gtk_widget_add_css_class (row, self->drops_after ? "drop-after" : "drop-before");
}

static void
update_drop_row (MwLevelList *self)
{
  gboolean is_inside =
      self->pointer.x >= 0 && self->pointer.x < gtk_widget_get_width (GTK_WIDGET (self));

  set_drop_row (self, is_inside ? find_row (self, self->pointer.y, G_MAXDOUBLE, &self->drops_after)
                                : NULL);
}

static gboolean
scroll_at_ends (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  MwLevelList *self = MW_LEVEL_LIST (widget);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  double beyond =
      self->pointer.y
      - CLAMP (self->pointer.y, SCROLL_ZONE, gtk_widget_get_height (widget) - SCROLL_ZONE);

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + beyond / 2);
  update_drop_row (self);
  return G_SOURCE_CONTINUE;
}

static void
on_drag_begin (MwLevelList *self, double x, double y, GtkGestureSingle *drag)
{
  gboolean unused;
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  g_free (self->pressed);
  self->pressed = picked != NULL && gtk_widget_is_ancestor (picked, self->view)
                      ? g_strdup (get_path (find_row (self, y, 0, &unused)))
                      : NULL;
  if (self->pressed == NULL || gtk_gesture_single_get_current_button (drag) != GDK_BUTTON_SECONDARY)
    return;

  mw_level_list_select (self, self->pressed);
  g_clear_pointer (&self->pressed, g_free);
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
on_drag_update (MwLevelList *self, double dx, double dy, GtkGestureDrag *drag)
{
  if (self->pressed == NULL || (self->drag_tick == 0 && hypot (dx, dy) < DRAG_THRESHOLD))
    return;

  gtk_gesture_drag_get_start_point (drag, &self->pointer.x, &self->pointer.y);
  self->pointer = MW_VECTOR (self->pointer.x + dx, self->pointer.y + dy);
  update_drop_row (self);
  if (self->drag_tick != 0)
    return;

  mw_level_list_select (self, self->pressed);
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  self->drag_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_at_ends, NULL, NULL);
}

static void
stop_dragging (MwLevelList *self)
{
  if (self->drag_tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->drag_tick);
  self->drag_tick = 0;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  g_clear_pointer (&self->pressed, g_free);
  set_drop_row (self, NULL);
}

static void
on_drag_end (MwLevelList *self)
{
  if (self->pressed != NULL && self->drag_tick == 0)
    open_at (self, find_position (self, self->pressed));
  else if (self->pressed != NULL && get_path (self->drop_row) != NULL)
    g_signal_emit (self, dropped_signal, 0,
                   &(MwLevelDrop){ self->pressed, get_path (self->drop_row), self->drops_after });
  stop_dragging (self);
}

static void
make_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (MW_TYPE_LEVEL_ROW, NULL));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  g_autofree char *name = mw_campaign_level_dup_name (gtk_list_item_get_item (item));

  mw_level_row_set_level (MW_LEVEL_ROW (gtk_list_item_get_child (item)),
                          gtk_list_item_get_item (item));
  mw_widget_set_accessible_name (gtk_widget_get_parent (gtk_list_item_get_child (item)), name);
}

static void
mw_level_list_dispose (GObject *object)
{
  MwLevelList *self = MW_LEVEL_LIST (object);

  stop_dragging (self);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_pointer (&self->selected, g_free);
  if (self->selection != NULL)
    g_signal_handlers_disconnect_by_data (self->selection, self);
  g_clear_object (&self->selection);
  G_OBJECT_CLASS (mw_level_list_parent_class)->dispose (object);
}

static void
mw_level_list_class_init (MwLevelListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_level_list_dispose;
  opened_signal = mw_class_add_signal (klass, "opened", MW_TYPE_CAMPAIGN_LEVEL);
  selected_signal = mw_class_add_signal (klass, "selected", G_TYPE_NONE);
  dropped_signal = mw_class_add_signal (klass, "dropped", G_TYPE_POINTER);
}

static void
mw_level_list_init (MwLevelList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkEventController *drag =
      mw_widget_add_controller (self, g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0,
                                                    "propagation-phase", GTK_PHASE_CAPTURE, NULL));

  g_signal_connect (factory, "setup", G_CALLBACK (make_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);
  self->selection =
      g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  self->view = gtk_list_view_new (GTK_SELECTION_MODEL (g_object_ref (self->selection)), factory);
  gtk_widget_add_css_class (self->view, "navigation-sidebar");
  mw_widget_set_accessible_name (self->view, _ ("Levels"));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL));

  mw_follow (self->view, "activate", open_at, self);
  mw_follow (self->selection, "notify::selected-item", on_selected, self);
  mw_follow (drag, "drag-begin", on_drag_begin, self);
  mw_follow (drag, "drag-update", on_drag_update, self);
  mw_follow (drag, "drag-end", on_drag_end, self);
  mw_follow (drag, "cancel", stop_dragging, self);
}

static void
take_focus (MwLevelList *self)
{
  gtk_widget_grab_focus (self->view);
}

static void
before_levels_change (MwLevelList *self)
{
  self->had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
}

/* The row with the focus may have gone, and the next key would then edit the map. */
static void
after_levels_change (MwLevelList *self)
{
  show_selection (self);
  if (self->had_focus && self->selection != NULL)
    take_focus (self);
}

void
mw_level_list_set_levels (MwLevelList *self, GListModel *levels, GMenuModel *menu)
{
  mw_follow (levels, "items-changed", before_levels_change, self);
  gtk_single_selection_set_model (self->selection, levels);
  g_signal_connect_object (levels, "items-changed", G_CALLBACK (after_levels_change), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  self->menu = mw_context_menu_new (self, menu);
  mw_follow (self->menu, "closed", take_focus, self);
}
