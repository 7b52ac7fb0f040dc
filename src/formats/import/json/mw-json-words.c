/* Knows the usual spellings of keys and of places. */

#include "mw-other-json.h"
#include "mw-strings.h"

#define MAX_WORD 24

static const struct
{
  guint meaning;
  const char *words;
} vocabulary[] = {
  { 0, "is has num count of data list" },
  { MW_SIDE_BIT (MW_SIDE_TOP), "n north top up above" },
  { MW_SIDE_BIT (MW_SIDE_RIGHT), "e east right" },
  { MW_SIDE_BIT (MW_SIDE_BOTTOM), "s south bottom down below" },
  { MW_SIDE_BIT (MW_SIDE_LEFT), "w west left" },
  { MW_WORD_START, "start starts begin entrance entry spawn player agent source src from" },
  { MW_WORD_END, "end ends goal goals exit finish target destination dest to" },
  { MW_WORD_X, "x col column c" },
  { MW_WORD_Y, "y row r" },
  { MW_WORD_WIDTH, "width cols columns" },
  { MW_WORD_HEIGHT, "height rows" },
  { MW_WORD_WIDTH | MW_WORD_HEIGHT, "size" },
  { MW_WORD_HORIZONTAL, "h hor horiz horizontal hwalls" },
  { MW_WORD_VERTICAL, "v ver vert vertical vwalls" },
  { MW_WORD_WALL, "wall walls blocked solid obstacle obstacles" },
  { MW_WORD_FLOOR, "floor open empty free space walkable passable" },
  { MW_WORD_FLOOR | MW_WORD_ROUTE, "path" },
  { MW_WORD_LINKS, "links neighbours neighbors adjacency adjacent adj connections connected edges "
                   "passage passages openings exits doors graph" },
  { MW_WORD_GRID, "grid maze map tiles cells nodes layout board matrix level" },
  { MW_WORD_PLACE, "at pos position point cell node location coord coords coordinates" },
  { MW_WORD_ID, "id" },
  { MW_WORD_TYPE, "type kind tile value state terrain" },
  { MW_WORD_ROUTE, "solution route visited trail steps" },
};

static gpointer
index_vocabulary (gpointer unused)
{
  GHashTable *meanings = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    {
      g_autofree char **words = g_strsplit (vocabulary[i].words, " ", -1);

      for (char **word = words; *word != NULL; word++)
        g_hash_table_insert (meanings, *word, (gpointer) &vocabulary[i].meaning);
    }

  return meanings;
}

guint
mw_json_get_words (const char *key)
{
  static GOnce once = G_ONCE_INIT;
  GHashTable *meanings = g_once (&once, index_vocabulary, NULL);
  char word[MAX_WORD + 1];
  guint words = 0;

  for (int length = 0; *key != '\0'; key++)
    {
      if (strchr ("_- ", *key) == NULL && length < MAX_WORD)
        word[length++] = g_ascii_tolower (*key);
      if (length > 0
          && (strchr ("_- ", key[1]) != NULL
              || (g_ascii_islower (*key) && g_ascii_isupper (key[1]))))
        {
          word[length] = '\0';
          length = 0;

          const guint *meaning = g_hash_table_lookup (meanings, word);

          words |= meaning != NULL ? *meaning : MW_WORD_OTHER;
        }
    }

  return words;
}

JsonNode *
mw_json_find (JsonNode *object, guint needed, guint allowed)
{
  MW_JSON_FOR_EACH_MEMBER (member, object)
    if (mw_words_are (mw_json_get_words (member.key), needed, allowed))
      return member.node;

  return NULL;
}

static gboolean
take_pair (MwOtherJson *json, MwJsonPlace pair, MwJsonPlace *place)
{
  *place = json->is_row_first ? (MwJsonPlace){ { pair.at.y, pair.at.x }, pair.y, pair.x } : pair;
  json->source->has_pairs = TRUE;
  return TRUE;
}

gboolean
mw_json_parse_place (MwOtherJson *json, const char *text, MwJsonPlace *place)
{
  g_autofree char *bare = g_strdelimit (g_strdup (text), "()[]", ' ');
  const MwPoint *named = g_hash_table_lookup (json->ids, text);
  MwJsonPlace pair = { 0 };
  guint64 index;

  if (named != NULL)
    *place = (MwJsonPlace){ *named };
  else if (json->indices_per_row > 0 && g_hash_table_size (json->ids) == 0
           && g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &index, NULL))
    *place = (MwJsonPlace){ { (int) index % json->indices_per_row,
                              (int) index / json->indices_per_row } };
  else
    return mw_pair_parse (bare, ",;:_-", &pair.at.x, &pair.at.y) && take_pair (json, pair, place);

  return TRUE;
}

gboolean
mw_json_get_place (MwOtherJson *json, JsonNode *node, MwJsonPlace *place)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  JsonNode *inner = mw_json_find (node, MW_WORD_PLACE, MW_WORD_GRID);

  node = inner != NULL ? inner : node;
  if (mw_json_is (node, JSON_NODE_VALUE))
    return mw_json_parse_place (json, mw_json_spell (node, buffer), place);

  gboolean is_pair = mw_json_is (node, JSON_NODE_ARRAY) && mw_json_count (node) == 2;

  place->x = is_pair ? mw_json_at (node, 0) : mw_json_find (node, MW_WORD_X, MW_WORD_GRID);
  place->y = is_pair ? mw_json_at (node, 1) : mw_json_find (node, MW_WORD_Y, MW_WORD_GRID);
  place->at = MW_POINT (mw_json_to_index (place->x), mw_json_to_index (place->y));
  return MIN (place->at.x, place->at.y) >= 0 && (!is_pair || take_pair (json, *place, place));
}

gboolean
mw_json_allows_size (const MwOtherJson *json, MwPoint size)
{
  return (json->size.x < 0 || json->size.x == size.x)
         && (json->size.y < 0 || json->size.y == size.y);
}
