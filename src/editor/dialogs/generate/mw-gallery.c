#include "mw-gallery.h"

#include "mw-job.h"
#include "mw-thumbnail.h"
#include "mw-widgets.h"
#include "mw-workarounds.h"

#define TICK_MILLISECONDS 200
#define MIN_PAGE_SIZE 12
#define MIN_COLUMNS 2
#define CAPTION_HEIGHT 45
#define SMALL_PAGE_SIZE 6 /* for parts of a map, and for huge maps */
#define HUGE_AREA 1000000
#define MAX_SHOWN 600
#define MAX_SHOWN_CELLS 100000000

struct _MwGallery
{
  AdwBin parent_instance;

  /* The template sets these. */
  GtkStack *pages;
  GtkWidget *scroller, *more_button, *busy;
  GtkFlowBox *thumbnails;
  AdwBin *large;
  GtkProgressBar *bar;
  GtkLabel *failure;

  MwRecipe *recipe;
  guint64 first_seed;
  MwSampleOrder order;
  guint tries; /* the number of seeds to compare for each page */
  guint page_count, page_size, tried, shown;
  gboolean user_chose; /* Until the user chooses, the gallery keeps its first map chosen. */
  gboolean is_choosing_first;
  MwJob *job;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MwGallery, mw_gallery, ADW_TYPE_BIN)

static guint changed_signal;

static GtkFlowBoxChild *
get_thumbnail (MwGallery *self, guint index)
{
  return gtk_flow_box_get_child_at_index (self->thumbnails, (int) index);
}

static int
compare_samples (MwGallery *self, const MwSample *a, const MwSample *b)
{
  double difference = mw_sample_rank (a, self->order) - mw_sample_rank (b, self->order);

  return difference != 0 ? (difference > 0) - (difference < 0) : (int) (a->seed - b->seed);
}

static int
compare_children (GtkFlowBoxChild *a, GtkFlowBoxChild *b, gpointer self)
{
  return compare_samples (self, mw_thumbnail_get_sample (MW_THUMBNAIL (a)),
                          mw_thumbnail_get_sample (MW_THUMBNAIL (b)));
}

static gboolean
is_enlarged (MwGallery *self)
{
  return gtk_stack_get_visible_child (self->pages) != self->scroller;
}

static void
update_large (MwGallery *self)
{
  g_autoptr (GPtrArray) chosen = mw_gallery_list_chosen (self);

  adw_bin_set_child (self->large, is_enlarged (self) && chosen->len > 0
                                      ? mw_thumbnail_new (chosen->pdata[0], self->order, TRUE)
                                      : NULL);
}

static void
on_selection_changed (MwGallery *self)
{
  self->user_chose |= !self->is_choosing_first;
  update_large (self);
  g_signal_emit (self, changed_signal, 0);
}

/* While a map is enlarged, the arrow keys move on to its neighbours. */
static gboolean
choose_neighbour (GtkWidget *widget, GVariant *offset, gpointer unused)
{
  MwGallery *self = MW_GALLERY (widget);
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->thumbnails);

  if (!is_enlarged (self) || selected == NULL)
    return FALSE;

  guint next = gtk_flow_box_child_get_index (selected->data) + g_variant_get_int32 (offset);

  if (next < self->shown)
    {
      gtk_flow_box_unselect_all (self->thumbnails);
      gtk_flow_box_select_child (self->thumbnails, get_thumbnail (self, next));
    }

  return TRUE;
}

static void
remove_last (MwGallery *self)
{
  GtkWidget *last = GTK_WIDGET (get_thumbnail (self, --self->shown));

  mw_widget_dispose_soon (last);
  gtk_flow_box_remove (self->thumbnails, last);
}

