/* Converts the state of a tab to and from the form in which it is stored. */

#include "mw-tab-state.h"

#include <math.h>

/* No view has a larger size or coordinate, and this much cannot overflow a count of pixels. */
#define MAX_VIEW_NUMBER 1e7
#define MIN_VIEW_SCALE 1e-3
#define MAX_VIEW_SCALE 1e3

const char *const mw_tab_overlay_names[MW_N_TAB_OVERLAYS] = {
  [MW_TAB_OVERLAY_SOLUTION] = "solution",   [MW_TAB_OVERLAY_CUT_OFF] = "cut-off",
  [MW_TAB_OVERLAY_DISTANCES] = "distances", [MW_TAB_OVERLAY_ROUTE] = "route",
  [MW_TAB_OVERLAY_BALANCE] = "balance",
};

static const char *const floor_names[] = {
  [MW_FLOOR_ONE] = "1",
  [MW_FLOOR_TWO] = "2",
  [MW_FLOOR_BOTH] = "both",
};

MwTabState *
mw_tab_state_new (void)
{
  MwTabState *state = g_new (MwTabState, 1);

  *state = (MwTabState){ .view = MW_TAB_VIEW_DEFAULT, .floors = MW_FLOORS_DEFAULT };
  return state;
}

void
mw_tab_state_free (MwTabState *state)
{
  g_clear_pointer (&state->import_options, mw_options_free);
  g_clear_pointer (&state->export_target, mw_export_target_free);
  g_clear_pointer (&state->underlay, mw_underlay_state_free);
  g_clear_object (&state->file);
  g_free (state);
}

/* Stores the names of those @flags that are set. */
static void
put_flags (GVariantDict *dict, const char *key, const gboolean *flags, const char *const *names,
           int count)
{
  GVariantBuilder list;

  g_variant_builder_init (&list, G_VARIANT_TYPE_STRING_ARRAY);
  for (int i = 0; i < count; i++)
    if (flags[i])
      g_variant_builder_add (&list, "s", names[i]);
  g_variant_dict_insert_value (dict, key, g_variant_builder_end (&list));
}

static void
put_view (GVariantDict *dict, const MwTabView *view)
{
  g_variant_dict_insert (dict, "position", "i", view->position);
  if (view->cell_size > 0)
    g_variant_dict_insert (dict, "plan", "(ddd)", view->cell_size, view->middle.x, view->middle.y);

  if (view->shows_3d)
    g_variant_dict_insert (dict, "plan-width", "i", view->plan_size);
  if (view->shows_3d && view->plan_is_above)
    g_variant_dict_insert (dict, "plan-above", "b", TRUE);
  if (view->turns_3d != 0)
    g_variant_dict_insert (dict, "3d-turns", "i", view->turns_3d);
  if (view->scale_3d > 0)
    g_variant_dict_insert (dict, "3d", "(ddd)", view->scale_3d, view->origin_3d.x,
                           view->origin_3d.y);

  if (view->has_overlays)
    put_flags (dict, "overlays", view->overlays, mw_tab_overlay_names, MW_N_TAB_OVERLAYS);
}

GVariant *
mw_tab_state_to_variant (const MwTabState *state)
{
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (NULL);
  g_autofree char *uri = state->file != NULL ? g_file_get_uri (state->file) : NULL;

  if (uri != NULL)
    g_variant_dict_insert (&dict, "uri", "s", uri);
  if (state->missing_since != 0)
    g_variant_dict_insert (&dict, "missing-since", "x", state->missing_since);

  put_view (&dict, &state->view);
  g_variant_dict_insert (&dict, "floor", "s", floor_names[state->floors.active]);
  put_flags (&dict, "hidden-floors", state->floors.hidden, floor_names, MW_N_FLOORS);
  put_flags (&dict, "locked-floors", state->floors.locked, floor_names, MW_N_FLOORS);
  if (state->import_format != NULL)
    {
      g_variant_dict_insert (&dict, "import-format", "s", state->import_format->name);
      g_variant_dict_insert_value (&dict, "import-options",
                                   mw_options_serialize (state->import_options));
    }
  if (state->export_target != NULL)
    g_variant_dict_insert_value (&dict, "export",
                                 mw_export_target_to_variant (state->export_target));
  if (state->underlay != NULL)
    g_variant_dict_insert_value (&dict, "underlay", mw_underlay_state_to_variant (state->underlay));

  return g_variant_dict_end (&dict);
}

/* Returns whether there is such a list. */
static gboolean
get_flags (GVariant *dict, const char *key, gboolean *flags, const char *const *names, int count)
{
  g_autofree const char **list = NULL;

  if (!g_variant_lookup (dict, key, "^a&s", &list))
    return FALSE;

  for (int i = 0; i < count; i++)
    flags[i] = g_strv_contains (list, names[i]);

  return TRUE;
}

