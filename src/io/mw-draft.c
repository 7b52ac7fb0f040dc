#include "mw-draft.h"

#include "mw-grid-maze.h"
#include "mw-lattice.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define MAGIC "Mazewright draft "
#define HEADER MAGIC "2\n"
#define FIRST_HEADER MAGIC "1\n"

void
mw_draft_free (MwDraft *draft)
{
  g_clear_pointer (&draft->map, mw_map_free);
  g_free (draft->title);
  g_free (draft->uri);
  g_free (draft->path);
  g_clear_object (&draft->real_file);
  g_clear_pointer (&draft->on_disk, g_bytes_unref);
  g_clear_pointer (&draft->options, mw_options_free);
  g_clear_pointer (&draft->source_file, mw_source_file_unref);
  g_clear_pointer (&draft->tab_state, g_variant_unref);
  g_clear_pointer (&draft->underlay, g_bytes_unref);
  g_free (draft);
}

/* Drafts are little-endian. Takes @value. */
static GVariant *
swap_if_big_endian (GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);

  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (owned) : g_steal_pointer (&owned);
}

static void
put_bytes (GVariantDict *dict, const char *key, GBytes *bytes)
{
  g_variant_dict_insert_value (dict, key,
                               g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE));
}

/* A mark is a point of a square maze's lattice, or a cell and its door's side or -1. */
static void
put_mark (GVariantDict *dict, const MwMap *map, MwRole role)
{
  MwMark mark = mw_maze_get_mark (map, role);
  const char *key = role == MW_START ? "start" : "end";

  if (mark.type == MW_MARK_NONE)
    return;

  if (map->properties.grid != NULL)
    g_variant_dict_insert (dict, key, "(iii)", mark.cell.x, mark.cell.y,
                           mark.type == MW_MARK_DOOR ? mark.side : -1);
  else
    g_variant_dict_insert (dict, key, "(ii)", mw_lattice_from_mark (mark).x,
                           mw_lattice_from_mark (mark).y);
}

static void
put_book (GVariantDict *dict, const MwMap *book)
{
  GString *text = g_string_new (NULL);

  mw_format_book.write (&(MwWriting){ &mw_format_book, book }, text, NULL);

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);

  put_bytes (dict, "book", bytes);
}

static void
put_map (GVariantDict *dict, const MwMap *map)
{
  const MwAttributes *attributes = map->properties.attributes;
  g_autoptr (GBytes) cells = g_bytes_new_static (map->cells, mw_map_area (map));
  GVariantBuilder list;

  g_variant_dict_insert (dict, "kind", "s", mw_map_get_info (map)->name);
  g_variant_dict_insert (dict, "size", "(ii)", map->width, map->height);
  put_bytes (dict, "cells", cells);
  g_variant_dict_insert (dict, "tidying", "u", map->properties.file_fixes);

  if (map->properties.grid != NULL)
    g_variant_dict_insert (dict, "grid", "s", map->properties.grid->name);
  for (MwRole role = 0; role < MW_N_ROLES; role++)
    put_mark (dict, map, role);

  if (map->kind == MW_KIND_BOOK)
    put_book (dict, map);
  if (attributes == NULL)
    return;

  g_variant_builder_init (&list, G_VARIANT_TYPE ("a(ayaay)"));
  for (guint i = 0; i < attributes->len; i++)
    g_variant_builder_add (&list, "(^ay^aay)", ((MwAttribute *) attributes->pdata[i])->name,
                           ((MwAttribute *) attributes->pdata[i])->values);
  g_variant_dict_insert_value (dict, "attributes", g_variant_builder_end (&list));
}

static void
put_file (GVariantDict *dict, const char *key, GBytes *bytes, const MwDraftParts *parts)
{
  const char *name = parts != NULL ? parts->put (bytes, parts->data) : NULL;

  if (name != NULL)
    g_variant_dict_insert (dict, key, "s", name);
  else
    put_bytes (dict, key, bytes);
}