/* A page has enough maps to fill the gallery. Parts of a map are few, and so are shown larger. */
static void
choose_page_size (MwGallery *self, const MwSample *first)
{
  gboolean is_few = first->recipe->base != NULL || mw_map_area (first->map) > HUGE_AREA;
  MwPoint size = mw_thumbnail_get_picture_size (first);
  int fitting = MAX (gtk_widget_get_width (GTK_WIDGET (self)) / (size.x + 10), MIN_COLUMNS);
  guint columns = is_few ? MIN (fitting, SMALL_PAGE_SIZE / 2) : fitting;
  guint rows = gtk_widget_get_height (GTK_WIDGET (self)) / (size.y + CAPTION_HEIGHT) + 1;

  g_object_set (self->thumbnails, "min-children-per-line", columns, "max-children-per-line",
                columns, NULL);
  self->page_size =
      is_few ? SMALL_PAGE_SIZE : columns * MAX (rows, (MIN_PAGE_SIZE + columns - 1) / columns);
}

/* Once the pages are full, a better map replaces the worst one, unless the user has chosen that. */
static void
add_sample (MwGallery *self, MwSample *sample)
{
  if (self->shown == 0)
    choose_page_size (self, sample);

  if (self->shown >= self->page_count * self->page_size)
    {
      GtkFlowBoxChild *last = get_thumbnail (self, self->shown - 1);

      if (compare_samples (self, sample, mw_thumbnail_get_sample (MW_THUMBNAIL (last))) > 0)
        return;
      if (!gtk_flow_box_child_is_selected (last))
        remove_last (self);
    }

  gtk_flow_box_append (self->thumbnails, mw_thumbnail_new (sample, self->order, FALSE));
  self->shown++;

  if (!self->user_chose && !gtk_flow_box_child_is_selected (get_thumbnail (self, 0)))
    {
      self->is_choosing_first = TRUE;
      gtk_flow_box_unselect_all (self->thumbnails);
      gtk_flow_box_select_child (self->thumbnails, get_thumbnail (self, 0));
      self->is_choosing_first = FALSE;
    }
}

static guint
count_wanted (MwGallery *self)
{
  return self->page_count * (self->order == MW_BY_SEED ? self->page_size : self->tries);
}

static gboolean
has_room (MwGallery *self)
{
  return self->shown > 0 && self->shown < MAX_SHOWN
         && self->shown
                    * mw_map_area (
                        mw_thumbnail_get_sample (MW_THUMBNAIL (get_thumbnail (self, 0)))->map)
                < MAX_SHOWN_CELLS;
}

void
mw_gallery_show_failure (MwGallery *self, const char *text)
{
  gtk_label_set_text (self->failure, text);
}

void
mw_gallery_stop (MwGallery *self)
{
  g_clear_pointer (&self->job, mw_job_drop);
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (self->busy, FALSE);
  gtk_widget_set_visible (self->more_button, has_room (self));
}

static void try_next (MwGallery *self);

static gboolean
generate (gpointer sample, MwProgress *progress, GError **error)
{
  return mw_sample_make (sample, progress, error);
}

/* Only a failure of the first seed is reported. Any later seed that fails is skipped. */
static void
on_generated (gpointer owner, gpointer sample, const GError *error)
{
  MwGallery *self = owner;

  if (error == NULL)
    add_sample (self, sample);
  else if (self->shown == 0)
    mw_gallery_show_failure (self, error->message);

  if (self->shown > 0 && ++self->tried < count_wanted (self))
    try_next (self);
  else
    mw_gallery_stop (self);
}

static gboolean
show_progress (gpointer data)
{
  MwGallery *self = data;

  gtk_widget_set_visible (self->busy, TRUE);
  gtk_progress_bar_set_fraction (self->bar, (self->tried + mw_job_get_fraction (self->job))
                                                / count_wanted (self));
  return G_SOURCE_CONTINUE;
}

static void
try_next (MwGallery *self)
{
  MwSample *sample = mw_sample_new (self->recipe, self->first_seed + self->tried);

  mw_job_start (
      self, &(MwJobSpec){ generate, on_generated, mw_sample_unref, sample, .slot = &self->job });
  if (self->timer == 0)
    self->timer = g_timeout_add (TICK_MILLISECONDS, show_progress, self);
}

