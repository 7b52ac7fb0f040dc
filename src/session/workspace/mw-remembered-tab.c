/* Converts a remembered tab to its stored form, and from every form that a release has stored. */

#include "mw-remembered-tab.h"

/* Earlier releases stored a URI, the cell size, the middle of the view, and the floor (2 is
 * both). */
#define OLD_TAB_TYPE "(sdddu)"

MwRememberedTab *
mw_remembered_tab_new (GFile *file, MwTabState *state)
{
  MwRememberedTab *tab = g_new (MwRememberedTab, 1);

  *tab = (MwRememberedTab){ .file = g_object_ref (file), .state = state };
  return tab;
}

void
mw_remembered_tab_free (MwRememberedTab *tab)
{
  g_object_unref (tab->file);
  mw_tab_state_free (tab->state);
  g_free (tab);
}

GVariant *
mw_remembered_tab_to_variant (const MwRememberedTab *tab)
{
  g_autoptr (GVariant) state = g_variant_ref_sink (mw_tab_state_to_variant (tab->state));
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (state);
  g_autofree char *uri = g_file_get_uri (tab->file);

  g_variant_dict_insert (&dict, "uri", "s", uri);
  if (tab->missing_since != 0)
    g_variant_dict_insert (&dict, "missing-since", "x", tab->missing_since);

  return g_variant_dict_end (&dict);
}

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

MwRememberedTab *
mw_remembered_tab_new_from_variant (GVariant *value)
{
  g_autoptr (GVariant) dict = g_variant_is_of_type (value, G_VARIANT_TYPE (OLD_TAB_TYPE))
                                  ? upgrade_old_tab (value)
                                  : g_variant_ref (value);
  const char *uri;

  if (!g_variant_lookup (dict, "uri", "&s", &uri) || *uri == '\0')
    return NULL;

  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  MwRememberedTab *tab = mw_remembered_tab_new (file, mw_tab_state_new_from_variant (dict));

  if (g_variant_lookup (dict, "missing-since", "x", &tab->missing_since))
    tab->missing_since = MAX (tab->missing_since, 0);

  return tab;
}
