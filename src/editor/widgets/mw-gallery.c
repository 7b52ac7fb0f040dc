#include "mw-gallery.h"

#include "mw-job.h"
#include "mw-level-caps.h"
#include "mw-level-route.h"
#include "mw-maze-solution.h"
#include "mw-preview.h"
#include "mw-widgets.h"

#include <glib/gi18n.h>

#define SCORE_KEY "mw-score"
#define TICK_MILLISECONDS 200

struct _MwGallery
{
  AdwBin parent_instance;

  GtkFlowBox *thumbnails;
  GtkWidget *busy;
  GtkProgressBar *bar;

  MwRecipe *recipe;
  guint64 first_seed;
  guint tried, count, shown;
  gboolean by_difficulty, user_chose;
  MwJob *job;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MwGallery, mw_gallery, ADW_TYPE_BIN)

enum
{
  CHANGED,
  ACTIVATED,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

typedef struct
{
  guint number;
  int length;     /* of the solution */
  int difficulty; /* wrong turns on the way, or enemies */
} Score;

typedef struct
{
  MwRecipe *recipe;
  guint64 seed;
  MwMap *map;
  Score score;
  char *caption;
} Candidate;

static void
recipe_clear (gpointer data)
{
  MwRecipe *recipe = data;

  mw_options_free (recipe->options);
  g_clear_pointer (&recipe->base, mw_map_free);
  mw_region_clear (&recipe->area);
}

static void
recipe_unref (MwRecipe *recipe)
{
  g_atomic_rc_box_release_full (recipe, recipe_clear);
}

MwRecipe *
mw_recipe_new (const MwGenerator *generator, const MwOptions *options)
{
  MwRecipe *recipe = g_atomic_rc_box_new (MwRecipe);

  *recipe = (MwRecipe){ generator, mw_options_copy (options) };
  return recipe;
}

static void
candidate_free (gpointer data)
{
  Candidate *candidate = data;

  recipe_unref (candidate->recipe);
  g_clear_pointer (&candidate->map, mw_map_free);
  g_free (candidate->caption);
  g_free (candidate);
}

static gboolean
judge_maze (Candidate *candidate, MwProgress *progress, GError **error)
{
  g_autoptr (MwMazeSolution) solution = mw_maze_solution_new (candidate->map, progress, error);

  if (solution == NULL)
    return FALSE;

  const MwMazeStats stats = solution->stats;

  candidate->score.length = stats.solution_length;
  candidate->score.difficulty = solution->forks;
  if (stats.solution_length == MW_NO_SOLUTION)
    candidate->caption = g_strdup_printf (_ ("Dead ends: %d"), stats.dead_ends);
  else
    candidate->caption =
        g_strdup_printf (_ ("Moves: %d · Dead ends: %d"), stats.solution_length, stats.dead_ends);

  return TRUE;
}

static gboolean
judge_level (Candidate *candidate, MwProgress *progress, GError **error)
{
  g_autoptr (MwLevelRoute) route = mw_level_route_new (candidate->map, progress, error);
  g_autoptr (GArray) grunts = mw_cap_find (&mw_caps[MW_CAP_GRUNTS], candidate->map);
  g_autoptr (GArray) knights = mw_cap_find (&mw_caps[MW_CAP_KNIGHTS], candidate->map);

  if (route == NULL)
    return FALSE;

  candidate->score.length = (int) route->waypoints->len - 1;
  candidate->score.difficulty = (int) (grunts->len + knights->len);
  candidate->caption = g_strdup_printf (_ ("Moves: %d · Enemies: %d"), candidate->score.length,
                                        candidate->score.difficulty);
  return TRUE;
}

static gboolean
make (gpointer data, MwProgress *progress, GError **error)
{
  Candidate *candidate = data;
  const MwRecipe *recipe = candidate->recipe;

  if (recipe->base != NULL)
    candidate->map = mw_regrow (recipe->base, &recipe->area, recipe->how, recipe->generator,
                                recipe->options, candidate->seed, progress, error);
  else
    candidate->map =
        mw_generate (recipe->generator, recipe->options, candidate->seed, progress, error);

  return candidate->map != NULL
         && (candidate->map->kind == MW_KIND_MAZE ? judge_maze : judge_level) (candidate, progress,
                                                                               error);
}

static GtkFlowBoxChild *
get_thumbnail (MwGallery *self, int index)
{
  return gtk_flow_box_get_child_at_index (self->thumbnails, index);
}

static const Score *
get_score (gpointer child)
{
  return g_object_get_data (child, SCORE_KEY);
}

static int
compare_children (GtkFlowBoxChild *first, GtkFlowBoxChild *second, gpointer data)
{
  MwGallery *self = data;
  const Score *a = get_score (first), *b = get_score (second);

  if (self->by_difficulty && a->difficulty != b->difficulty)
    return b->difficulty - a->difficulty;
  if ((self->by_difficulty || self->count > MW_GALLERY_SIZE) && a->length != b->length)
    return b->length - a->length;

  return (int) a->number - (int) b->number;
}

static GtkWidget *
new_thumbnail (Candidate *candidate)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  MwPreview *preview = g_object_new (MW_TYPE_PREVIEW, "vexpand", TRUE, "hexpand", TRUE, NULL);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, candidate->seed);
  g_autofree char *name = g_strdup_printf (_ ("Seed %s · %d × %d"), seed, candidate->map->width,
                                           candidate->map->height);
  const char *lines[] = { candidate->caption, name };

  gtk_box_append (box, GTK_WIDGET (preview));
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                       "max-width-chars", 1, NULL);

      mw_label_printf (GTK_LABEL (label), "%s", lines[i]);
      gtk_widget_add_css_class (label, "caption");
      mw_widget_set_css_class (label, "dim-label", i > 0);
      gtk_box_append (box, label);
    }

  mw_preview_set_map (preview, g_steal_pointer (&candidate->map));
  mw_preview_set_highlight (preview, candidate->recipe->area.bounds);
  mw_widget_set_name (child, name);
  g_object_set_data_full (G_OBJECT (child), SCORE_KEY,
                          g_memdup2 (&candidate->score, sizeof (Score)), g_free);
  return child;
}