/* The comparisons also refuse NaN. */
static void
get_scale_and_point (GVariant *dict, const char *key, double *scale, MwVector *point)
{
  double size, x, y;

  if (g_variant_lookup (dict, key, "(ddd)", &size, &x, &y) && size >= MIN_VIEW_SCALE
      && size <= MAX_VIEW_SCALE && fabs (x) <= MAX_VIEW_NUMBER && fabs (y) <= MAX_VIEW_NUMBER)
    {
      *scale = size;
      *point = MW_VECTOR (x, y);
    }
}

/* Returns whether there is a number from 0 to @max. */
static gboolean
get_count (GVariant *dict, const char *key, int max, int *count)
{
  int value;

  if (!g_variant_lookup (dict, key, "i", &value) || value < 0 || value > max)
    return FALSE;

  *count = value;
  return TRUE;
}

static void
get_view (GVariant *dict, MwTabView *view)
{
  get_count (dict, "position", G_MAXINT, &view->position);
  get_scale_and_point (dict, "plan", &view->cell_size, &view->middle);
  view->shows_3d = get_count (dict, "plan-width", (int) MAX_VIEW_NUMBER, &view->plan_size);
  g_variant_lookup (dict, "plan-above", "b", &view->plan_is_above);
  get_count (dict, "3d-turns", 3, &view->turns_3d);
  get_scale_and_point (dict, "3d", &view->scale_3d, &view->origin_3d);
  view->has_overlays =
      get_flags (dict, "overlays", view->overlays, mw_tab_overlay_names, MW_N_TAB_OVERLAYS);
}

static void
get_floors (GVariant *dict, MwFloors *floors)
{
  const char *active = "";

  g_variant_lookup (dict, "floor", "&s", &active);
  for (guint floor = 0; floor < G_N_ELEMENTS (floor_names); floor++)
    if (g_str_equal (active, floor_names[floor]))
      floors->active = floor;

  get_flags (dict, "hidden-floors", floors->hidden, floor_names, MW_N_FLOORS);
  get_flags (dict, "locked-floors", floors->locked, floor_names, MW_N_FLOORS);
}

static void
get_import_choices (GVariant *dict, MwTabState *state)
{
  const char *name;
  const MwFormat *format =
      g_variant_lookup (dict, "import-format", "&s", &name) ? mw_format_find (name, NULL) : NULL;

  if (format == NULL || format->read == NULL)
    return;

  state->import_format = format;
  state->import_options = mw_options_lookup (dict, "import-options", format->read_options);
  if (state->import_options == NULL)
    state->import_options = mw_options_new (format->read_options);
}

/* The old form is a URI, the cell size, the middle of the view, and the floor (2 is both). */
static GVariant *
upgrade_old_tab (GVariant *old)
{
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (NULL);
  const char *uri;
  double cell_size, x, y;
  guint floor;

  g_variant_get (old, "(&sdddu)", &uri, &cell_size, &x, &y, &floor);
  g_variant_dict_insert (&dict, "uri", "s", uri);
  g_variant_dict_insert (&dict, "plan", "(ddd)", cell_size, x, y);
  if (floor <= 1)
    g_variant_dict_insert (&dict, "floor", "s", floor == 0 ? "1" : "2");

  return g_variant_ref_sink (g_variant_dict_end (&dict));
}

MwTabState *
mw_tab_state_new_from_variant (GVariant *value)
{
  g_autoptr (GVariant) dict = g_variant_is_of_type (value, G_VARIANT_TYPE ("(sdddu)"))
                                  ? upgrade_old_tab (value)
                                  : g_variant_ref (value);
  MwTabState *state = mw_tab_state_new ();
  g_autoptr (GVariant) export = g_variant_lookup_value (dict, "export", NULL);
  g_autoptr (GVariant) underlay = g_variant_lookup_value (dict, "underlay", G_VARIANT_TYPE_VARDICT);
  const char *uri;

  if (g_variant_lookup (dict, "uri", "&s", &uri) && *uri != '\0')
    state->file = g_file_new_for_uri (uri);
  if (g_variant_lookup (dict, "missing-since", "x", &state->missing_since))
    state->missing_since = MAX (state->missing_since, 0);

  get_view (dict, &state->view);
  get_floors (dict, &state->floors);
  get_import_choices (dict, state);
  if (export != NULL)
    state->export_target = mw_export_target_new_from_variant (export);
  if (underlay != NULL)
    state->underlay = mw_underlay_state_new_from_variant (underlay);

  return state;
}
