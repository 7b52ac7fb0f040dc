/* Puts the levels of a campaign in the order of play, by following their links. */

#include "mw-campaign.h"

/* Sets same_as. A real file takes precedence over any symbolic link to it. */
static void
find_levels_of_one_file (const GPtrArray *levels)
{
  g_autoptr (GHashTable) by_file = g_hash_table_new (g_file_hash, (GEqualFunc) g_file_equal);

  for (int takes_symlinks = FALSE; takes_symlinks <= TRUE; takes_symlinks++)
    for (guint i = 0; i < levels->len; i++)
      {
        MwCampaignLevel *level = levels->pdata[i];
        const char *first = g_hash_table_lookup (by_file, level->real_file);

        if ((level->symlink_target != NULL) != takes_symlinks)
          continue;

        if (first != NULL)
          level->same_as = g_strdup (first);
        else
          g_hash_table_insert (by_file, level->real_file, level->path);
      }
}

typedef struct _Node Node;
struct _Node
{
  MwCampaignLevel *level;
  Node *next;
  int rank;           /* A chain with a higher rank is listed earlier. */
  guint visited_from; /* 1 + the index of the last node whose chain was measured through it */
  gboolean has_predecessor;
  Node *chain; /* the first node of the chain that lists it, or NULL */
};

static char *
dup_sort_key (const MwCampaignLevel *level)
{
  const char *slash = strrchr (level->path, '/');
  const char *name = slash != NULL ? slash + 1 : level->path;

  return g_strdup_printf ("%.*s\n%.*s", (int) (name - level->path), level->path,
                          (int) strcspn (name, "."), name);
}

/* Names are compared without their extensions, so that "a.dqm" comes before its copy "a-2.dqm". */
static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = dup_sort_key (*(MwCampaignLevel *const *) a),
                  *second = dup_sort_key (*(MwCampaignLevel *const *) b);

  return strcmp (first, second);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (*(Node *const *) b)->rank - (*(Node *const *) a)->rank;
}

static MwLink
classify_link (const Node *node)
{
  if (node->level->next == NULL || node->level->same_as != NULL)
    return MW_LINK_NONE;
  if (node->next == NULL)
    return MW_LINK_BROKEN;
  if (node->next->chain == NULL)
    return MW_LINK_FOLLOWS;

  return node->next->chain == node->chain ? MW_LINK_LOOPS : MW_LINK_JOINS;
}

static void
list_chain (Node *first, GPtrArray *ordered)
{
  int number = 0;

  for (Node *node = first; node != NULL && node->chain == NULL; node = node->next)
    {
      MwCampaignLevel *level = node->level;

      node->chain = first;
      level->link = classify_link (node);
      level->number = node != first || level->link == MW_LINK_FOLLOWS ? ++number : 0;
      g_ptr_array_add (ordered, g_object_ref (level));
    }
}

/* A chain begins at each level that no other leads to. The levels that remain are in loops. */
GPtrArray *
mw_campaign_order_levels (GPtrArray *levels)
{
  g_autofree Node *nodes = g_new0 (Node, levels->len);
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) ranking = g_ptr_array_new ();
  GPtrArray *ordered = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_sort (levels, compare_names);
  find_levels_of_one_file (levels);
  for (guint i = 0; i < levels->len; i++)
    {
      nodes[i].level = levels->pdata[i];
      g_hash_table_insert (by_path, nodes[i].level->path, &nodes[i]);
      g_ptr_array_add (ranking, &nodes[i]);
    }

  for (Node *node = nodes; node < nodes + levels->len; node++)
    if (node->level->same_as != NULL)
      g_hash_table_insert (by_path, node->level->path,
                           g_hash_table_lookup (by_path, node->level->same_as));

  for (Node *node = nodes; node < nodes + levels->len; node++)
    if (node->level->next != NULL && node->level->same_as == NULL
        && (node->next = g_hash_table_lookup (by_path, node->level->next)) != NULL)
      node->next->has_predecessor = TRUE;

  /* A chain ranks by its length, except that the level which the game loads at once comes first. */
  for (guint i = 0; i < levels->len; i++)
    {
      for (Node *node = &nodes[i];
           !nodes[i].has_predecessor && node != NULL && node->visited_from != i + 1;
           node = node->next)
        {
          node->visited_from = i + 1;
          nodes[i].rank++;
        }
      if (g_str_equal (nodes[i].level->path, MW_QUICKLOAD_NAME))
        nodes[i].rank = (int) levels->len + 1;
    }

  g_ptr_array_sort (ranking, compare_ranks);
  for (guint i = 0; i < ranking->len; i++)
    list_chain (ranking->pdata[i], ordered);

  return ordered;
}