static void
choose_first (MwGallery *self)
{
  if (!self->user_chose && self->shown > 0)
    gtk_flow_box_select_child (self->thumbnails, get_thumbnail (self, 0));
}

/* Returns FALSE if all that are shown have longer solutions. */
static gboolean
make_room (MwGallery *self, int length)
{
  GtkFlowBoxChild *shortest = get_thumbnail (self, 0);

  if (self->shown < MW_GALLERY_SIZE)
    return TRUE;

  for (int i = 1; i < MW_GALLERY_SIZE; i++)
    if (get_score (get_thumbnail (self, i))->length <= get_score (shortest)->length)
      shortest = get_thumbnail (self, i);
  if (get_score (shortest)->length >= length)
    return FALSE;

  self->user_chose &= !gtk_flow_box_child_is_selected (shortest);
  gtk_flow_box_remove (self->thumbnails, GTK_WIDGET (shortest));
  self->shown--;
  return TRUE;
}

static void
show (MwGallery *self, Candidate *candidate)
{
  guint columns = candidate->map->width * 2 > candidate->map->height * 3 ? 2 : 3;

  if (!make_room (self, candidate->score.length))
    return;

  if (self->shown++ == 0)
    g_object_set (self->thumbnails, "min-children-per-line", columns, "max-children-per-line",
                  columns, NULL);
  gtk_flow_box_append (self->thumbnails, new_thumbnail (candidate));
  choose_first (self);
}

void
mw_gallery_stop (MwGallery *self)
{
  g_clear_pointer (&self->job, mw_job_drop);
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (self->busy, FALSE);
}

static void try_next (MwGallery *self);

static void
on_made (gpointer owner, gpointer data, const GError *error)
{
  MwGallery *self = owner;

  if (error != NULL)
    g_signal_emit (self, signals[FAILED], 0, error);
  else
    show (self, data);

  if (error == NULL && ++self->tried < self->count)
    try_next (self);
  else
    mw_gallery_stop (self);
}