GBytes *
mw_draft_write (const MwDraft *draft, const MwDraftParts *parts)
{
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (NULL);

  put_map (&dict, draft->map);
  g_variant_dict_insert (&dict, "title", "s", draft->title);
  g_variant_dict_insert (&dict, "format", "s", draft->format->name);
  if (draft->options != NULL)
    g_variant_dict_insert_value (&dict, "options", mw_options_serialize (draft->options));
  if (draft->uri != NULL)
    g_variant_dict_insert (&dict, "uri", "s", draft->uri);
  if (draft->tab_state != NULL)
    g_variant_dict_insert_value (&dict, "tab", draft->tab_state);
  if (draft->underlay != NULL)
    put_file (&dict, "underlay", draft->underlay, parts);
  if (draft->source_file != NULL)
    {
      g_variant_dict_insert (&dict, "source-format", "s", draft->source_file->format->name);
      put_file (&dict, "source", draft->source_file->bytes, parts);
      if (draft->source_file->import_options != NULL)
        g_variant_dict_insert_value (&dict, "source-reading",
                                     mw_options_serialize (draft->source_file->import_options));
    }
  if (draft->on_disk != NULL
      && (draft->source_file == NULL || draft->on_disk != draft->source_file->bytes))
    put_file (&dict, "on-disk", draft->on_disk, parts);

  g_autoptr (GVariant) whole = swap_if_big_endian (g_variant_dict_end (&dict));
  return g_string_free_to_bytes (g_string_append_len (
      g_string_new (HEADER), g_variant_get_data (whole), (gssize) g_variant_get_size (whole)));
}

static GBytes *
get_bytes (GVariant *dict, const char *key)
{
  g_autoptr (GVariant) value = g_variant_lookup_value (dict, key, G_VARIANT_TYPE_BYTESTRING);

  return value != NULL ? g_bytes_new (g_variant_get_data (value), g_variant_get_size (value))
                       : NULL;
}

static GBytes *
get_file (GVariant *dict, const char *key, const MwDraftParts *parts)
{
  const char *name;

  return parts != NULL && g_variant_lookup (dict, key, "&s", &name) ? parts->get (name, parts->data)
                                                                    : get_bytes (dict, key);
}

static void
get_mark (GVariant *dict, MwMap *map, MwRole role)
{
  const char *key = role == MW_START ? "start" : "end";
  MwPoint point;
  int side;

  if (map->properties.grid == NULL && g_variant_lookup (dict, key, "(ii)", &point.x, &point.y))
    mw_maze_set_mark (map, role, mw_lattice_to_mark (map, point));
  if (map->properties.grid == NULL
      || !g_variant_lookup (dict, key, "(iii)", &point.x, &point.y, &side))
    return;

  MwMark mark = side >= 0 ? MW_DOOR_MARK (point, side) : MW_CELL_MARK (point);

  if (mw_grid_can_mark (map, mark))
    mw_grid_set_mark (map, role, mark);
}

static void
get_properties (GVariant *dict, MwMap *map)
{
  g_autoptr (GVariantIter) attributes = NULL;
  const char *name;
  GStrv values;

  for (MwRole role = 0; role < MW_N_ROLES && mw_map_get_info (map)->has_marks; role++)
    get_mark (dict, map, role);

  g_variant_lookup (dict, "tidying", "u", &map->properties.file_fixes);
  if (!g_variant_lookup (dict, "attributes", "a(ayaay)", &attributes))
    return;

  map->properties.attributes = mw_attributes_new ();
  for (int i = 0; i < 2 * MW_MAX_ATTRIBUTE_WORDS
                  && g_variant_iter_next (attributes, "(^&ay^aay)", &name, &values);
       i++)
    if (mw_attributes_find (map->properties.attributes, name) == NULL)
      mw_attributes_append (map->properties.attributes, name, values);
    else
      g_strfreev (values);
}

/* Returns a map of the draft's kind, grid and size, or NULL if there can be none. */
static MwMap *
new_map (GVariant *dict)
{
  const char *name = "", *grid_name = "";
  MwPoint size = { 0, 0 };

  g_variant_lookup (dict, "kind", "&s", &name);
  g_variant_lookup (dict, "grid", "&s", &grid_name);
  g_variant_lookup (dict, "size", "(ii)", &size.x, &size.y);

  const MwGridInfo *grid = mw_grid_find (grid_name);

  if (grid != NULL && size.y > 0 && g_str_equal (name, mw_grid_maze_kind.name))
    {
      size.y -= grid->has_rings;
      return mw_grid_check_size (grid, size, NULL) ? mw_grid_maze_new (grid, size) : NULL;
    }

  for (MwKind kind = 0; kind < MW_N_KINDS; kind++)
    if (g_str_equal (name, mw_kind_get_info (kind)->name) && mw_kind_is_in (kind, MW_SQUARE_MAPS)
        && mw_kind_check_size (kind, size.x, size.y, NULL))
      return mw_map_new_filled (kind, size.x, size.y, 0);

  return NULL;
}