static void
add_page (MwGallery *self)
{
  if (self->job != NULL || !has_room (self))
    return;

  self->page_count += self->tried >= count_wanted (self);
  try_next (self);
}

static void
on_edge_reached (MwGallery *self, GtkPositionType edge)
{
  if (edge == GTK_POS_BOTTOM)
    add_page (self);
}

void
mw_gallery_set_enlarged (MwGallery *self, gboolean enlarged)
{
  gtk_stack_set_visible_child (self->pages, enlarged ? GTK_WIDGET (self->large) : self->scroller);
  update_large (self);
  if (enlarged)
    gtk_widget_grab_focus (GTK_WIDGET (self->large));
}

static void
mw_gallery_dispose (GObject *object)
{
  MwGallery *self = MW_GALLERY (object);

  if (adw_bin_get_child (ADW_BIN (self)) != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->thumbnails, self);
      mw_gallery_stop (self);
    }
  g_clear_pointer (&self->recipe, mw_recipe_unref);

  G_OBJECT_CLASS (mw_gallery_parent_class)->dispose (object);
}

static void
mw_gallery_class_init (MwGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_gallery_dispose;
  changed_signal = mw_class_add_signal (klass, "changed", G_TYPE_NONE);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, choose_neighbour, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, choose_neighbour, "i", 1);
  gtk_widget_class_set_css_name (widget_class, "gallery");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MW_RESOURCE ("dialogs/generate/mw-gallery.ui"));
  gtk_widget_class_bind_template_child (widget_class, MwGallery, pages);
  gtk_widget_class_bind_template_child (widget_class, MwGallery, scroller);
  gtk_widget_class_bind_template_child (widget_class, MwGallery, more_button);
  gtk_widget_class_bind_template_child (widget_class, MwGallery, busy);
  gtk_widget_class_bind_template_child (widget_class, MwGallery, thumbnails);
  gtk_widget_class_bind_template_child (widget_class, MwGallery, large);
  gtk_widget_class_bind_template_child (widget_class, MwGallery, bar);
  gtk_widget_class_bind_template_child (widget_class, MwGallery, failure);
  gtk_widget_class_bind_template_callback (widget_class, mw_gallery_stop);
  gtk_widget_class_bind_template_callback (widget_class, add_page);
  gtk_widget_class_bind_template_callback (widget_class, on_edge_reached);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_activate_default);
}

static void
mw_gallery_init (MwGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_flow_box_set_sort_func (self->thumbnails, compare_children, self, NULL);
}

void
mw_gallery_fill (MwGallery *self, MwRecipe *recipe, guint64 first_seed, MwSampleOrder order,
                 guint tries)
{
  gtk_flow_box_set_selection_mode (self->thumbnails, GTK_SELECTION_NONE);
  while (self->shown > 0)
    remove_last (self);
  mw_gallery_stop (self);

  g_clear_pointer (&self->recipe, mw_recipe_unref);
  self->recipe = recipe != NULL ? mw_recipe_ref (recipe) : NULL;
  self->first_seed = first_seed;
  self->order = order;
  self->tries = tries;
  self->page_count = 1;
  self->page_size = SMALL_PAGE_SIZE;
  self->tried = 0;
  self->user_chose = FALSE;
  mw_gallery_show_failure (self, "");
  gtk_flow_box_set_selection_mode (self->thumbnails, recipe != NULL && recipe->base != NULL
                                                         ? GTK_SELECTION_BROWSE
                                                         : GTK_SELECTION_MULTIPLE);

  if (recipe != NULL)
    try_next (self);
}

GPtrArray *
mw_gallery_list_chosen (MwGallery *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->thumbnails);
  GPtrArray *samples = g_ptr_array_new_with_free_func (mw_sample_unref);

  for (GList *at = selected; at != NULL; at = at->next)
    g_ptr_array_add (samples, mw_sample_ref (mw_thumbnail_get_sample (at->data)));

  return samples;
}