static void
try_next (MwGallery *self)
{
  static const MwJobKind make_job = { make, on_made, candidate_free };
  Candidate *candidate = g_new (Candidate, 1);

  *candidate = (Candidate){ g_atomic_rc_box_acquire (self->recipe), self->first_seed + self->tried,
                            .score = { self->tried } };
  g_clear_pointer (&self->job, mw_job_drop);
  self->job = mw_job_start (&make_job, self, candidate);
}

static gboolean
show_progress (gpointer data)
{
  MwGallery *self = data;

  gtk_widget_set_visible (self->busy, TRUE);
  gtk_progress_bar_set_fraction (self->bar,
                                 (self->tried + mw_job_get_fraction (self->job)) / self->count);
  return G_SOURCE_CONTINUE;
}

static void
on_selection_changed (MwGallery *self)
{
  self->user_chose |= gtk_widget_get_focus_child (GTK_WIDGET (self->thumbnails)) != NULL;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_child_activated (MwGallery *self)
{
  g_signal_emit (self, signals[ACTIVATED], 0);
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
  g_clear_pointer (&self->recipe, recipe_unref);

  G_OBJECT_CLASS (mw_gallery_parent_class)->dispose (object);
}

static void
mw_gallery_class_init (MwGalleryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_gallery_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gallery");

  signals[CHANGED] = mw_class_add_signal (klass, "changed", G_TYPE_NONE);
  signals[ACTIVATED] = mw_class_add_signal (klass, "activated", G_TYPE_NONE);
  signals[FAILED] = mw_class_add_signal (klass, "failed", G_TYPE_POINTER);
}

static void
mw_gallery_init (MwGallery *self)
{
  GtkWidget *overlay = gtk_overlay_new (), *cancel = gtk_button_new_with_label (_ ("Stop"));

  self->thumbnails = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                                   GTK_SELECTION_BROWSE, "activate-on-single-click", FALSE, NULL);
  self->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
  self->busy = g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, "valign",
                             GTK_ALIGN_START, "visible", FALSE, NULL);

  gtk_widget_add_css_class (self->busy, "osd");
  gtk_box_append (GTK_BOX (self->busy), GTK_WIDGET (self->bar));
  gtk_box_append (GTK_BOX (self->busy), cancel);
  gtk_flow_box_set_sort_func (self->thumbnails, compare_children, self, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->thumbnails));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->busy);
  adw_bin_set_child (ADW_BIN (self), overlay);

  g_signal_connect_swapped (cancel, "clicked", G_CALLBACK (mw_gallery_stop), self);
  g_signal_connect_swapped (self->thumbnails, "selected-children-changed",
                            G_CALLBACK (on_selection_changed), self);
  g_signal_connect_swapped (self->thumbnails, "child-activated", G_CALLBACK (on_child_activated),
                            self);
}

void
mw_gallery_fill (MwGallery *self, MwRecipe *recipe, guint64 first_seed, guint count)
{
  mw_gallery_stop (self);
  for (; self->shown > 0; self->shown--)
    gtk_flow_box_remove (self->thumbnails, GTK_WIDGET (get_thumbnail (self, 0)));

  g_clear_pointer (&self->recipe, recipe_unref);
  self->recipe = recipe;
  self->first_seed = first_seed;
  self->count = count;
  self->tried = 0;
  self->user_chose = FALSE;
  g_signal_emit (self, signals[CHANGED], 0);

  if (recipe == NULL)
    return;

  self->timer = g_timeout_add (TICK_MILLISECONDS, show_progress, self);
  try_next (self);
}

void
mw_gallery_sort_by_difficulty (MwGallery *self, gboolean sorted)
{
  self->by_difficulty = sorted;
  gtk_flow_box_invalidate_sort (self->thumbnails);
  choose_first (self);
}

const MwMap *
mw_gallery_get_chosen (MwGallery *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->thumbnails);

  return selected != NULL ? mw_preview_get_map (MW_PREVIEW (
             gtk_widget_get_first_child (gtk_flow_box_child_get_child (selected->data))))
                          : NULL;
}