static MwMap *
get_book (GVariant *dict)
{
  g_autoptr (GBytes) bytes = get_bytes (dict, "book");
  g_autoptr (MwSourceFile) source =
      bytes != NULL ? mw_source_file_read_as (bytes, &mw_format_book, NULL, NULL) : NULL;

  return source != NULL ? mw_map_copy (source->map) : NULL;
}

static MwMap *
get_map (GVariant *dict)
{
  g_autoptr (GBytes) cells = get_bytes (dict, "cells");
  g_autoptr (MwMap) map = cells != NULL ? new_map (dict) : NULL;

  if (map == NULL)
    return get_book (dict);
  if (g_bytes_get_size (cells) != mw_map_area (map))
    return NULL;

  const MwKindInfo *info = mw_map_get_info (map);
  const guint8 *data = g_bytes_get_data (cells, NULL), bits = info->cell_bits;

  for (gsize i = 0; i < mw_map_area (map); i++)
    map->cells[i] = data[i] & bits;
  if (info->normalize != NULL)
    info->normalize (map);
  get_properties (dict, map);
  return g_steal_pointer (&map);
}

static const MwFormat *
get_format (GVariant *dict, const char *key, MwKind kind)
{
  const char *name;
  const MwFormat *format =
      g_variant_lookup (dict, key, "&s", &name) ? mw_format_find (name, NULL) : NULL;

  return format != NULL && !format->is_export && mw_format_reads (format, kind)
             ? format
             : mw_format_for_kind (kind);
}

/* Restores where and how the map is saved. The map matters most, so a failure here is ignored. */
static void
get_target (GVariant *dict, MwDraft *draft, const MwDraftParts *parts)
{
  g_autoptr (GBytes) source_file = get_file (dict, "source", parts);
  const MwFormat *source_format = get_format (dict, "source-format", draft->map->kind);
  g_autoptr (MwOptions) asked =
      mw_options_lookup (dict, "source-reading", source_format->read_options);

  draft->format = get_format (dict, "format", draft->map->kind);
  draft->on_disk = get_file (dict, "on-disk", parts);
  if (source_file != NULL)
    draft->source_file =
        mw_source_file_import (source_file, &(MwReading){ NULL, source_format, asked }, NULL, NULL);
  /* If a part is missing, the file counts as empty, so that saving asks before it overwrites it. */
  if (draft->on_disk == NULL && draft->uri != NULL)
    draft->on_disk = source_file != NULL ? g_steal_pointer (&source_file) : g_bytes_new (NULL, 0);

  draft->options = mw_options_lookup (dict, "options", draft->format->options);
}

static gboolean
has_later_header (const char *data, gsize size)
{
  g_autofree char *start = g_strndup (data, MIN (size, 64));

  return size > 0 && g_regex_match_simple ("^" MAGIC "[1-9][0-9]*\n", start, G_REGEX_RAW, 0);
}

MwDraft *
mw_draft_read (GBytes *bytes, const MwDraftParts *parts, GError **error)
{
  gsize size, header = strlen (HEADER);
  const char *data = g_bytes_get_data (bytes, &size);

  if (size < header
      || (memcmp (data, HEADER, header) != 0 && memcmp (data, FIRST_HEADER, header) != 0))
    {
      if (has_later_header (data, size))
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                             _ ("The draft is from a later version of Mazewright"));
      else
        mw_fail (error, MW_ERROR_INPUT, _ ("The draft is damaged"));
      return NULL;
    }

  g_autoptr (GBytes) body = g_bytes_new (data + header, size - header);
  g_autoptr (GVariant) dict =
      swap_if_big_endian (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, body, FALSE));
  g_autoptr (MwDraft) draft = g_new0 (MwDraft, 1);

  draft->map = get_map (dict);
  if (draft->map == NULL || !g_variant_lookup (dict, "title", "s", &draft->title))
    {
      mw_fail (error, MW_ERROR_INPUT, _ ("The draft is damaged"));
      return NULL;
    }

  g_variant_lookup (dict, "uri", "s", &draft->uri);
  draft->tab_state = g_variant_lookup_value (dict, "tab", G_VARIANT_TYPE_VARDICT);
  draft->underlay = get_file (dict, "underlay", parts);
  get_target (dict, draft, parts);
  return g_steal_pointer (&draft);
}
